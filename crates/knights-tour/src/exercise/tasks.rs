//! The three tasks, and how their answers are judged.

use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Input, Task, listed, rules};
use backtrack_model::trace::Until;

use super::input::{Puzzle, draw_tour};
use super::mistakes::{Tour, behind, only_the_first};
use super::{scale, trace};
use crate::{Violation, reference};

pub fn tour() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::tour(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked),
        |puzzle, tour| puzzle.board().verify(tour),
    )
    .with_limits(Puzzle::limits())
    .with_work(Puzzle::work)
    .with_scale(scale::open_boards)
    .with_beyond(scale::roomy)
    .with_diagnosis(|puzzle, _, got| {
        behind(puzzle, |found| got.as_ref().map_or(found.is_empty(), |got| found.contains(got)))
    })
    .with_drawing(|puzzle, got| draw_first_wrong(puzzle, got.as_slice()))
    .with_alternatives(|puzzle| Some(model_find_all(puzzle)))
    .with_trace(|input, tracer| trace::search(input, Until::First, tracer))
    .with_library(|puzzle, budget| Ok(puzzle.board().first(budget)?))
}

pub fn find_all() -> impl Oracle {
    Task::any_order(model_find_all, |puzzle, tour| puzzle.board().verify(tour))
        .with_limits(Puzzle::limits())
        .with_work(Puzzle::work)
        .with_diagnosis(|input, expected, got| mistake_in_find_all(input, expected, got))
        .with_drawing(|puzzle, got| draw_first_wrong(puzzle, got))
        .with_trace(|input, tracer| trace::search(input, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| listed(puzzle.board().all(), budget))
}

fn model_find_all(puzzle: &Puzzle) -> Vec<Tour> {
    reference::find_all(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked)
}

fn mistake_in_find_all(puzzle: &Puzzle, expected: &[Tour], got: &[Tour]) -> Option<&'static str> {
    let all_valid = got.iter().all(|tour| expected.contains(tour));
    let first = only_the_first(expected.len() as u64, got.len() as u64).filter(|_| all_valid);
    first.or_else(|| behind(puzzle, |found| rules::same_entries(found, got)))
}

pub fn count() -> impl Oracle {
    Task::unique(|puzzle: &Puzzle| {
        reference::count(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked)
    })
    .with_limits(Puzzle::limits())
    .with_work(Puzzle::work)
    .with_scale(scale::ragged_boards)
    .with_beyond(scale::roomy)
    .with_diagnosis(mistake_in_count)
    .with_trace(|input, tracer| trace::search(input, Until::Exhausted, tracer))
    .with_library(|puzzle, budget| Ok(puzzle.board().count(budget)?))
}

/// One small number fits too many mistakes, so only counts of 0 and 1 are looked into.
fn mistake_in_count(puzzle: &Puzzle, expected: &u64, got: &u64) -> Option<&'static str> {
    only_the_first(*expected, *got)
        .or_else(|| behind(puzzle, |found| found.is_empty() && *got == 0))
}

/// The least tour that breaks a rule, which is the one that the reason names, with the guilty
/// squares marked. If all are valid, the bare board.
fn draw_first_wrong(puzzle: &Puzzle, tours: &[Tour]) -> Option<Picture> {
    let board = puzzle.board();
    let wrong = tours.iter().filter_map(|tour| Some((tour, board.verify(tour).err()?)));
    let Some((tour, violation)) = wrong.min_by_key(|&(tour, _)| tour) else { return puzzle.draw() };
    let guilty = match violation {
        Violation::NotAJump(from, to) | Violation::NotClosed(from, to) => [from, to],
        Violation::WrongStart { found: at, .. }
        | Violation::OffBoard(at)
        | Violation::Blocked(at)
        | Violation::Repeated(at)
        | Violation::Missed(at) => [at, at],
    };
    Some(draw_tour(
        &board,
        tour,
        |at| if guilty.contains(&at) { Mark::Wrong } else { Mark::Chosen },
    ))
}
