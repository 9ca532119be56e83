//! What can be wrong with a text.

use super::line;
use crate::SudokuError;

/// Why a text could not be read as sudokus.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is nothing but titles, comments and decoration.
    #[error("there is no sudoku here: write 81 cells on a line or 9 rows of 9, with . for a blank")]
    NoPuzzle,
    /// A line, counted from 1, is at fault.
    #[error("line {0}: {1}")]
    Line(usize, Fault),
}

/// What is wrong with a line.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// This text stands where a cell should.
    #[error("{0:?} is not a cell: write a number, or one of . 0 X _ for a blank")]
    NotACell(String),
    /// A spreadsheet has saved the digits of a puzzle as a rounded number.
    #[error("a spreadsheet has rounded the puzzle to a number: save that column as text")]
    Rounded,
    /// No row or puzzle needs so much text.
    #[error("the line is over {} bytes long: put each puzzle on its own line", line::LONGEST_LINE)]
    TooLong,
    /// No row or puzzle has this many cells.
    #[error("there are {0} cells, but a row has 4, 9, 16 or 25, and a whole 9×9 puzzle has 81")]
    Width(usize),
    /// The line has the first number of cells, and the rows above it the second.
    #[error("there are {0} cells, but the rows above have {1}")]
    Ragged(usize, usize),
    /// The rows from here on, the first number, do not divide into grids of the second.
    #[error("a grid has {1} rows, but the rows that start here number {0}")]
    Height(usize, usize),
    /// Rows of bare separators might be part of a grid or lie between grids.
    #[error("empty rows from here on may be part of a grid or gaps: write 0 in blank cells")]
    EmptyRows,
    /// Two fields are both unsolved puzzles.
    #[error("there are two puzzles: put each on a line of its own")]
    TwoPuzzles,
    /// The puzzle has the first side, and those above it the second.
    #[error("a {0}×{0} puzzle follows {1}×{1} ones: keep each size in a file of its own")]
    MixedSizes(usize, usize),
    /// A digit is too large.
    #[error(transparent)]
    Digit(#[from] SudokuError),
}
