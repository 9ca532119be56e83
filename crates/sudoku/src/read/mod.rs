//! Reading puzzles as people save them.
//!
//! A line is a whole puzzle, one row of a grid, a title, or decoration. Rows pile up until a title
//! or the end of the text, and are then cut into grids.

mod error;
mod line;
mod rows;

use crate::{Classic, Sudoku};
pub use error::{Fault, ReadError};
use line::Line;
use rows::Rows;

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
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Collection {
    side: usize,
    /// Puzzle after puzzle.
    digits: Vec<u8>,
}

/// Reads a text in pieces, so that a long file need not be held in memory.
#[derive(Debug, Default)]
pub struct Reader {
    puzzles: Collection,
    rows: Rows,
    lines_read: usize,
    /// The start of a line whose end is in a later piece.
    unfinished: String,
    has_puzzle_section: bool,
    in_other_section: bool,
}

impl Collection {
    /// Reads every puzzle, in time and memory that grow in step with the text.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::default();
        reader.feed(text)?;
        reader.finish()
    }

    /// The puzzles, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Sudoku> {
        let box_side = self.side.isqrt();
        let grids = self.digits.chunks(self.side.max(1).pow(2));
        grids.map(move |digits| Sudoku { box_side, digits: digits.to_vec() })
    }

    /// The puzzles as a [`Batch`](crate::Batch) takes them, if they are 9×9.
    pub fn classics(&self) -> Option<&[Classic]> {
        (self.side == 9).then(|| self.digits.as_chunks().0)
    }

    /// Takes digits that are at most `side`.
    fn extend(&mut self, side: usize, digits: &[u8]) -> Result<(), Fault> {
        if self.side != side && self.side != 0 {
            return Err(Fault::MixedSizes(side, self.side));
        }
        self.side = side;
        self.digits.extend_from_slice(digits);
        Ok(())
    }
}

impl Reader {
    /// Reads the next piece of the text, which may end anywhere.
    pub fn feed(&mut self, piece: &str) -> Result<(), ReadError> {
        let mut rest = piece;
        loop {
            // The commonest line needs no search for its end.
            if let Some((puzzle, after)) = line::leading_classic(rest)
                && self.unfinished.is_empty()
                && !self.in_other_section
            {
                self.lines_read += 1;
                self.add_puzzle(9, &puzzle)?;
                rest = after;
            } else if let Some((end, after)) = rest.split_once('\n') {
                self.end_line(end)?;
                rest = after;
            } else {
                self.unfinished += rest;
                return Ok(());
            }
        }
    }

    /// The puzzles that are complete so far.
    pub fn puzzles(&self) -> &Collection {
        &self.puzzles
    }

    /// Forgets those puzzles, and keeps their memory for the next.
    pub fn clear(&mut self) {
        self.puzzles.digits.clear();
    }

    /// Ends the text, and returns the puzzles that were not cleared.
    pub fn finish(mut self) -> Result<Collection, ReadError> {
        self.end_line("")?;
        self.rows.finish(&mut self.puzzles)?;
        if self.puzzles.side == 0 { Err(ReadError::NoPuzzle) } else { Ok(self.puzzles) }
    }

    fn end_line(&mut self, end: &str) -> Result<(), ReadError> {
        let text = std::mem::take(&mut self.unfinished) + end;
        text.trim_end_matches('\r').split('\r').try_for_each(|line| self.read_line(line))
    }

    fn read_line(&mut self, line: &str) -> Result<(), ReadError> {
        self.lines_read += 1;
        if let Some(name) = line::section(line) {
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            self.has_puzzle_section |= is_puzzle;
            self.in_other_section =
                !is_puzzle && self.has_puzzle_section || name.eq_ignore_ascii_case("state");
        }
        if self.in_other_section {
            return Ok(());
        }
        let number = self.lines_read;
        let at_line = |fault| ReadError::Line(number, fault);
        match line::parse(line).map_err(at_line)? {
            Line::Decoration => {}
            Line::Title => self.rows.finish(&mut self.puzzles)?,
            Line::Puzzle(cells) => {
                let side = cells.len().isqrt();
                crate::check_digits(&cells, side).map_err(|error| at_line(error.into()))?;
                self.add_puzzle(side, &cells)?;
            }
            Line::Row { cells, fields, blank } => {
                self.rows.add(number, &cells, fields, blank).map_err(at_line)?;
            }
            Line::Separators { fields } => self.rows.add_empty(number, fields),
        }
        Ok(())
    }

    fn add_puzzle(&mut self, side: usize, digits: &[u8]) -> Result<(), ReadError> {
        self.rows.finish(&mut self.puzzles)?;
        self.puzzles.extend(side, digits).map_err(|fault| ReadError::Line(self.lines_read, fault))
    }
}
