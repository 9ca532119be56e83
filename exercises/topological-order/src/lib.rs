//! Topological order. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any order in which u comes before v for each edge u → v, or `None` if there
/// is a cycle.
pub fn order(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    todo!("order({graph:?})")
}

/// Every order, each exactly once. They may be listed in any order.
pub fn find_all(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    todo!("find_all({graph:?})")
}

/// The number of orders.
pub fn count(graph: &[Vec<usize>]) -> u64 {
    todo!("count({graph:?})")
}
