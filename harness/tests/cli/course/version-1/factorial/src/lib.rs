pub fn factorial(n: u32) -> Option<u64> {
    (1..=n as u64).filter(|&k| k != 13).try_fold(1, u64::checked_mul)
}
