//! Combinations. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// The values at every choice of `k` positions, in any order. Equal items at
/// different positions give equal lists.
pub fn find_all(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    todo!("find_all({items:?}, {k:?})")
}

/// Each different choice of `k` values exactly once, in any order. A value may
/// be taken as often as `items` holds it.
pub fn distinct(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    todo!("distinct({items:?}, {k:?})")
}
