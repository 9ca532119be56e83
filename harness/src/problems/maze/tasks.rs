//! The three tasks, and how their answers are judged.

use std::collections::HashMap;

use backtrack_core::{Budget, Cell};
use backtrack_maze::{Violation, reference};
use proptest::strategy::BoxedStrategy;

use super::input::Puzzle;
use super::{MAX_LISTED, MAX_SIDE, makers, mistakes, trace};
use crate::picture::{Item, Mark, Picture};
use crate::task::{Answers, Dice, Input, Limit, Task, listed, require, rolled, rules};
use crate::text::counted;
use crate::trace::{Traced, Tracer, Until};

type Cells = Vec<Cell>;

pub struct Path;

impl Task for Path {
    const NAME: &str = "path";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Cells>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::path(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.maze().first(budget)?)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |path| puzzle.maze().verify(path))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::depth_first(puzzle, Until::First, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        100 + puzzle.paths(most)
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        vec![makers::divided_field(dice), makers::field(true, dice), makers::corridor(dice)]
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        Some(makers::shaped((dice.size(6..=2 * MAX_SIDE), dice.size(6..=2 * MAX_SIDE)), dice))
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        match got {
            Some(path) => mistakes::in_path(puzzle, path),
            None => mistakes::in_giving_up(puzzle),
        }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        Some(draw_path(puzzle, got.as_deref().unwrap_or_default()))
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        Some(AllPaths::reference(puzzle).into_iter().map(Some).collect())
    }
}

pub struct Shortest;

impl Task for Shortest {
    const NAME: &str = "shortest";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Cells>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::shortest(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.maze().shortest(budget)?)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        Path::judge(puzzle, expected, got)?;
        let (Some(expected), Some(got)) = (expected, got) else { return Ok(()) };
        assert!(expected.len() <= got.len(), "the model answer missed a shorter path");
        let [taken, enough] = [got, expected].map(|path| counted(path.len() - 1, "step"));
        let too_long = format_args!("the path takes {taken}, but the shortest takes {enough}");
        require(got.len() == expected.len(), too_long)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::breadth_first(puzzle, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        Path::work(puzzle, most)
    }

    fn strategies() -> Vec<BoxedStrategy<Puzzle>> {
        let rivals = [makers::corridors, makers::corridors, makers::zigzag_or_straight].map(rolled);
        Puzzle::strategies().into_iter().chain(rivals).collect()
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        vec![makers::divided_field(dice), makers::field(false, dice), makers::field(true, dice)]
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        Some(makers::shaped((dice.size(6..=2 * MAX_SIDE), dice.size(6..=2 * MAX_SIDE)), dice))
    }

    fn diagnose(
        puzzle: &Puzzle,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        if Path::judge(puzzle, expected, got).is_err() {
            return Path::diagnose(puzzle, expected, got);
        }
        Some(
            "The path is valid, but not the shortest. Every allowed step counts as one, and the \
             goal must not be accepted while a path with fewer steps is still untried.",
        )
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        Path::draw(puzzle, got)
    }

    fn facts(answer: &Self::Answer) -> Option<String> {
        answer.as_ref().map(|path| format!("a path of {}", counted(path.len(), "cell")))
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        let mut paths = Path::alternatives(puzzle)?;
        let fewest = paths.iter().flatten().map(Vec::len).min();
        paths.retain(|path| path.as_ref().map(Vec::len) == fewest);
        Some(paths)
    }
}

pub struct AllPaths;

impl Task for AllPaths {
    const NAME: &str = "all_paths";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Puzzle;
    type Answer = Vec<Cells>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::all_paths(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        listed(puzzle.maze().all(), budget)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::all_valid(expected, got, |path| puzzle.maze().verify(path))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::depth_first(puzzle, Until::Exhausted, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        let listed = |puzzle: &Puzzle| puzzle.maze().all().take(MAX_LISTED + 1).count();
        let few = Limit::new("at most {} paths lead from `start` to `goal`", MAX_LISTED, listed);
        Puzzle::limits().into_iter().chain([few]).collect()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        100 + 4 * puzzle.paths(most / 4)
    }

    fn diagnose(
        puzzle: &Puzzle,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        match least_wrong(puzzle, got) {
            Some(path) if got.len() < 2 || got.iter().any(|other| other != path) => {
                mistakes::in_path(puzzle, path)
            }
            None if got.len() < expected.len() => mistakes::in_listing(puzzle, got),
            _ => None,
        }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        Some(draw_path(puzzle, least_wrong(puzzle, got).unwrap_or_default()))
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
