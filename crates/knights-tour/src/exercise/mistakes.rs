//! Diagnosis by imitation: make each classic mistake on the failing board, and name one only if it
//! alone gives the learner's answer.

use backtrack_core::Cell;
use backtrack_model::task::rules::sole;

use super::input::{Puzzle, is_jump};
use crate::reference;

pub type Tour = Vec<Cell>;

/// For an answer that holds or counts `got` tours, all valid, where there are `expected`.
pub fn only_the_first(expected: u64, got: u64) -> Option<&'static str> {
    (got == 1 && expected > 1).then_some(
        "Only one tour was found. Either the search stops or skips the other jumps after a success, \
         or an undo is missing: a square must be unmarked on every way out of the call that marked it.",
    )
}

/// The mistake behind an answer. `fits` says whether a search that found these tours gives it.
pub fn behind(puzzle: &Puzzle, fits: impl Fn(&[Tour]) -> bool) -> Option<&'static str> {
    // Many mistakes find nothing at all, so that is evidence only on a board of one open square.
    if fits(&[]) || !is_imitable(puzzle) {
        return (puzzle.open().count() == 1).then_some(if puzzle.blocked.is_empty() {
            "The base case is missed. When the start is the only square, it is a whole tour."
        } else {
            "The start is the only open square here, so it is a whole tour. Blocked squares do not \
             count towards the length of a tour."
        });
    }
    let tours = |puzzle: &Puzzle| {
        reference::find_all(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked)
    };
    let right = tours(puzzle);
    let changed =
        |change: &dyn Fn(&Tour) -> Tour| fits(&right.iter().map(change).collect::<Vec<_>>());
    let unblocked = Puzzle { blocked: Vec::new(), ..puzzle.clone() };
    let closed = right.iter().filter(|tour| is_jump(tour[0], tour[tour.len() - 1]));
    sole([
        (
            changed(&|tour| tour.iter().map(|&(row, col)| (col, row)).collect()),
            "Rows and columns are swapped. A square is (row, column), and there are `rows` rows.",
        ),
        (
            changed(&|tour| tour.iter().rev().copied().collect()),
            "The tour is in reverse order. It must begin on `start`.",
        ),
        (
            changed(&|tour| tour[1..].to_vec()),
            "The start is left out. It is the first square of a tour.",
        ),
        (
            changed(&|tour| tour[..tour.len() - 1].to_vec()),
            "The last square is left out. Add a square to the tour before you test whether it is complete.",
        ),
        (
            is_imitable(&unblocked) && fits(&tours(&unblocked)),
            "This is the answer for a board with nothing blocked. Never land on a blocked square, \
             and do not count it towards the length of the tour.",
        ),
        (
            closed.clone().count() > 2 && fits(&closed.cloned().collect::<Vec<_>>()),
            "Only the tours that end a jump from the start were found. A tour need not close.",
        ),
    ])
}

/// On a board with more paths, making each mistake would take too long.
fn is_imitable(puzzle: &Puzzle) -> bool {
    const MAX_PATHS: usize = 6000;
    puzzle.paths(MAX_PATHS) <= MAX_PATHS
}
