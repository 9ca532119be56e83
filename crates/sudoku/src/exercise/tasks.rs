//! The two tasks, and how their answers are judged.

use backtrack_model::inputs::SeededRng;
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Input, Limit, Task};

use super::input::{Limited, MAX_LIMIT, Puzzle, Rows, limits, picture, sudoku, work};
use super::{MAX_SIDE, fresh, mistakes, scale, trace};
use crate::{Violation, reference};

/// A test to paste lists the valid answers only if there are at most this many.
const MAX_ALTERNATIVES: usize = 300;

pub fn solve() -> impl Oracle {
    Task::any_valid(
        |Puzzle { grid }: &Puzzle| reference::solve(grid),
        |Puzzle { grid }, rows| sudoku(grid).verify(rows),
    )
    .with_limits(limits())
    .with_work(|Puzzle { grid }, most| work(grid, most))
    .with_scale(|rng| scale::sparse(rng).into_iter().map(|grid| Puzzle { grid }).collect())
    .with_beyond(|rng| Some(Puzzle { grid: scale::sparse_but_easy(rng)? }))
    .with_diagnosis(|Puzzle { grid }, _, got| mistakes::behind_solution(grid, got.as_ref()))
    .with_drawing(drawing_of_solve)
    .with_alternatives(answers_to_solve)
    .with_trace(|Puzzle { grid }, tracer| trace::search(grid, 1, tracer))
    .with_library(|Puzzle { grid }, budget| {
        Ok(sudoku(grid).first(budget)?.map(|solution| solution.to_rows()))
    })
}

fn drawing_of_solve(puzzle: &Puzzle, got: &Option<Rows>) -> Option<Picture> {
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

fn answers_to_solve(Puzzle { grid }: &Puzzle) -> Option<Vec<Rows>> {
    let all = sudoku(grid).all().take(MAX_ALTERNATIVES + 1);
    let all: Vec<_> = all.map(|solution| solution.to_rows()).collect();
    (all.len() <= MAX_ALTERNATIVES).then_some(all)
}

pub fn count() -> impl Oracle {
    Task::unique(|Limited { grid, limit }: &Limited| reference::count(grid, *limit))
        .with_limits(limits_of_count())
        .with_work(|Limited { grid, .. }, most| work(grid, most))
        .with_scale(large_inputs_of_count)
        .with_beyond(|rng| {
            Some(Limited { grid: scale::sparse_but_easy(rng)?, limit: rng.pick(&[1, 2, 3, 1000]) })
        })
        .with_diagnosis(|input, expected, got| mistakes::behind_count(input, *expected, *got))
        .with_trace(|Limited { grid, limit }, tracer| trace::search(grid, *limit, tracer))
        .with_library(|Limited { grid, limit }, budget| {
            Ok(sudoku(grid).count_up_to(*limit, budget)?)
        })
}

fn limits_of_count() -> Vec<Limit<Limited>> {
    let fits = Limit::new("`limit` is at most {}", MAX_LIMIT as usize, |input: &Limited| {
        input.limit as usize
    });
    limits().into_iter().chain([fits]).collect()
}

/// The empty grid at the end exposes counting everything and then applying the limit.
fn large_inputs_of_count(rng: &mut SeededRng) -> Vec<Limited> {
    let grids = scale::sparse(rng).into_iter().chain([fresh::empty(MAX_SIDE)]);
    grids.map(|grid| Limited { grid, limit: rng.size(2..=20) as u64 }).collect()
}
