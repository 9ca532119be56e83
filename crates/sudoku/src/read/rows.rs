//! Cutting a run of rows into grids.

use super::{Collection, Fault, ReadError};

/// Rows that are not yet cut into grids.
#[derive(Debug, Default)]
pub struct Rows {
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
    pub fn add(
        &mut self,
        line: usize,
        cells: &[u8],
        fields: usize,
        blank: bool,
    ) -> Result<(), Fault> {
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

    /// Notes a row of bare separators.
    pub fn add_empty(&mut self, line: usize, fields: usize) {
        self.empty.push((line, self.count, fields));
    }

    /// Ends the run, and hands its grids to `puzzles`.
    pub fn finish(&mut self, puzzles: &mut Collection) -> Result<(), ReadError> {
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
