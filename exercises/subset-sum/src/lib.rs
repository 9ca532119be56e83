//! Subset sum. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// The positions, in any order, of any subset that adds up to `target`, or
/// `None` if there is none.
pub fn find(items: &[i64], target: i64) -> Option<Vec<usize>> {
    todo!("find({items:?}, {target:?})")
}

/// The number of subsets that add up to `target`.
pub fn count(items: &[i64], target: i64) -> u64 {
    todo!("count({items:?}, {target:?})")
}
