//! Paths through a grid of open cells and walls: any, the shortest, all, or only their number.
//!
//! A path lists its cells from the start to the goal, both included, and repeats none.
//!
//! ```
//! use backtrack_core::{Budget, Grid};
//! use backtrack_maze::{Maze, Moves};
//!
//! let rows = ["..#...", ".#....", "....#.", ".###..", "...#..", "####.."];
//! let open = Grid::from_rows(rows.map(|row| row.chars().map(|cell| cell == '.')))?;
//! let maze = Maze::new(open, (0, 0), (5, 5), Moves::Straight)?;
//! let budget = Budget::unlimited();
//!
//! assert_eq!(maze.first(&budget)?.unwrap().len(), 15);
//! assert_eq!(maze.shortest(&budget)?.unwrap().len(), 13);
//! assert_eq!(maze.count(&budget)?, 32u8.into());
//!
//! let broken = maze.verify(&[(0, 0), (0, 1), (1, 1)]).unwrap_err();
//! assert_eq!(broken.to_string(), "the path goes through the wall at (1, 1)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod endings;
#[cfg(feature = "exercise")]
pub mod exercise;
mod fenced;
mod frontier;
pub mod reference;
mod search;
mod shortest;
mod verify;

use std::ops::ControlFlow;

use backtrack_core::{Budget, Cell, GaveUp, Grid, Search};
use num_bigint::BigUint;

pub use search::Walk;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The most cells in a maze, so that each can be numbered in 32 bits.
pub const MAX_CELLS: usize = 1 << 30;

/// A grid, the two ends of the path, and the steps allowed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Maze {
    open: Grid<bool>,
    start: Cell,
    goal: Cell,
    moves: Moves,
}

/// The steps that a path may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    /// Down, up, right and left.
    Straight,
    /// Those and the four diagonals. A diagonal step needs only its destination open.
    WithDiagonals,
}

/// Why a [`Maze`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    /// The grid has more than [`MAX_CELLS`] cells.
    #[error("a maze has at most {MAX_CELLS} cells")]
    TooLarge,
    /// The start or the goal lies outside the grid.
    #[error("the cell {0:?} is off the grid")]
    OffGrid(Cell),
}

impl Moves {
    /// Each step as rows down and columns right, in the order of trying.
    pub const fn steps(self) -> &'static [(isize, isize)] {
        match self {
            Self::Straight => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
            Self::WithDiagonals => {
                &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
            }
        }
    }
}

impl Maze {
    /// A maze whose open cells are `true`. An end may be a wall, and then there is no path.
    pub fn new(open: Grid<bool>, start: Cell, goal: Cell, moves: Moves) -> Result<Self, MazeError> {
        if open.values().len() > MAX_CELLS {
            return Err(MazeError::TooLarge);
        }
        match [start, goal].into_iter().find(|&end| open.get(end).is_none()) {
            Some(end) => Err(MazeError::OffGrid(end)),
            None => Ok(Self { open, start, goal, moves }),
        }
    }

    /// Which cells are open.
    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// The walk that has not left the start, as a problem for the engine.
    pub fn problem(&self) -> Walk {
        Walk::new(self)
    }

    /// Any path, or `Ok(None)` if there is none. It enters each cell at most once.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<Cell>>, GaveUp> {
        self.all().next_within(budget)
    }

    /// A path with the fewest steps, or `Ok(None)` if there is none. It takes linear time at worst.
    pub fn shortest(&self, budget: &Budget) -> Result<Option<Vec<Cell>>, GaveUp> {
        shortest::find(self, budget)
    }

    /// Every path, lazily. The wait for the next one is polynomial in the size of the maze.
    pub fn all(&self) -> Search<Walk> {
        Search::new(self.problem())
    }

    /// Shows each path to `visit` without allocating for it, until `visit` breaks with a value. On
    /// a small maze it is several times faster than [`all`](Self::all), and caches at most 50 MB.
    pub fn visit<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[Cell]) -> ControlFlow<B>,
    ) -> Result<Option<B>, GaveUp> {
        match endings::BitMaze::new(self) {
            Some(small) => small.visit(budget, visit),
            None => self.all().visit_within(budget, |walk| visit(walk.path())),
        }
    }

    /// The number of paths.
    ///
    /// A maze with a side of at most 23 cells is swept without listing its paths, on the threads
    /// of the current rayon pool. That gives up past four million states, each of 16 bytes
    /// and a count. A wider maze has its paths counted one by one.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        let too_wide = self.open.rows().min(self.open.cols()) > frontier::MAX_WIDTH;
        if too_wide || self.start == self.goal || self.first(budget)?.is_none() {
            return self.all().count_within(budget).map(BigUint::from);
        }
        frontier::count(self, budget)
    }
}
