//! The three tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_n_queens::{Violation, reference};

use super::input::{Puzzle, wide_and_hopeless, wide_and_solvable, wider};
use super::mistakes::behind;
use super::trace;
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Input, Limit, Task, listed, rules};
use crate::trace::{Traced, Tracer, Until};

type Placement = Vec<usize>;

pub struct Place;

impl Task for Place {
    const NAME: &str = "place";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Placement>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::place(puzzle.n, &puzzle.blocked)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.board().first(budget)?)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::First, tracer)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |placement| puzzle.board().verify(placement))
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        puzzle.work(most)
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        [wide_and_hopeless, wide_and_solvable, wide_and_solvable, wide_and_solvable]
            .map(|make| make(dice))
            .into()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        wider(dice)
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
    type Answer = Vec<Placement>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::find_all(puzzle.n, &puzzle.blocked)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        listed(puzzle.board().all(), budget)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::all_valid(expected, got, |placement| puzzle.board().verify(placement))
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        puzzle.work(most)
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        behind(puzzle, |found| rules::same_entries(found, got))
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
        reference::count(puzzle.n, &puzzle.blocked)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<u64> {
        Ok(puzzle.board().count(budget)?)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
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

    fn diagnose(puzzle: &Puzzle, _: &u64, got: &u64) -> Option<&'static str> {
        behind(puzzle, |found| found.len() as u64 == *got)
    }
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
    Some(puzzle.with_queens(|cell| (queens.get(cell.0) == Some(&cell.1)).then(|| mark(cell))))
}
