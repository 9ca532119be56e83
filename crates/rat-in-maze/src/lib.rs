//! Routes from the top left of a grid to the bottom right that move only right or down.
//!
//! ```
//! use backtrack_core::{Budget, Grid};
//! use backtrack_rat_in_maze::RatMaze;
//!
//! let rows = ["1000", "1101", "0100", "1111"];
//! let maze = RatMaze::new(Grid::from_rows(rows.map(|row| row.chars().map(|c| c == '1')))?)?;
//! assert_eq!(maze.count(&Budget::unlimited())?, 1u8.into());
//!
//! let route = maze.first(&Budget::unlimited())?.unwrap();
//! assert_eq!(route[..3], [(0, 0), (1, 0), (1, 1)]);
//! let marks = maze.marks(&route);
//! assert_eq!(marks, [[1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 0, 0], [0, 1, 1, 1]]);
//! assert_eq!(maze.verify(&marks), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod verify;

use backtrack_core::{Budget, Cell, Count, GaveUp, Grid, Search};
use num_bigint::BigUint;

pub use search::Rat;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// A grid of open cells and walls.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RatMaze {
    open: Grid<bool>,
}

/// The grid given for a [`RatMaze`] has no cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a maze has at least one cell")]
pub struct EmptyGrid;

impl RatMaze {
    /// A maze whose open cells are `true`.
    pub fn new(open: Grid<bool>) -> Result<Self, EmptyGrid> {
        if open.values().is_empty() { Err(EmptyGrid) } else { Ok(Self { open }) }
    }

    /// Which cells are open.
    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// The bottom right cell.
    pub fn exit(&self) -> Cell {
        (self.open.rows() - 1, self.open.cols() - 1)
    }

    /// The rat at the top left, as a problem for the engine.
    pub fn problem(&self) -> Rat<'_> {
        Rat::new(self)
    }

    /// The cells of any route, or `Ok(None)` if there is none. It enters each cell at most once.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<Cell>>, GaveUp> {
        self.all().next_within(budget)
    }

    /// Every route, lazily.
    pub fn all(&self) -> Search<Rat<'_>> {
        Search::new(self.problem())
    }

    /// The number of routes, at one addition a cell: the routes into a cell are those into the cell
    /// above plus those into the cell on its left.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        let mut meter = budget.meter();
        let mut routes = vec![Count::ZERO; self.open.cols()];
        routes[0] = Count::ONE;
        for row in self.open.values().chunks(self.open.cols()) {
            meter.spend(row.len() as u64)?;
            let mut left = &Count::ZERO;
            for (here, &open) in routes.iter_mut().zip(row) {
                if open {
                    *here += left;
                } else {
                    *here = Count::ZERO;
                }
                left = here;
            }
        }
        Ok(routes.swap_remove(self.exit().1).into())
    }

    /// A grid with 1 on the cells of `route` and 0 elsewhere.
    ///
    /// # Panics
    /// If a cell is off the grid.
    pub fn marks(&self, route: &[Cell]) -> Vec<Vec<u8>> {
        let mut marks = vec![vec![0; self.open.cols()]; self.open.rows()];
        for &(row, col) in route {
            marks[row][col] = 1;
        }
        marks
    }
}
