//! The two tasks, how their answers are judged, and the mistakes behind wrong ones.

use backtrack_core::Budget;
use backtrack_rat_in_maze::{Violation, reference};

use super::input::{Puzzle, large, large_and_cut, shaped};
use super::{MAX_SIDE, trace};
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Limit, Task, grids, rules};
use crate::trace::{Traced, Tracer};

const END_IS_A_WALL: &str = "The start or the exit is a wall here, so there is no route. Test \
    that a cell is open before anything else, those two included.";
const NOT_SQUARE: &str = "This is the answer for the square at the left of the grid. The grid \
    need not be square: it has `grid.len()` rows and `grid[0].len()` columns.";

pub struct Route;

impl Task for Route {
    const NAME: &str = "route";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Vec<Vec<u8>>>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::route(&puzzle.grid)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        let maze = puzzle.maze();
        Ok(maze.first(budget)?.map(|route| maze.marks(&route)))
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |marks| puzzle.maze().verify(marks))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::route(puzzle, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        puzzle.work()
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        vec![
            large_and_cut(true, dice),
            large_and_cut(false, dice),
            large(10, dice),
            large(25, dice),
        ]
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        Some(shaped((dice.size(MAX_SIDE..=24), dice.size(MAX_SIDE..=24)), dice))
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        let (maze, marks) = (puzzle.maze(), got.as_ref()?);
        let fits_square = |square: Puzzle| {
            let side = square.grid.len();
            let cropped: Vec<_> =
                marks.iter().map(|row| row.iter().copied().take(side).collect()).collect();
            square.maze().verify(&cropped).is_ok()
        };
        match maze.verify(marks).err()? {
            Violation::Wall(cell) if cell == (0, 0) || cell == maze.exit() => Some(END_IS_A_WALL),
            Violation::Stray(_) => Some(
                "The marks hold a route, and more besides. Move only right or down, and when both \
                 moves from a cell fail, set that same cell back to 0.",
            ),
            Violation::WrongShape { .. }
                if grids::check(marks).is_ok()
                    && maze.verify(&grids::transposed(marks)).is_ok() =>
            {
                Some("This is a route with rows and columns swapped. Index it as [row][column].")
            }
            Violation::WrongShape { .. } | Violation::Stops(_) => {
                left_square(puzzle).is_some_and(fits_square).then_some(NOT_SQUARE)
            }
            _ => None,
        }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        use Violation::{NotAMark, Stops, Stray, Wall};
        let marks = got.as_deref().unwrap_or_default();
        let guilty = match puzzle.maze().verify(marks) {
            Err(NotAMark(cell, _) | Wall(cell) | Stops(cell) | Stray(cell)) => Some(cell),
            _ => None,
        };
        Some(puzzle.picture(|cell| {
            let mark = if guilty == Some(cell) { Mark::Wrong } else { Mark::Chosen };
            (*marks.get(cell.0)?.get(cell.1)? != 0).then_some(mark)
        }))
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        let maze = puzzle.maze();
        Some(maze.all().map(|route| Some(maze.marks(&route))).collect())
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle;
    type Answer = u64;

    fn reference(puzzle: &Puzzle) -> u64 {
        reference::count(&puzzle.grid)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<u64> {
        Ok(puzzle.maze().count(budget)?.try_into()?)
    }

    fn judge(_: &Puzzle, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::count(puzzle, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        puzzle.work()
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        vec![
            large(0, dice),
            large(3, dice),
            large(10, dice),
            large_and_cut(true, dice),
            large_and_cut(false, dice),
        ]
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        Some(shaped((dice.size(MAX_SIDE..=24), dice.size(MAX_SIDE..=24)), dice))
    }

    fn diagnose(puzzle: &Puzzle, expected: &u64, got: &u64) -> Option<&'static str> {
        let gives_it = |other: Puzzle| Self::reference(&other) == *got;
        rules::sole([
            (gives_it(puzzle.clone().opened((0, 0)).opened(puzzle.maze().exit())), END_IS_A_WALL),
            (*expected == 0 && left_square(puzzle).is_some_and(gives_it), NOT_SQUARE),
        ])
    }
}

/// All that a solver sees of a wide grid if it takes the number of rows for both sides.
fn left_square(puzzle: &Puzzle) -> Option<Puzzle> {
    let (rows, cols) = puzzle.size();
    (rows < cols)
        .then(|| Puzzle { grid: puzzle.grid.iter().map(|row| row[..rows].to_vec()).collect() })
}
