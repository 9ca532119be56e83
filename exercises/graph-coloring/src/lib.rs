//! Graph colouring. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any colouring in which neighbours differ, with colours below `k`, or `None`
/// if there is none.
pub fn color(graph: &[Vec<usize>], k: usize) -> Option<Vec<usize>> {
    todo!("color({graph:?}, {k:?})")
}

/// Every colouring, each exactly once, in any order.
pub fn find_all(graph: &[Vec<usize>], k: usize) -> Vec<Vec<usize>> {
    todo!("find_all({graph:?}, {k:?})")
}

/// The number of colourings.
pub fn count(graph: &[Vec<usize>], k: usize) -> u64 {
    todo!("count({graph:?}, {k:?})")
}
