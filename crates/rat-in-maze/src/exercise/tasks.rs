//! The two tasks, how their answers are judged, and the mistakes behind wrong ones.

use Violation::{NotAMark, Stops, Stray, Wall};
use backtrack_model::inputs::{SeededRng, grids};
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Task, rules};

use super::input::{Puzzle, large, large_and_cut, shaped};
use super::{MAX_SIDE, trace};
use crate::{Violation, reference};

const END_IS_A_WALL: &str = "The start or the exit is a wall here, so there is no route. Test \
    that a cell is open before anything else, those two included.";
const NOT_SQUARE: &str = "This is the answer for the square at the left of the grid. The grid \
    need not be square: it has `grid.len()` rows and `grid[0].len()` columns.";

pub fn route() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::route(&puzzle.grid),
        |puzzle, marks| puzzle.maze().verify(marks),
    )
    .with_limits(Puzzle::limits())
    .with_work(|puzzle, _| puzzle.work())
    .with_scale(large_inputs_of_route)
    .with_beyond(|rng| Some(shaped((rng.size(MAX_SIDE..=24), rng.size(MAX_SIDE..=24)), rng)))
    .with_diagnosis(mistake_in_route)
    .with_drawing(drawing_of_route)
    .with_alternatives(answers_to_route)
    .with_trace(trace::route)
    .with_library(|puzzle, budget| {
        let maze = puzzle.maze();
        Ok(maze.first(budget)?.map(|route| maze.marks(&route)))
    })
}

fn large_inputs_of_route(rng: &mut SeededRng) -> Vec<Puzzle> {
    vec![large_and_cut(true, rng), large_and_cut(false, rng), large(10, rng), large(25, rng)]
}

fn mistake_in_route(
    puzzle: &Puzzle,
    _: &Option<Vec<Vec<u8>>>,
    got: &Option<Vec<Vec<u8>>>,
) -> Option<&'static str> {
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
            if grids::check(marks).is_ok() && maze.verify(&grids::transposed(marks)).is_ok() =>
        {
            Some("This is a route with rows and columns swapped. Index it as [row][column].")
        }
        Violation::WrongShape { .. } | Violation::Stops(_) => {
            left_square(puzzle).is_some_and(fits_square).then_some(NOT_SQUARE)
        }
        _ => None,
    }
}

fn drawing_of_route(puzzle: &Puzzle, got: &Option<Vec<Vec<u8>>>) -> Option<Picture> {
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

fn answers_to_route(puzzle: &Puzzle) -> Option<Vec<Vec<Vec<u8>>>> {
    let maze = puzzle.maze();
    Some(maze.all().map(|route| maze.marks(&route)).collect())
}

pub fn count() -> impl Oracle {
    Task::unique(model_count)
        .with_limits(Puzzle::limits())
        .with_work(|puzzle, _| puzzle.work())
        .with_scale(large_inputs_of_count)
        .with_beyond(|rng| Some(shaped((rng.size(MAX_SIDE..=24), rng.size(MAX_SIDE..=24)), rng)))
        .with_diagnosis(mistake_in_count)
        .with_trace(trace::count)
        .with_library(|puzzle, budget| Ok(puzzle.maze().count(budget)?.try_into()?))
}

fn model_count(puzzle: &Puzzle) -> u64 {
    reference::count(&puzzle.grid)
}

fn large_inputs_of_count(rng: &mut SeededRng) -> Vec<Puzzle> {
    vec![
        large(0, rng),
        large(3, rng),
        large(10, rng),
        large_and_cut(true, rng),
        large_and_cut(false, rng),
    ]
}

fn mistake_in_count(puzzle: &Puzzle, expected: &u64, got: &u64) -> Option<&'static str> {
    let gives_it = |other: Puzzle| model_count(&other) == *got;
    rules::sole([
        (gives_it(puzzle.clone().opened((0, 0)).opened(puzzle.maze().exit())), END_IS_A_WALL),
        (*expected == 0 && left_square(puzzle).is_some_and(gives_it), NOT_SQUARE),
    ])
}

/// All that a solver sees of a wide grid if it takes the number of rows for both sides.
fn left_square(puzzle: &Puzzle) -> Option<Puzzle> {
    let (rows, cols) = puzzle.size();
    (rows < cols)
        .then(|| Puzzle { grid: puzzle.grid.iter().map(|row| row[..rows].to_vec()).collect() })
}
