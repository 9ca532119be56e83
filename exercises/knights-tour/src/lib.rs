//! The knight's tour. README.md states the problem, and `cargo test` checks your work.
//!
//! Keep the signatures as they are, and add any helpers that you like.

/// Any tour from `start`, or `None` if there is none.
pub fn tour(
    rows: usize,
    cols: usize,
    start: (usize, usize),
    blocked: &[(usize, usize)],
) -> Option<Vec<(usize, usize)>> {
    todo!("tour({rows:?}, {cols:?}, {start:?}, {blocked:?})")
}

/// Every tour from `start`, each exactly once, in any order.
pub fn find_all(
    rows: usize,
    cols: usize,
    start: (usize, usize),
    blocked: &[(usize, usize)],
) -> Vec<Vec<(usize, usize)>> {
    todo!("find_all({rows:?}, {cols:?}, {start:?}, {blocked:?})")
}

/// The number of tours from `start`.
pub fn count(rows: usize, cols: usize, start: (usize, usize), blocked: &[(usize, usize)]) -> u64 {
    todo!("count({rows:?}, {cols:?}, {start:?}, {blocked:?})")
}
