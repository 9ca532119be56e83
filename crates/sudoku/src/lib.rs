//! Fill a grid so that every row, column and box holds each digit once.
//!
//! A [`Sudoku`] is 4×4, 9×9, 16×16 or 25×25, and 0 is an empty cell. A [`Batch`] solves many 9×9
//! puzzles far faster than a loop would, and a [`Collection`] reads them from text.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_sudoku::Sudoku;
//!
//! let puzzle = Sudoku::new(&[[3, 0, 0, 4], [0, 0, 2, 0], [0, 3, 0, 0], [1, 0, 0, 2]])?;
//! let solution = puzzle.first(&Budget::unlimited())?.unwrap();
//! assert_eq!(solution.to_string(), "3214412323411432");
//! assert!(puzzle.is_unique(&Budget::unlimited())?);
//!
//! let broken = puzzle.verify(&[[3, 2, 1, 4], [4, 1, 2, 3], [2, 3, 4, 1], [1, 4, 4, 2]]);
//! assert_eq!(broken.unwrap_err().to_string(), "(2, 2) and (3, 2) both hold 4 in one column");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
#[cfg(feature = "exercise")]
pub mod exercise;
mod kernel;
mod read;
pub mod reference;
mod search;
mod verify;

use std::fmt;
use std::ops::{ControlFlow, Index};

use backtrack_core::{Budget, Cell, GaveUp, Search, par_count, par_count_with};

pub use batch::Batch;
pub use kernel::{Classic, Outcome};
pub use read::{Collection, Fault, ReadError, Reader};
pub use search::{Entry, Filling};
pub use verify::{Unit, Violation};

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The widest grid.
pub const MAX_SIDE: usize = 25;
/// Each part of a count starts the kernel with one busy lane, so the parts are few.
const PARTS_PER_THREAD: usize = 24;

/// A grid, some of whose cells may be empty. Its givens may clash: then it has no solution.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    box_side: usize,
    /// Row by row.
    digits: Vec<u8>,
}

/// Why a [`Sudoku`] or a [`Batch`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SudokuError {
    /// The grid cannot be cut into square boxes, or is wider than [`MAX_SIDE`].
    #[error("a sudoku has 4, 9, 16 or 25 rows, and as many cells in each")]
    Shape,
    /// A digit is larger than the side of the grid.
    #[error("{digit} is too large for a {side}×{side} sudoku")]
    Digit {
        /// The digit.
        digit: u8,
        /// The side of the grid.
        side: usize,
    },
}

impl Sudoku {
    /// The grid with these rows.
    pub fn new(rows: &[impl AsRef<[u8]>]) -> Result<Self, SudokuError> {
        if rows.iter().any(|row| row.as_ref().len() != rows.len()) {
            return Err(SudokuError::Shape);
        }
        Self::from_digits(rows.iter().flat_map(AsRef::as_ref).copied().collect())
    }

    /// The grid with these digits, row by row.
    pub fn from_digits(digits: Vec<u8>) -> Result<Self, SudokuError> {
        let box_side = digits.len().isqrt().isqrt();
        if box_side.pow(4) != digits.len() || box_side.pow(2) > MAX_SIDE {
            return Err(SudokuError::Shape);
        }
        check_digits(&digits, box_side.pow(2))?;
        Ok(Self { box_side, digits })
    }

    /// The number of rows, which is also that of columns, boxes and digits.
    pub fn side(&self) -> usize {
        self.box_side.pow(2)
    }

    /// The number of rows in a box.
    pub fn box_side(&self) -> usize {
        self.box_side
    }

    /// Every digit, row by row.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// A copy of the rows.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        let side = self.side();
        (0..side).map(|row| self.digits[row * side..][..side].to_vec()).collect()
    }

    /// The puzzle as a problem for the engine.
    pub fn problem(&self) -> Filling {
        Filling::new(self)
    }

    /// Any solution, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let Some(batch) = self.as_batch() else { return self.all().next_within(budget) };
        Ok(batch.solve(1, budget)?[0].solution().map(|digits| self.with_digits(digits)))
    }

    /// Every solution, lazily.
    pub fn all(&self) -> Search<Filling> {
        Search::new(self.problem())
    }

    /// The number of solutions, counted one by one on the threads of the current rayon pool.
    pub fn count(&self, budget: &Budget) -> Result<u64, GaveUp> {
        let in_lanes = |part: Filling| part.grid().count_up_to(u64::MAX, budget);
        match self.side() {
            9 => par_count_with(self.problem(), PARTS_PER_THREAD, budget, in_lanes),
            _ => par_count(self.problem(), budget),
        }
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_up_to(&self, limit: u64, budget: &Budget) -> Result<u64, GaveUp> {
        if let Some(batch) = self.as_batch() {
            return Ok(batch.solve(limit, budget)?[0].count());
        }
        let mut found = 0;
        self.all().visit_within(budget, |_| {
            found += 1;
            if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(found.min(limit))
    }

    /// Whether there is exactly one solution.
    pub fn is_unique(&self, budget: &Budget) -> Result<bool, GaveUp> {
        Ok(self.count_up_to(2, budget)? == 1)
    }

    /// A 9×9 puzzle as a batch of one.
    fn as_batch(&self) -> Option<Batch<'_>> {
        Some(Batch::checked(std::slice::from_ref(self.digits.as_array()?)))
    }

    fn with_digits(&self, digits: &[u8]) -> Self {
        Self { box_side: self.box_side, digits: digits.to_vec() }
    }
}

impl Index<Cell> for Sudoku {
    type Output = u8;

    fn index(&self, (row, col): Cell) -> &u8 {
        &self.digits[row * self.side()..][..self.side()][col]
    }
}

/// One line: the digits row by row, with spaces between them if some may exceed 9.
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: Vec<String> = self.digits.iter().map(u8::to_string).collect();
        f.write_str(&digits.join(if self.side() > 9 { " " } else { "" }))
    }
}

fn check_digits(digits: &[u8], side: usize) -> Result<(), SudokuError> {
    let digit = digits.iter().copied().fold(0, u8::max);
    if usize::from(digit) > side { Err(SudokuError::Digit { digit, side }) } else { Ok(()) }
}
