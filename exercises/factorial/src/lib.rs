//! Factorial. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// n!, or `None` when it does not fit in a `u64`. n is at most 100.
pub fn factorial(n: u32) -> Option<u64> {
    todo!("factorial({n:?})")
}

/// n! in decimal, with no leading zeros or separators. n is at most 500.
pub fn digits(n: u32) -> String {
    todo!("digits({n:?})")
}
