//! N queens. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any placement of `n` queens, as the column of each row's queen, or `None` if
/// there is none.
pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    todo!("place({n:?}, {blocked:?})")
}

/// Every placement, each exactly once, in any order.
pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    todo!("find_all({n:?}, {blocked:?})")
}

/// The number of placements.
pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    todo!("count({n:?}, {blocked:?})")
}
