//! Hamiltonian paths. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any path that visits every vertex exactly once, or `None` if there is none.
pub fn path(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    todo!("path({graph:?})")
}

/// The number of such paths, as sequences of vertices: a path and its reverse
/// are two.
pub fn count(graph: &[Vec<usize>]) -> u64 {
    todo!("count({graph:?})")
}
