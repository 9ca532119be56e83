//! The three tasks, and how their answers are judged.

use std::collections::HashMap;

use backtrack_core::Cell;
use backtrack_model::inputs::{SeededRng, built_by, require};
use backtrack_model::oracle::{Answers, Oracle};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Limit, Task, listed, rules};
use backtrack_model::text::counted;
use backtrack_model::trace::Until;
use proptest::strategy::BoxedStrategy;

use super::input::Puzzle;
use super::{MAX_LISTED, MAX_SIDE, makers, mistakes, trace};
use crate::{Violation, reference};

type Cells = Vec<Cell>;

pub fn path() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::path(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal),
        |puzzle, path| puzzle.maze().verify(path),
    )
    .with_limits(Puzzle::limits())
    .with_work(work_of_path)
    .with_scale(|rng| {
        vec![makers::divided_field(rng), makers::field(true, rng), makers::corridor(rng)]
    })
    .with_beyond(larger)
    .with_diagnosis(mistake_in_path)
    .with_drawing(drawing_of_path)
    .with_alternatives(|puzzle| Some(model_all_paths(puzzle)))
    .with_trace(|puzzle, tracer| trace::depth_first(puzzle, Until::First, tracer))
    .with_library(|puzzle, budget| Ok(puzzle.maze().first(budget)?))
}

fn work_of_path(puzzle: &Puzzle, most: usize) -> usize {
    100 + puzzle.paths(most)
}

fn mistake_in_path(
    puzzle: &Puzzle,
    _: &Option<Cells>,
    got: &Option<Cells>,
) -> Option<&'static str> {
    match got {
        Some(path) => mistakes::in_path(puzzle, path),
        None => mistakes::in_giving_up(puzzle),
    }
}

fn drawing_of_path(puzzle: &Puzzle, got: &Option<Cells>) -> Option<Picture> {
    Some(draw_path(puzzle, got.as_deref().unwrap_or_default()))
}

pub fn shortest() -> impl Oracle {
    Task::judged(
        Answers::AnyValid,
        |puzzle: &Puzzle| {
            reference::shortest(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
        },
        judge_shortest,
    )
    .with_limits(Puzzle::limits())
    .with_work(work_of_path)
    .with_strategies(strategies_of_shortest)
    .with_scale(|rng| {
        vec![makers::divided_field(rng), makers::field(false, rng), makers::field(true, rng)]
    })
    .with_beyond(larger)
    .with_diagnosis(mistake_in_shortest)
    .with_drawing(drawing_of_path)
    .with_facts(|answer| {
        answer.as_ref().map(|path| format!("a path of {}", counted(path.len(), "cell")))
    })
    .with_alternatives(answers_to_shortest)
    .with_trace(trace::breadth_first)
    .with_library(|puzzle, budget| Ok(puzzle.maze().shortest(budget)?))
}

fn judge_shortest(
    puzzle: &Puzzle,
    expected: &Option<Cells>,
    got: &Option<Cells>,
) -> Result<(), String> {
    rules::any_valid(expected, got, |path| puzzle.maze().verify(path))?;
    let (Some(expected), Some(got)) = (expected, got) else { return Ok(()) };
    assert!(expected.len() <= got.len(), "the model answer missed a shorter path");
    let [taken, enough] = [got, expected].map(|path| counted(path.len() - 1, "step"));
    let too_long = format_args!("the path takes {taken}, but the shortest takes {enough}");
    require(got.len() == expected.len(), too_long)
}

fn strategies_of_shortest() -> Vec<BoxedStrategy<Puzzle>> {
    let rivals = [makers::corridors, makers::corridors, makers::zigzag_or_straight].map(built_by);
    Puzzle::strategies().into_iter().chain(rivals).collect()
}

fn mistake_in_shortest(
    puzzle: &Puzzle,
    expected: &Option<Cells>,
    got: &Option<Cells>,
) -> Option<&'static str> {
    if got.as_ref().is_none_or(|path| puzzle.maze().verify(path).is_err()) {
        return mistake_in_path(puzzle, expected, got);
    }
    Some(
        "The path is valid, but not the shortest. Every allowed step counts as one, and the \
             goal must not be accepted while a path with fewer steps is still untried.",
    )
}

fn answers_to_shortest(puzzle: &Puzzle) -> Option<Vec<Cells>> {
    let mut paths = model_all_paths(puzzle);
    let fewest = paths.iter().map(Vec::len).min();
    paths.retain(|path| Some(path.len()) == fewest);
    Some(paths)
}

pub fn all_paths() -> impl Oracle {
    Task::any_order(model_all_paths, |puzzle, path| puzzle.maze().verify(path))
        .with_limits(limits_of_all_paths())
        .with_work(|puzzle, most| 100 + 4 * puzzle.paths(most / 4))
        .with_diagnosis(|input, expected, got| mistake_in_all_paths(input, expected, got))
        .with_drawing(|puzzle, got| {
            Some(draw_path(puzzle, least_wrong(puzzle, got).unwrap_or_default()))
        })
        .with_trace(|puzzle, tracer| trace::depth_first(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| listed(puzzle.maze().all(), budget))
}

fn model_all_paths(puzzle: &Puzzle) -> Vec<Cells> {
    reference::all_paths(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
}

fn limits_of_all_paths() -> Vec<Limit<Puzzle>> {
    let listed = |puzzle: &Puzzle| puzzle.maze().all().take(MAX_LISTED + 1).count();
    let few = Limit::new("at most {} paths lead from `start` to `goal`", MAX_LISTED, listed);
    Puzzle::limits().into_iter().chain([few]).collect()
}

fn mistake_in_all_paths(
    puzzle: &Puzzle,
    expected: &[Cells],
    got: &[Cells],
) -> Option<&'static str> {
    match least_wrong(puzzle, got) {
        Some(path) if got.len() < 2 || got.iter().any(|other| other != path) => {
            mistakes::in_path(puzzle, path)
        }
        None if got.len() < expected.len() => mistakes::in_listing(puzzle, got),
        _ => None,
    }
}

/// The least path that breaks a rule, which is the one that the reason names.
fn least_wrong<'a>(puzzle: &Puzzle, paths: &'a [Cells]) -> Option<&'a [Cell]> {
    let maze = puzzle.maze();
    paths.iter().filter(|path| maze.verify(path).is_err()).min().map(Vec::as_slice)
}

/// The maze with each cell of `path` numbered, and the guilty ones marked.
fn draw_path(puzzle: &Puzzle, path: &[Cell]) -> Picture {
    use Violation::{Diagonal, Jump, Repeated, Wall, WrongEnd, WrongStart};
    let guilty = match puzzle.maze().verify(path) {
        Err(Jump(from, to) | Diagonal(from, to)) => vec![from, to],
        Err(WrongStart(cell) | WrongEnd(cell) | Wall(cell) | Repeated(cell)) => vec![cell],
        _ => Vec::new(),
    };
    let steps: HashMap<Cell, usize> = path.iter().copied().zip(0..).collect();
    let mark = |cell| if guilty.contains(&cell) { Mark::Wrong } else { Mark::Chosen };
    puzzle.picture(|cell| Some(Item::new(steps.get(&cell)?, mark(cell))))
}

fn larger(rng: &mut SeededRng) -> Option<Puzzle> {
    Some(makers::shaped((rng.size(6..=2 * MAX_SIDE), rng.size(6..=2 * MAX_SIDE)), rng))
}
