//! The three tasks, and how their answers are judged.

use backtrack_model::inputs::SeededRng;
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Input, Task, listed, rules};
use backtrack_model::trace::Until;

use super::input::{Puzzle, draw_queens, wide_and_hopeless, wide_and_solvable, wider};
use super::mistakes::behind;
use super::trace;
use crate::{Violation, reference};

type Placement = Vec<usize>;

pub fn place() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::place(puzzle.n, &puzzle.blocked),
        |puzzle, placement| puzzle.board().verify(placement),
    )
    .with_limits(Puzzle::limits())
    .with_work(Puzzle::work)
    .with_scale(large_inputs_of_place)
    .with_beyond(wider)
    .with_diagnosis(|puzzle, _, got| {
        behind(puzzle, |found| got.as_ref().map_or(found.is_empty(), |got| found.contains(got)))
    })
    .with_drawing(|puzzle, got| draw_first_wrong(puzzle, got.as_slice()))
    .with_alternatives(|puzzle| Some(model_find_all(puzzle)))
    .with_trace(|puzzle, tracer| trace::search(puzzle, Until::First, tracer))
    .with_library(|puzzle, budget| Ok(puzzle.board().first(budget)?))
}

fn large_inputs_of_place(rng: &mut SeededRng) -> Vec<Puzzle> {
    [wide_and_hopeless, wide_and_solvable, wide_and_solvable, wide_and_solvable]
        .map(|make| make(rng))
        .into()
}

pub fn find_all() -> impl Oracle {
    Task::any_order(model_find_all, |puzzle, placement| puzzle.board().verify(placement))
        .with_limits(Puzzle::limits())
        .with_work(Puzzle::work)
        .with_diagnosis(|puzzle, _, got| behind(puzzle, |found| rules::same_entries(found, got)))
        .with_drawing(|puzzle, got| draw_first_wrong(puzzle, got))
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| listed(puzzle.board().all(), budget))
}

fn model_find_all(puzzle: &Puzzle) -> Vec<Placement> {
    reference::find_all(puzzle.n, &puzzle.blocked)
}

pub fn count() -> impl Oracle {
    Task::unique(|puzzle: &Puzzle| reference::count(puzzle.n, &puzzle.blocked))
        .with_limits(Puzzle::limits())
        .with_work(Puzzle::work)
        .with_diagnosis(|puzzle, _, got| behind(puzzle, |found| found.len() as u64 == *got))
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| Ok(puzzle.board().count(budget)?))
}

/// The least placement that breaks a rule, which is the one that the reason names, with the guilty
/// queens marked. If all are valid, the bare board.
fn draw_first_wrong(puzzle: &Puzzle, placements: &[Placement]) -> Option<Picture> {
    let board = puzzle.board();
    let wrong = placements.iter().filter_map(|queens| Some((queens, board.verify(queens).err()?)));
    let Some((queens, violation)) = wrong.min_by_key(|&(queens, _)| queens) else {
        return puzzle.draw();
    };
    let guilty = match violation {
        Violation::SameColumn(a, b) | Violation::SameDiagonal(a, b) => vec![a, b],
        Violation::Blocked(queen) => vec![queen],
        _ => Vec::new(),
    };
    let mark = |cell| if guilty.contains(&cell) { Mark::Wrong } else { Mark::Chosen };
    Some(draw_queens(puzzle.n, &puzzle.blocked, |cell| {
        (queens.get(cell.0) == Some(&cell.1)).then(|| mark(cell))
    }))
}
