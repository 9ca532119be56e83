//! Place n queens on an n×n board so that no two share a row, a column or a diagonal.
//!
//! A placement is the column of each row's queen. A blocked square holds no queen, but does not
//! stop attacks. A [`Board`] has up to 64 rows, and [`construct()`] fills a plain one of any size.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_n_queens::Board;
//!
//! let board = Board::new(4, &[(0, 1)])?;
//! assert_eq!(board.first(&Budget::unlimited())?, Some(vec![2, 0, 3, 1]));
//! assert_eq!(Board::new(8, &[])?.count(&Budget::unlimited())?, 92);
//! assert_eq!(Board::new(8, &[])?.count_up_to_symmetry(&Budget::unlimited())?, 12);
//! assert_eq!(Board::new(8, &[])?.completing(&[(0, 0)])?.all().count(), 4);
//!
//! let broken = Board::new(4, &[])?.verify(&[0, 2, 3, 1]).unwrap_err();
//! assert_eq!(broken.to_string(), "the queens on (1, 2) and (2, 3) share a diagonal");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod construct;
mod count;
#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod symmetry;
mod verify;

use backtrack_core::{Budget, Cell, GaveUp, Search, par_count};

pub use construct::construct;
pub use count::Lanes;
pub use search::Queens;
pub use verify::{Violation, verify_unblocked};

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
    /// A blocked square or a given queen lies outside the board.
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

    /// Wants only the placements that hold these queens, by blocking every square that they attack.
    /// If they attack each other, or one stands on a blocked square, no placement is left.
    pub fn completing(self, queens: &[Cell]) -> Result<Self, BoardError> {
        match queens.iter().find(|&&(row, col)| row.max(col) >= self.size()) {
            Some(&queen) => Err(BoardError::OffBoard(queen)),
            None => Ok(queens.iter().copied().fold(self, Self::with_queen)),
        }
    }

    /// Whether a queen may not stand on `square`, which is so everywhere off the board.
    pub fn is_blocked(&self, (row, col): Cell) -> bool {
        row.max(col) >= self.size() || self.allowed[row] >> col & 1 == 0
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
        self.count_on(Lanes::detect(), budget)
    }

    /// The same on chosen instructions, to compare them.
    pub fn count_on(&self, lanes: Lanes, budget: &Budget) -> Result<u64, GaveUp> {
        // On a board that is mostly blocked, filling the tightest row first beats listing halves.
        let open: u32 = self.allowed.iter().map(|row| row.count_ones()).sum();
        if count::SIZES.contains(&self.size()) && 2 * open as usize >= self.size().pow(2) {
            count::placements(self, lanes, budget)
        } else {
            par_count(self.problem(), budget)
        }
    }

    fn with_queen(mut self, (row, col): Cell) -> Self {
        let queen = 1 << col;
        for (other, squares) in self.allowed.iter_mut().enumerate() {
            *squares &= match row.abs_diff(other) {
                0 => queen,
                distance => !(queen | queen << distance | queen >> distance),
            };
        }
        self
    }
}
