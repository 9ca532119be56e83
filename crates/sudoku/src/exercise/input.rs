//! Grids: which are allowed, which are small, how they shrink, and how they are drawn.

use backtrack_core::Cell;
use backtrack_model::inputs::{Palette, Preference, SeededRng, built_by, require, wasted_steps};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Limit, Value, each_line};
use proptest::prelude::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::fresh::{self, with_limit};
use super::plain::{Plain, cells};
use super::{MAX_EMPTY, MAX_SIDE, MAX_STEPS, MIN_SIDE};
use crate::{Sudoku, reference};

pub type Rows = Vec<Vec<u8>>;

/// Every language can hold this.
pub const MAX_LIMIT: u64 = i64::MAX as u64;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub grid: Rows,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limited {
    pub grid: Rows,
    pub limit: u64,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        check(&self.grid)
    }

    /// Every small grid with at most one given and, up to renaming the digits, with two.
    fn small() -> Vec<Self> {
        let (empty, cells) = (fresh::empty(MIN_SIDE), Vec::from_iter(cells(MIN_SIDE)));
        let mut grids = vec![empty.clone()];
        for &cell in &cells {
            grids.extend((1..=MIN_SIDE as u8).map(|digit| with(&empty, cell, digit)));
        }
        for (index, &later) in cells.iter().enumerate() {
            for &earlier in &cells[..index] {
                grids.extend([1, 2].map(|digit| with(&with(&empty, earlier, 1), later, digit)));
            }
        }
        grids.into_iter().map(|grid| Self { grid }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![built_by(|rng| Self { grid: fresh::any(rng) })]
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { grid: fresh::disguised(&self.grid, rng) })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { grid: fresh::nudged(&self.grid, rng) })
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        wasted_steps(sudoku(&self.grid).problem(), preference)
    }

    fn simpler(&self) -> Vec<Self> {
        fuller(&self.grid).into_iter().map(|grid| Self { grid }).collect()
    }

    fn draw(&self) -> Option<Picture> {
        Some(picture(&self.grid, &self.grid, &|_| None))
    }
}

impl Input for Limited {
    fn check(&self) -> Result<(), String> {
        check(&self.grid).and(require(self.limit >= 1, "the limit is at least 1"))
    }

    fn small() -> Vec<Self> {
        Puzzle::small().into_iter().map(|Puzzle { grid }| Self { grid, limit: 1000 }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![built_by(|rng| with_limit(fresh::any(rng), rng))]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        let limit = palette.numbers(1, 1..=i64::MAX, rng)?[0] as u64;
        Some(Self { grid: fresh::roomy(rng), limit })
    }

    fn mined() -> Vec<Self> {
        let limits = [1, 2, 3, MAX_LIMIT].into_iter().cycle();
        Puzzle::mined()
            .into_iter()
            .zip(limits)
            .map(|(Puzzle { grid }, limit)| Self { grid, limit })
            .collect()
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { grid: fresh::disguised(&self.grid, rng), ..*self })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { grid: fresh::nudged(&self.grid, rng), ..*self })
    }

    fn simpler(&self) -> Vec<Self> {
        let grids = fuller(&self.grid).into_iter().map(|grid| Self { grid, limit: self.limit });
        let limits = [1, 2, 3, 10, self.limit / 2].into_iter().filter(|&limit| limit < self.limit);
        grids.chain(limits.map(|limit| Self { grid: self.grid.clone(), limit })).collect()
    }

    fn published(_: &str, box_side: &Value) -> Self {
        let side = box_side.as_u64().expect("a size").pow(2);
        Self { grid: fresh::empty(side as usize), limit: MAX_LIMIT }
    }

    fn draw(&self) -> Option<Picture> {
        Some(picture(&self.grid, &self.grid, &|_| None))
    }
}

/// The limits on the grid of either task.
pub fn limits<I: AsRef<Rows>>() -> Vec<Limit<I>> {
    let few_steps = "plain backtracking writes at most {} digits while it tries every way to fill the empty cells, by rows or by columns and from either end, even if the givens clash";
    vec![
        Limit::new("at most {} cells are empty", MAX_EMPTY, |input| {
            Plain::new(input.as_ref()).empty.len()
        }),
        Limit::new(few_steps, MAX_STEPS, |input| Plain::new(input.as_ref()).steps(MAX_STEPS)),
    ]
}

/// Each step tries every digit.
pub fn work(grid: &Rows, most: usize) -> usize {
    let per_step = grid.len() - 1;
    per_step * Plain::new(grid).steps(most / per_step)
}

impl AsRef<Rows> for Puzzle {
    fn as_ref(&self) -> &Rows {
        &self.grid
    }
}

impl AsRef<Rows> for Limited {
    fn as_ref(&self) -> &Rows {
        &self.grid
    }
}

pub fn sudoku(grid: &Rows) -> Sudoku {
    Sudoku::new(grid).expect("the input was checked")
}

/// `filled`, which has the shape of `givens`, with the digits that it adds marked as chosen,
/// unless `mark` has something else to say of a cell.
pub fn picture(givens: &Rows, filled: &Rows, mark: &dyn Fn(Cell) -> Option<Mark>) -> Picture {
    let item = |(row, col): Cell| {
        let digit = filled[row][col];
        let usual = if digit == givens[row][col] { Mark::Plain } else { Mark::Chosen };
        let text = if digit == 0 { String::new() } else { digit.to_string() };
        Item { text, mark: mark((row, col)).unwrap_or(usual) }
    };
    let side = givens.len();
    let rows = (0..side).map(|row| (0..side).map(|col| item((row, col))).collect());
    Picture::Grid { rows: rows.collect(), boxes: side.isqrt() }
}

pub fn with(grid: &Rows, (row, col): Cell, digit: u8) -> Rows {
    let mut grid = grid.clone();
    grid[row][col] = digit;
    grid
}

fn check(grid: &Rows) -> Result<(), String> {
    let rule = format!("a grid has {MIN_SIDE} or {MAX_SIDE} rows");
    require([MIN_SIDE, MAX_SIDE].contains(&grid.len()), rule)?;
    Sudoku::new(grid).map(drop).map_err(|error| error.to_string())
}

/// Grids with fewer empty cells, since those make the smaller recursion: a row of one solution is
/// filled in, or one cell takes one of its candidates.
fn fuller(grid: &Rows) -> Vec<Rows> {
    let (plain, mut grids) = (Plain::new(grid), Vec::new());
    for (row, digits) in reference::solve(grid).into_iter().flatten().enumerate() {
        if digits != grid[row] {
            grids.push([&grid[..row], &[digits], &grid[row + 1..]].concat());
        }
    }
    for &cell in &plain.empty {
        grids.extend(plain.candidates(cell).map(|digit| with(grid, cell, digit as u8)));
    }
    grids
}
