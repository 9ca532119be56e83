//! Permutations. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// All n! arrangements, in any order. Items are told apart by position, so
/// equal items give equal lists.
pub fn find_all(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("find_all({items:?})")
}

/// Each different arrangement exactly once, in any order.
pub fn distinct(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("distinct({items:?})")
}
