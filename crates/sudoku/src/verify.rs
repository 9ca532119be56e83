//! The rules, checked by code that shares nothing with any solver.

use std::fmt;

use backtrack_core::Cell;

use crate::Sudoku;

/// The rule that a filled grid breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The answer is not the size of the puzzle, whose side this is.
    #[error("the answer is not {0} rows of {0} digits")]
    WrongShape(usize),
    /// A given was overwritten or erased.
    #[error("{cell:?} holds {found}, but the puzzle gives {given} there")]
    GivenChanged {
        /// Where.
        cell: Cell,
        /// The puzzle's digit.
        given: u8,
        /// The answer's.
        found: u8,
    },
    /// A cell was not filled.
    #[error("{0:?} is still empty")]
    Empty(Cell),
    /// A cell holds a digit larger than the side of the grid.
    #[error("{0:?} holds {1}, which is too large for this grid")]
    TooLarge(Cell, u8),
    /// A row, column or box holds a digit twice.
    #[error("{:?} and {:?} both hold {digit} in one {unit}", cells[0], cells[1])]
    Repeated {
        /// Where.
        cells: [Cell; 2],
        /// What both hold.
        digit: u8,
        /// What they share.
        unit: Unit,
    },
}

/// A kind of group that holds each digit once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

impl Sudoku {
    /// Checks the rows of an answer, and names the first rule that they break.
    pub fn verify(&self, rows: &[impl AsRef<[u8]>]) -> Result<(), Violation> {
        let side = self.side();
        if rows.len() != side || rows.iter().any(|row| row.as_ref().len() != side) {
            return Err(Violation::WrongShape(side));
        }
        let answer = |(row, col): Cell| rows[row].as_ref()[col];
        for cell in self.cells() {
            let (given, found) = (self[cell], answer(cell));
            if given != 0 && found != given {
                return Err(Violation::GivenChanged { cell, given, found });
            }
            if found == 0 {
                return Err(Violation::Empty(cell));
            }
            if usize::from(found) > side {
                return Err(Violation::TooLarge(cell, found));
            }
        }
        self.repeat(&answer).map_or(Ok(()), Err)
    }

    /// The first two givens that clash, as a [`Violation::Repeated`].
    pub fn clash(&self) -> Option<Violation> {
        self.repeat(&|cell| self[cell])
    }

    fn repeat(&self, digit_at: &dyn Fn(Cell) -> u8) -> Option<Violation> {
        let box_of = |(row, col): Cell| (row / self.box_side, col / self.box_side);
        let mut places: Vec<Vec<Cell>> = vec![Vec::new(); self.side() + 1];
        for cell in self.cells().filter(|&cell| digit_at(cell) != 0) {
            let digit = digit_at(cell);
            for &earlier in &places[usize::from(digit)] {
                let unit = if earlier.0 == cell.0 {
                    Unit::Row
                } else if earlier.1 == cell.1 {
                    Unit::Column
                } else if box_of(earlier) == box_of(cell) {
                    Unit::Box
                } else {
                    continue;
                };
                return Some(Violation::Repeated { cells: [earlier, cell], digit, unit });
            }
            places[usize::from(digit)].push(cell);
        }
        None
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |col| (row, col)))
    }
}
