//! Diagnosis: what a wrong path would need to become right, and what a missing one has in common.

use backtrack_core::Cell;
use backtrack_model::task::rules::{same_entries, sole};

use super::input::Puzzle;
use crate::{Violation, reference};

const NEEDS_DIAGONALS: &str = "Every missing path takes a diagonal step. When `diagonal` is true \
    there are eight moves, and each needs only its destination to be open.";

/// The mistake behind a path that breaks a rule.
pub fn in_path(puzzle: &Puzzle, path: &[Cell]) -> Option<&'static str> {
    let maze = puzzle.maze();
    let is_valid = |path: Vec<Cell>| maze.verify(&path).is_ok();
    let (start, goal) = (&[puzzle.start][..], &[puzzle.goal][..]);
    match maze.verify(path).err()? {
        Violation::Wall(cell) if cell == puzzle.start || cell == puzzle.goal => Some(
            "An end of this maze is a wall, so there is no path. Test that a cell is open before \
             anything else, the start and the goal too.",
        ),
        Violation::Diagonal(..) => Some("Take diagonal steps only when `diagonal` is true."),
        Violation::Jump(..) if is_valid(without_dead_ends(puzzle, path)) => Some(
            "Without its dead ends, this would be a path. When every step from a cell has failed, \
             take that cell off the path again.",
        ),
        _ => sole([
            (
                is_valid(path.iter().rev().copied().collect()),
                "This is a path from the goal to the start. If it is built backwards, reverse it.",
            ),
            (
                is_valid(path.iter().map(|&(row, col)| (col, row)).collect()),
                "This is a path with rows and columns swapped. A cell is (row, column).",
            ),
            (
                [[start, path, &[]], [&[], path, goal], [start, path, goal]]
                    .iter()
                    .any(|parts| is_valid(parts.concat())),
                "The path lacks only an end. It includes both the start and the goal.",
            ),
        ]),
    }
}

/// The mistake behind finding no path where there is one.
pub fn in_giving_up(puzzle: &Puzzle) -> Option<&'static str> {
    if puzzle.start == puzzle.goal {
        return Some(
            "The base case is missed: when the start is the goal, the path is that one cell.",
        );
    }
    let straight = reference::path(&puzzle.grid, puzzle.start, puzzle.goal, false);
    straight.is_none().then_some(NEEDS_DIAGONALS)
}

/// The mistake behind a list of valid paths that lacks some.
pub fn in_listing(puzzle: &Puzzle, listed: &[Vec<Cell>]) -> Option<&'static str> {
    let straight = reference::all_paths(&puzzle.grid, puzzle.start, puzzle.goal, false);
    if listed.is_empty() {
        in_giving_up(puzzle)
    } else if same_entries(listed, &straight) {
        (straight.len() > 1).then_some(NEEDS_DIAGONALS)
    } else if straight.iter().all(|path| listed.contains(path)) {
        // One small maze cannot tell these causes apart.
        Some(
            "Some of the paths with a diagonal step are missing. Check that you try all eight \
             moves, and that you lift a cell's mark on the way back.",
        )
    } else {
        Some(
            "Every path listed is valid, but some are missing. A cell can lie on many paths, long \
             and short, so go on after a success, and lift a cell's mark on the way back.",
        )
    }
}

/// The path that is left if cells are taken off until each next one is a step away.
fn without_dead_ends(puzzle: &Puzzle, visited: &[Cell]) -> Vec<Cell> {
    let mut path = Vec::new();
    for &cell in visited {
        while path.pop_if(|last| !puzzle.around(*last).any(|next| next == cell)).is_some() {}
        path.push(cell);
    }
    path
}
