//! The three tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_knights_tour::{Violation, reference};

use super::input::{Puzzle, draw_tour};
use super::mistakes::{Tour, behind, only_the_first};
use super::{scale, trace};
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Input, Limit, Task, listed, rules};
use crate::trace::{Traced, Tracer, Until};

pub struct AnyTour;

impl Task for AnyTour {
    const NAME: &str = "tour";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Tour>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::tour(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.board().first(budget)?)
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::search(input, Until::First, tracer)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |tour| puzzle.board().verify(tour))
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        puzzle.work(most)
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        scale::open_boards(dice)
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        scale::roomy(dice)
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        behind(puzzle, |found| got.as_ref().map_or(found.is_empty(), |got| found.contains(got)))
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        draw_first_wrong(puzzle, got.as_slice())
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        Some(FindAll::reference(puzzle).into_iter().map(Some).collect())
    }
}

pub struct FindAll;

impl Task for FindAll {
    const NAME: &str = "find_all";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Puzzle;
    type Answer = Vec<Tour>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::find_all(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        listed(puzzle.board().all(), budget)
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::search(input, Until::Exhausted, tracer)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::all_valid(expected, got, |tour| puzzle.board().verify(tour))
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        puzzle.work(most)
    }

    fn diagnose(
        puzzle: &Puzzle,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        let all_valid = got.iter().all(|tour| expected.contains(tour));
        let first = only_the_first(expected.len() as u64, got.len() as u64).filter(|_| all_valid);
        first.or_else(|| behind(puzzle, |found| rules::same_entries(found, got)))
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        draw_first_wrong(puzzle, got)
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle;
    type Answer = u64;

    fn reference(puzzle: &Puzzle) -> u64 {
        reference::count(puzzle.rows, puzzle.cols, puzzle.start, &puzzle.blocked)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<u64> {
        Ok(puzzle.board().count(budget)?)
    }

    fn trace(input: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::search(input, Until::Exhausted, tracer)
    }

    fn judge(_: &Puzzle, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        puzzle.work(most)
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        scale::ragged_boards(dice)
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        scale::roomy(dice)
    }

    /// One small number fits too many mistakes, so only counts of 0 and 1 are looked into.
    fn diagnose(puzzle: &Puzzle, expected: &u64, got: &u64) -> Option<&'static str> {
        only_the_first(*expected, *got)
            .or_else(|| behind(puzzle, |found| found.is_empty() && *got == 0))
    }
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
