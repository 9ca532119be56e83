//! The definition, and long multiplication on a list of digits.

pub fn factorial(n: u32) -> Option<u64> {
    if n == 0 { Some(1) } else { factorial(n - 1)?.checked_mul(n as u64) }
}

pub fn digits(n: u32) -> String {
    let mut list = vec![1];
    for factor in 2..=n {
        let mut carry = 0;
        for digit in &mut list {
            carry += *digit * factor;
            *digit = carry % 10;
            carry /= 10;
        }
        while carry > 0 {
            list.push(carry % 10);
            carry /= 10;
        }
    }
    list.iter().rev().map(|digit| digit.to_string()).collect()
}
