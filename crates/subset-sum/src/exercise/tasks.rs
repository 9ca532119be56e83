//! The two tasks, and how their answers are judged.

use backtrack_model::inputs::SeededRng;
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Limit, Task};
use backtrack_model::trace::Until;

use super::input::{Puzzle, aimed, many};
use super::{MAX_ITEMS, mistakes, trace};
use crate::{Violation, reference};

pub fn find() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::find(&puzzle.items, puzzle.target),
        |puzzle, positions| puzzle.library().verify(positions),
    )
    .with_limits(limits())
    .with_work(|puzzle, _| (1 << puzzle.items.len()) / 2)
    .with_scale(large_inputs_of_find)
    .with_beyond(input_beyond_find)
    .with_diagnosis(mistake_in_find)
    .with_drawing(drawing_of_find)
    .with_trace(|puzzle, tracer| trace::search(puzzle, Until::First, tracer))
    .with_library(|puzzle, budget| Ok(puzzle.library().first(budget)?))
}

fn limits() -> Vec<Limit<Puzzle>> {
    vec![Limit::new("there are at most {} items", MAX_ITEMS, |puzzle| puzzle.items.len())]
}

/// Every target is near one end of the range, so bounds settle it in any order of items. The
/// first two fall in the gap beside that end.
fn large_inputs_of_find(rng: &mut SeededRng) -> Vec<Puzzle> {
    let aims: [fn(&[i64]) -> i64; 4] = [
        |items| items.iter().sum::<i64>() - 7,
        |_| 11,
        |items| items.iter().sum::<i64>() - items[3] - items[20],
        |items| items[9] + items[30],
    ];
    aims.map(|aim| many(30..=60, aim, rng)).into()
}

fn input_beyond_find(rng: &mut SeededRng) -> Option<Puzzle> {
    let items = (0..rng.size(MAX_ITEMS + 1..=MAX_ITEMS + 4)).map(|_| rng.number(1..=30));
    Some(aimed(items.collect(), rng))
}

fn mistake_in_find(
    puzzle: &Puzzle,
    _: &Option<Vec<usize>>,
    got: &Option<Vec<usize>>,
) -> Option<&'static str> {
    match got {
        None => mistakes::behind_count(puzzle, 0),
        Some(positions) => mistakes::behind_subset(puzzle, positions),
    }
}

fn drawing_of_find(puzzle: &Puzzle, got: &Option<Vec<usize>>) -> Option<Picture> {
    let positions = got.as_ref()?;
    let broken = puzzle.library().verify(positions);
    let mark = |position| match broken {
        Err(Violation::Repeated(twice)) if twice == position => Mark::Wrong,
        _ if positions.contains(&position) => Mark::Chosen,
        _ => Mark::Plain,
    };
    Some(Picture::lists([("items", Item::row(&puzzle.items, mark))]))
}

pub fn count() -> impl Oracle {
    Task::unique(|puzzle: &Puzzle| reference::count(&puzzle.items, puzzle.target))
        .with_limits(limits())
        .with_work(|puzzle, _| 1 << puzzle.items.len())
        .with_scale(large_inputs_of_count)
        .with_beyond(input_beyond_count)
        .with_diagnosis(|puzzle, _, got| mistakes::behind_count(puzzle, *got))
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| Ok(puzzle.library().count(budget)?.try_into()?))
}

/// The gate is easy whichever way it is solved: there are few gaps, and few different sums. The
/// next count does not fit 32 bits.
fn large_inputs_of_count(rng: &mut SeededRng) -> Vec<Puzzle> {
    let middle: fn(&[i64]) -> i64 = |items| items.iter().sum::<i64>() / 2;
    let gate = aimed((0..28).map(|_| rng.number(-3..=3)).collect(), rng);
    let large = [-1..=1, 1..=40, -30..=30].map(|values| many(values, middle, rng));
    [gate].into_iter().chain(large).collect()
}

fn input_beyond_count(rng: &mut SeededRng) -> Option<Puzzle> {
    let items = (0..rng.size(MAX_ITEMS + 1..=MAX_ITEMS + 4)).map(|_| rng.number(-9..=9));
    Some(aimed(items.collect(), rng))
}
