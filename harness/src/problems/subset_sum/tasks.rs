//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_subset_sum::{Violation, reference};

use super::input::{Puzzle, aimed, many};
use super::{MAX_ITEMS, mistakes, trace};
use crate::picture::{Item, Mark, Picture};
use crate::task::{Answers, Dice, Limit, Task, rules};
use crate::trace::{Traced, Tracer, Until};

pub struct Find;

impl Task for Find {
    const NAME: &str = "find";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Vec<usize>>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::find(&puzzle.items, puzzle.target)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.library().first(budget)?)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::First, tracer)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |positions| puzzle.library().verify(positions))
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        vec![Limit::new("there are at most {} items", MAX_ITEMS, |puzzle| puzzle.items.len())]
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        (1 << puzzle.items.len()) / 2
    }

    /// Every target is near one end of the range, so bounds settle it in any order of items. The
    /// first two fall in the gap beside that end.
    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        let aims: [fn(&[i64]) -> i64; 4] = [
            |items| items.iter().sum::<i64>() - 7,
            |_| 11,
            |items| items.iter().sum::<i64>() - items[3] - items[20],
            |items| items[9] + items[30],
        ];
        aims.map(|aim| many(30..=60, aim, dice)).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        let items = (0..dice.size(MAX_ITEMS + 1..=MAX_ITEMS + 4)).map(|_| dice.number(1..=30));
        Some(aimed(items.collect(), dice))
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        match got {
            None => mistakes::behind_count(puzzle, 0),
            Some(positions) => mistakes::behind_subset(puzzle, positions),
        }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        let positions = got.as_ref()?;
        let broken = puzzle.library().verify(positions);
        let mark = |position| match broken {
            Err(Violation::Repeated(twice)) if twice == position => Mark::Wrong,
            _ if positions.contains(&position) => Mark::Chosen,
            _ => Mark::Plain,
        };
        Some(Picture::lists([("items", Item::row(&puzzle.items, mark))]))
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle;
    type Answer = u64;

    fn reference(puzzle: &Puzzle) -> u64 {
        reference::count(&puzzle.items, puzzle.target)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<u64> {
        Ok(puzzle.library().count(budget)?.try_into()?)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn judge(_: &Puzzle, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Find::limits()
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        1 << puzzle.items.len()
    }

    /// The gate is easy whichever way it is solved: there are few gaps, and few different sums. The
    /// next count does not fit 32 bits.
    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        let middle: fn(&[i64]) -> i64 = |items| items.iter().sum::<i64>() / 2;
        let gate = aimed((0..28).map(|_| dice.number(-3..=3)).collect(), dice);
        let large = [-1..=1, 1..=40, -30..=30].map(|values| many(values, middle, dice));
        [gate].into_iter().chain(large).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        let items = (0..dice.size(MAX_ITEMS + 1..=MAX_ITEMS + 4)).map(|_| dice.number(-9..=9));
        Some(aimed(items.collect(), dice))
    }

    fn diagnose(puzzle: &Puzzle, _: &u64, got: &u64) -> Option<&'static str> {
        mistakes::behind_count(puzzle, *got)
    }
}
