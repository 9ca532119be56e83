//! The classic mistakes, each named only on evidence that fits no other.

use backtrack_model::task::rules::sole;

use super::input::{Limited, Rows, sudoku};
use super::plain::Plain;
use crate::Violation;

/// A mistake is imitated for at most this many nodes.
const MAX_IMITATED: usize = 5000;

const GIVENS: &str = "The givens already break a rule, so nothing can complete them. A search \
    only tests the digits that it writes: test the givens against each other before it starts.";
const BASE_CASE: &str = "This grid is already full and valid, so it is its own completion. Check \
    the base case, and that a given is not taken to clash with itself.";
const UNDO: &str = "Filling this grid in order can take a wrong turn, which must be taken back. When \
    the recursive call fails, empty the cell again and try the next digit.";
/// For rows, columns and boxes.
const RULES: [&str; 3] = [
    "This answer obeys columns and boxes, but not rows. Test a digit against its whole row.",
    "This answer obeys rows and boxes, but not columns. Test a digit against its whole column.",
    "This answer obeys rows and columns, but not boxes. With boxes of side b, the box of a cell \
     starts at row / b * b and col / b * b.",
];

pub fn behind_solution(grid: &Rows, got: Option<&Rows>) -> Option<&'static str> {
    let plain = Plain::new(grid);
    let Some(got) = got else {
        return sole([(plain.empty.is_empty(), BASE_CASE), (takes_a_wrong_turn(grid), UNDO)]);
    };
    match sudoku(grid).verify(got) {
        _ if plain.clashes.contains(&true) => Some(GIVENS),
        Err(Violation::Repeated { .. }) => sole(Plain::new(got).clashes.into_iter().zip(RULES)),
        Err(Violation::Empty(_)) if got == grid => Some(
            "This is the puzzle itself. Once the search succeeds, stop undoing, or copy the grid \
             at the base case. If it fails, return None.",
        ),
        _ => None,
    }
}

pub fn behind_count(
    Limited { grid, limit }: &Limited,
    expected: u64,
    got: u64,
) -> Option<&'static str> {
    let plain = Plain::new(grid);
    if plain.clashes.contains(&true) {
        return Some(GIVENS);
    }
    if got > *limit {
        return Some("The count is above `limit`. Stop the whole search as soon as it gets there.");
    }
    let ignoring = |kind: usize| {
        let mut search = Plain::new(grid);
        search.obeys[kind] = false;
        (
            search.count_within(MAX_IMITATED).is_some_and(|count| count.min(*limit) == got),
            RULES[kind],
        )
    };
    let only_one = (
        got == 1 && expected > 1,
        "Only one completion is counted. After finding one, empty the cell again and carry on \
         with the next digit.",
    );
    let base_case = (plain.empty.is_empty() && got == 0, BASE_CASE);
    let undo = (got == 0 && takes_a_wrong_turn(grid), UNDO);
    sole([base_case, undo, only_one, ignoring(0), ignoring(1), ignoring(2)])
}

/// Whether trying digits upwards, or downwards, meets a dead end. A mistake that has nothing to do
/// with backtracking shrinks to a grid where neither does.
fn takes_a_wrong_turn(grid: &Rows) -> bool {
    [true, false].into_iter().any(|lowest| !Plain::new(grid).needs_no_undo(lowest))
}
