//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_sudoku::{Violation, reference};

use super::input::{Limited, MAX_LIMIT, Puzzle, Rows, limits, picture, sudoku, work};
use super::{MAX_SIDE, fresh, mistakes, scale, trace};
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Input, Limit, Task, rules};
use crate::trace::{Traced, Tracer};

/// A test to paste lists the valid answers only if there are at most this many.
const MAX_ALTERNATIVES: usize = 300;

pub struct Solve;

impl Task for Solve {
    const NAME: &str = "solve";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Rows>;

    fn reference(Puzzle { grid }: &Puzzle) -> Self::Answer {
        reference::solve(grid)
    }

    fn library(Puzzle { grid }: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(sudoku(grid).first(budget)?.map(|solution| solution.to_rows()))
    }

    fn trace(Puzzle { grid }: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(grid, 1, tracer)
    }

    fn judge(
        Puzzle { grid }: &Puzzle,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Result<(), String> {
        rules::any_valid(expected, got, |rows| sudoku(grid).verify(rows))
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        limits()
    }

    fn work(Puzzle { grid }: &Puzzle, most: usize) -> usize {
        work(grid, most)
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        scale::sparse(dice).into_iter().map(|grid| Puzzle { grid }).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        Some(Puzzle { grid: scale::sparse_but_easy(dice)? })
    }

    fn diagnose(
        Puzzle { grid }: &Puzzle,
        _: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        mistakes::behind_solution(grid, got.as_ref())
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        let Some(rows) = got else { return puzzle.draw() };
        let guilty = match sudoku(&puzzle.grid).verify(rows) {
            Ok(()) | Err(Violation::WrongShape(_)) => return puzzle.draw(),
            Err(Violation::Repeated { cells, .. }) => cells,
            Err(
                Violation::GivenChanged { cell, .. }
                | Violation::Empty(cell)
                | Violation::TooLarge(cell, _),
            ) => [cell; 2],
        };
        Some(picture(&puzzle.grid, rows, &|cell| guilty.contains(&cell).then_some(Mark::Wrong)))
    }

    fn alternatives(Puzzle { grid }: &Puzzle) -> Option<Vec<Self::Answer>> {
        let all = sudoku(grid).all().take(MAX_ALTERNATIVES + 1);
        let all: Vec<_> = all.map(|solution| Some(solution.to_rows())).collect();
        (all.len() <= MAX_ALTERNATIVES).then_some(all)
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Limited;
    type Answer = u64;

    fn reference(Limited { grid, limit }: &Limited) -> u64 {
        reference::count(grid, *limit)
    }

    fn library(Limited { grid, limit }: &Limited, budget: &Budget) -> anyhow::Result<u64> {
        Ok(sudoku(grid).count_up_to(*limit, budget)?)
    }

    fn trace(Limited { grid, limit }: &Limited, tracer: &mut Tracer) -> Traced {
        trace::search(grid, *limit, tracer)
    }

    fn judge(_: &Limited, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Limited>> {
        let fits = Limit::new("`limit` is at most {}", MAX_LIMIT as usize, |input: &Limited| {
            input.limit as usize
        });
        limits().into_iter().chain([fits]).collect()
    }

    fn work(Limited { grid, .. }: &Limited, most: usize) -> usize {
        work(grid, most)
    }

    /// The empty grid at the end exposes counting everything and then applying the limit.
    fn scale(dice: &mut Dice) -> Vec<Limited> {
        let grids = scale::sparse(dice).into_iter().chain([fresh::empty(MAX_SIDE)]);
        grids.map(|grid| Limited { grid, limit: dice.size(2..=20) as u64 }).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Limited> {
        Some(Limited { grid: scale::sparse_but_easy(dice)?, limit: dice.pick(&[1, 2, 3, 1000]) })
    }

    fn diagnose(input: &Limited, expected: &u64, got: &u64) -> Option<&'static str> {
        mistakes::behind_count(input, *expected, *got)
    }
}
