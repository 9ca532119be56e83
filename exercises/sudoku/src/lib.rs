//! Sudoku. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any completion of the grid, or `None` if there is none.
pub fn solve(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    todo!("solve({grid:?})")
}

/// The number of completions, or `limit` if there are more. `limit` is at least
/// 1.
pub fn count(grid: &[Vec<u8>], limit: u64) -> u64 {
    todo!("count({grid:?}, {limit:?})")
}
