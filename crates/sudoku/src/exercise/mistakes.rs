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
        return plain.empty.is_empty().then_some(BASE_CASE);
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
    sole([base_case, only_one, ignoring(0), ignoring(1), ignoring(2)])
}
