//! Counting placements once for all their rotations and reflections.
//!
//! By Burnside's lemma, that is the average, over the board's symmetries, of the placements that
//! each leaves as they are. A reflection leaves none, since a queen attacks her own image and only
//! one can stand on the mirror. The few that a turn leaves are counted by a search of their own.
//!
//! ```text
//! n = 5     0°  90°  180°  270°  4 mirrors
//! leaves    10   2    2     2     0 each      16 / 8 = 2 placements
//! ```

use backtrack_core::{Bits, Budget, Cell, GaveUp, Meter};

use crate::Board;

impl Board {
    /// The number of placements, where those that a symmetry of the board turns into each other
    /// count as one. A symmetry must take blocked squares to blocked squares.
    pub fn count_up_to_symmetry(&self, budget: &Budget) -> Result<u64, GaveUp> {
        let mut unchanged = self.count(budget)?;
        if self.size() < 2 || unchanged == 0 {
            return Ok(unchanged);
        }
        let mut symmetries = 0;
        for quarters in 0..4 {
            symmetries += u64::from(self.is_kept_by(|(row, col)| self.turn((col, row), quarters)));
            if self.is_kept_by(|square| self.turn(square, quarters)) {
                symmetries += 1;
                if quarters > 0 {
                    unchanged += self.turning(quarters, Lines::default(), &mut budget.meter())?;
                }
            }
        }
        Ok(unchanged / symmetries)
    }

    fn turn(&self, square: Cell, quarters: usize) -> Cell {
        (0..quarters).fold(square, |(row, col), _| (col, self.size() - 1 - row))
    }

    fn is_kept_by(&self, image: impl Fn(Cell) -> Cell) -> bool {
        let mut open = (0..self.size()).flat_map(|r| Bits(self.allowed[r]).map(move |c| (r, c)));
        open.all(|square| !self.is_blocked(image(square)))
    }

    /// The ways to finish `taken` with each queen placed together with her images under a turn.
    fn turning(&self, quarters: usize, taken: Lines, meter: &mut Meter) -> Result<u64, GaveUp> {
        meter.tick()?;
        let row = taken.rows.trailing_ones() as usize;
        let Some(allowed) = self.allowed.get(row) else { return Ok(1) };
        let mut total = 0;
        for col in Bits(allowed & taken.free_in(row)) {
            let next =
                |&image: &Cell| Some(self.turn(image, quarters)).filter(|&to| to != (row, col));
            let mut images = std::iter::successors(Some((row, col)), next);
            if let Some(taken) = images.try_fold(taken, Lines::with_queen) {
                total += self.turning(quarters, taken, meter)?;
            }
        }
        Ok(total)
    }
}

/// The lines that hold a queen.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u64,
    cols: u64,
    rising: u128,
    falling: u128,
}

impl Lines {
    fn free_in(self, row: usize) -> u64 {
        !(self.cols | (self.rising >> row) as u64 | (self.falling >> (63 - row)) as u64)
    }

    fn with_queen(self, (row, col): Cell) -> Option<Self> {
        (self.rows >> row & 1 == 0 && self.free_in(row) >> col & 1 == 1).then(|| Self {
            rows: self.rows | 1 << row,
            cols: self.cols | 1 << col,
            rising: self.rising | 1 << (row + col),
            falling: self.falling | 1 << (63 - row + col),
        })
    }
}
