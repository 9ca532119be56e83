//! Rat in a maze. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any route, as a grid with 1 on exactly its cells, or `None` if there is
/// none.
pub fn route(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    todo!("route({grid:?})")
}

/// The number of routes.
pub fn count(grid: &[Vec<u8>]) -> u64 {
    todo!("count({grid:?})")
}
