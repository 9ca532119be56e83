//! Factorial: the model answer.
//!
//! 0! is 1, and n! is n × (n − 1)!. Both functions are that sentence. They differ only in how they
//! hold the number: in one machine word, or as a list of decimal digits.

/// n!, or `None` when it does not fit in 64 bits.
pub fn factorial(n: u32) -> Option<u64> {
    if n == 0 {
        return Some(1);
    }
    factorial(n - 1)?.checked_mul(u64::from(n))
}

/// n! in decimal.
pub fn digits(n: u32) -> String {
    let mut text = String::new();
    for &digit in digits_from_last(n).iter().rev() {
        text.push(char::from(b'0' + digit));
    }
    text
}

/// The digits of n!, the ones first, because a carry travels that way.
fn digits_from_last(n: u32) -> Vec<u8> {
    if n == 0 {
        return vec![1];
    }
    let mut digits = digits_from_last(n - 1);
    let mut carry = 0;
    for digit in &mut digits {
        let product = u32::from(*digit) * n + carry;
        *digit = (product % 10) as u8;
        carry = product / 10;
    }
    while carry != 0 {
        digits.push((carry % 10) as u8);
        carry /= 10;
    }
    digits
}
