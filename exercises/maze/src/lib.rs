//! Maze. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any path from `start` to `goal`, or `None` if there is none.
pub fn path(
    grid: &[Vec<char>],
    start: (usize, usize),
    goal: (usize, usize),
    diagonal: bool,
) -> Option<Vec<(usize, usize)>> {
    todo!("path({grid:?}, {start:?}, {goal:?}, {diagonal:?})")
}

/// Any path with the fewest steps, or `None` if there is none. A diagonal step
/// counts as one.
pub fn shortest(
    grid: &[Vec<char>],
    start: (usize, usize),
    goal: (usize, usize),
    diagonal: bool,
) -> Option<Vec<(usize, usize)>> {
    todo!("shortest({grid:?}, {start:?}, {goal:?}, {diagonal:?})")
}

/// Every path, of any length, each exactly once, in any order.
pub fn all_paths(
    grid: &[Vec<char>],
    start: (usize, usize),
    goal: (usize, usize),
    diagonal: bool,
) -> Vec<Vec<(usize, usize)>> {
    todo!("all_paths({grid:?}, {start:?}, {goal:?}, {diagonal:?})")
}
