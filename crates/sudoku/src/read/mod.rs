//! Reading puzzles as people save them.
//!
//! A line is a whole puzzle, one row of a grid, a title, or decoration. Rows pile up until a title
//! or the end of the text, and are then cut into grids.

mod line;

use crate::{Classic, Sudoku, SudokuError};
use line::Line;

/// The puzzles of one text, all of one size.
///
/// A puzzle is one line or a grid of rows. An empty cell is `.`, `0`, `X`, `_` or an empty field.
/// Frames, titles, `#` and `//` comments, other CSV columns, and the sections of a `.sdk` file
/// other than `[Puzzle]` are skipped. Numbers above 9 need spaces or commas between cells.
///
/// ```
/// use backtrack_sudoku::Collection;
///
/// let puzzles = Collection::read("Grid 01\n3.|.4\n..|2.\n--+--\n.3|..\n1.|.2\n")?;
/// assert_eq!(puzzles.iter().next().unwrap().to_string(), "3004002003001002");
/// # Ok::<(), backtrack_sudoku::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Collection {
    side: usize,
    /// Puzzle after puzzle.
    digits: Vec<u8>,
}

/// Why a text could not be read as a [`Collection`].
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
    #[error("the {0} rows that start here do not make whole grids of {1} rows")]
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

impl Collection {
    /// Reads every puzzle, in time and memory that grow in step with the text.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let is_puzzle_section = |line: &str| line.trim().eq_ignore_ascii_case("[puzzle]");
        let mut puzzles = Self { side: 0, digits: Vec::with_capacity(text.len()) };
        let (mut rows, mut cells) = (Rows::default(), Vec::new());
        let (mut has_puzzle_section, mut skipping) = (None, false);
        for (number, line) in (1..).zip(text.lines()) {
            if line::is_section(line) {
                skipping = !is_puzzle_section(line)
                    && *has_puzzle_section
                        .get_or_insert_with(|| text.lines().any(is_puzzle_section));
            }
            if skipping {
                continue;
            }
            let at_line = |fault| ReadError::Line(number, fault);
            match line::parse(line, &mut cells).map_err(at_line)? {
                Line::Decoration => {}
                Line::Title => rows.finish(&mut puzzles)?,
                Line::Puzzle => {
                    rows.finish(&mut puzzles)?;
                    puzzles.extend(cells.len().isqrt(), &cells).map_err(at_line)?;
                }
                Line::Row { fields, blank } => {
                    rows.add(number, &cells, fields, blank).map_err(at_line)?;
                }
                Line::Separators { fields } => rows.empty.push((number, rows.count, fields)),
            }
        }
        rows.finish(&mut puzzles)?;
        if puzzles.digits.is_empty() { Err(ReadError::NoPuzzle) } else { Ok(puzzles) }
    }

    /// The puzzles, in order. There is at least one.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Sudoku> {
        let box_side = self.side.isqrt();
        let grids = self.digits.chunks(self.side * self.side);
        grids.map(move |digits| Sudoku { box_side, digits: digits.to_vec() })
    }

    /// The puzzles as a [`Batch`](crate::Batch) takes them, if they are 9×9.
    pub fn classics(&self) -> Option<&[Classic]> {
        (self.side == 9).then(|| self.digits.as_chunks().0)
    }

    fn extend(&mut self, side: usize, digits: &[u8]) -> Result<(), Fault> {
        if self.side != side && self.side != 0 {
            return Err(Fault::MixedSizes(side, self.side));
        }
        crate::check_digits(digits, side)?;
        self.side = side;
        self.digits.extend_from_slice(digits);
        Ok(())
    }
}

/// Rows that are not yet cut into grids.
#[derive(Default)]
struct Rows {
    first_line: usize,
    count: usize,
    /// The length of each row, with any padding.
    fields: usize,
    digits: Vec<u8>,
    /// Whether some blank is written out, which shows that an empty row is only a gap.
    has_written_blank: bool,
    /// For each row of bare separators: its line, the number of rows above it, and its length.
    empty: Vec<(usize, usize, usize)>,
}

impl Rows {
    fn add(&mut self, line: usize, cells: &[u8], fields: usize, blank: bool) -> Result<(), Fault> {
        if self.count == 0 {
            (self.first_line, self.fields) = (line, fields);
        } else if fields != self.fields {
            return Err(Fault::Ragged(fields, self.fields));
        }
        crate::check_digits(cells, cells.len())?;
        self.count += 1;
        self.has_written_blank |= blank;
        self.digits.extend_from_slice(cells);
        Ok(())
    }

    fn finish(&mut self, puzzles: &mut Collection) -> Result<(), ReadError> {
        if self.count == 0 {
            self.empty.clear();
            return Ok(());
        }
        let Self { first_line, count, fields, digits, has_written_blank, mut empty } =
            std::mem::take(self);
        let side = digits.len() / count;
        empty.retain(|&(_, _, length)| length == fields && !has_written_blank);
        let at_line = |fault| ReadError::Line(first_line, fault);

        let whole_with_empty_rows = !empty.is_empty() && (count + empty.len()).is_multiple_of(side);
        match (count.is_multiple_of(side), whole_with_empty_rows) {
            (true, false) => empty.clear(),
            (false, true) => {}
            _ if empty.is_empty() => return Err(at_line(Fault::Height(count, side))),
            _ => return Err(ReadError::Line(empty[0].0, Fault::EmptyRows)),
        }
        let mut done = 0;
        for (_, above, _) in empty {
            puzzles.extend(side, &digits[done..above * side]).map_err(at_line)?;
            puzzles.extend(side, &vec![0; side]).map_err(at_line)?;
            done = above * side;
        }
        puzzles.extend(side, &digits[done..]).map_err(at_line)
    }
}
