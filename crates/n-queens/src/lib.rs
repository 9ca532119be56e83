//! Place n queens on an n×n board so that no two share a row, a column or a diagonal.
//!
//! A placement is the column of each row's queen. A blocked square holds no queen, but does not
//! stop attacks.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_n_queens::Board;
//!
//! let board = Board::new(4, &[(0, 1)])?;
//! assert_eq!(board.first(&Budget::unlimited())?, Some(vec![2, 0, 3, 1]));
//! assert_eq!(Board::new(8, &[])?.count(&Budget::unlimited())?, 92);
//!
//! let broken = Board::new(4, &[])?.verify(&[0, 2, 3, 1]).unwrap_err();
//! assert_eq!(broken.to_string(), "the queens on (1, 2) and (2, 3) share a diagonal");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod reference;
mod search;
mod verify;

use backtrack_core::{Budget, Cell, GaveUp, Search, par_count};

pub use search::Queens;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The widest board: a row is one machine word.
pub const MAX_SIZE: usize = 64;

/// A board, some of whose squares may be blocked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    /// For each row, one bit for every square that is not blocked.
    allowed: Vec<u64>,
}

/// Why a [`Board`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The board is wider than [`MAX_SIZE`].
    #[error("a board has at most {MAX_SIZE} rows")]
    TooLarge,
    /// A blocked square lies outside the board.
    #[error("the square {0:?} is off the board")]
    OffBoard(Cell),
}

impl Board {
    /// An n×n board with these squares blocked.
    pub fn new(n: usize, blocked: &[Cell]) -> Result<Self, BoardError> {
        if n > MAX_SIZE {
            return Err(BoardError::TooLarge);
        }
        let mut allowed = vec![backtrack_core::Bits::below(n).0; n];
        for &(row, col) in blocked {
            if row >= n || col >= n {
                return Err(BoardError::OffBoard((row, col)));
            }
            allowed[row] &= !(1 << col);
        }
        Ok(Self { allowed })
    }

    /// The number of rows, which is also that of columns and of queens.
    pub fn size(&self) -> usize {
        self.allowed.len()
    }

    /// The empty board as a problem for the engine.
    pub fn problem(&self) -> Queens<'_> {
        Queens::new(self)
    }

    /// Any placement, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
        self.all().next_within(budget)
    }

    /// Every placement, lazily.
    pub fn all(&self) -> Search<Queens<'_>> {
        Search::new(self.problem())
    }

    /// The number of placements, counted on the threads of the current rayon pool.
    pub fn count(&self, budget: &Budget) -> Result<u64, GaveUp> {
        par_count(self.problem(), budget)
    }
}
