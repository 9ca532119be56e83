//! Loops from n downwards, nine digits to a number, printing as it goes.

pub fn factorial(n: u32) -> Option<u64> {
    println!("{n}!");
    digits(n).parse().ok()
}

pub fn digits(n: u32) -> String {
    let mut groups: Vec<u64> = vec![1];
    for factor in (1..=u64::from(n)).rev() {
        groups.insert(0, 0);
        let mut carry = 0;
        for group in groups.iter_mut().rev() {
            let product = *group * factor + carry;
            (carry, *group) = (product / 1_000_000_000, product % 1_000_000_000);
        }
    }
    let padded: String = groups.iter().map(|group| format!("{group:09}")).collect();
    padded.trim_start_matches('0').to_string()
}
