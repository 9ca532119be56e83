//! Every way to fill half of the rows from a given set of columns.
//!
//! The columns are taken one at a time. After k of them, there is a list for each set of k rows,
//! and it comes from the k lists with one row fewer: keep what leaves that row's square free, and
//! add the square. Nothing branches on a queen, and sets of columns that begin alike share lists.
//!
//! ```text
//! column 0    row 0: (0,0)     row 1: (1,0)     row 2: (2,0)
//! column 2    rows 0, 1: (1,0)+(0,2) and (0,0)+(1,2)
//!             rows 1, 2: (2,0)+(1,2) and (1,0)+(2,2)
//!             rows 0, 2: none, as (2,0) attacks (0,2), and (0,0) attacks (2,2)
//! ```

use std::ops::Range;

use backtrack_core::Bits;

use super::lanes::{Lanes, SLACK};

/// The diagonals that meet both halves. They are the lowest bits of a half placement.
pub(super) fn crossing_diagonals(n: usize) -> usize {
    2 * (n / 2 * 2 - 1)
}

pub(super) struct Half {
    n: usize,
    first_row: usize,
    lanes: Lanes,
    /// The lists after each number of columns, starting with the empty placement.
    levels: Vec<Level>,
    /// Where the list for each set of rows lies in its level.
    lists: Vec<Range<usize>>,
}

#[derive(Default)]
struct Level {
    /// The column and its allowed rows, if the lists are up to date.
    made_from: Option<(usize, u64)>,
    row_sets: Vec<usize>,
    placements: Vec<u64>,
    len: usize,
}

impl Half {
    pub(super) fn new(n: usize, first_row: usize, lanes: Lanes) -> Self {
        let mut levels: Vec<_> = (0..=n / 2).map(|_| Level::default()).collect();
        for rows in 0..1usize << (n / 2) {
            levels[rows.count_ones() as usize].row_sets.push(rows);
        }
        (levels[0].placements, levels[0].len) = (vec![0; 1 + SLACK], 1);
        Self { n, first_row, lanes, levels, lists: vec![0..1; 1 << (n / 2)] }
    }

    /// The diagonals of each placement in `columns`.
    pub(super) fn list(&mut self, allowed: &[u64], columns: impl Iterator<Item = usize>) -> &[u64] {
        let allowed = &allowed[self.first_row..][..self.n / 2];
        let mut stale = false;
        for (level, col) in (1..).zip(columns) {
            let rows = allowed.iter().rfold(0, |rows, squares| rows << 1 | squares >> col & 1);
            stale |= self.levels[level].made_from.replace((col, rows)) != Some((col, rows));
            if stale {
                let lanes = self.lanes;
                lanes.run(
                    #[inline(always)]
                    || self.take_column(level, col, rows),
                );
            }
        }
        let last = &self.levels[self.n / 2];
        &last.placements[..last.len]
    }

    #[inline(always)]
    fn take_column(&mut self, level: usize, col: usize, allowed_rows: u64) {
        let mut squares = [0; 16];
        for row in Bits(allowed_rows) {
            squares[row] = self.diagonals(self.first_row + row, col);
        }
        let [from, to] = &mut self.levels[level - 1..=level] else { unreachable!() };
        let room = from.len * (self.n / 2 + 1 - level) + SLACK;
        to.placements.resize(room.max(to.placements.len()), 0);
        let mut len = 0;
        for &rows in &to.row_sets {
            let start = len;
            for row in Bits(rows as u64 & allowed_rows) {
                let list = &self.lists[rows ^ 1 << row];
                let source = &from.placements[list.start..list.end + SLACK];
                len += self.lanes.add_where_free(source, squares[row], &mut to.placements[len..]);
            }
            self.lists[rows] = start..len;
        }
        to.len = len;
    }

    /// The two bits of a square. A diagonal that stays in one half is numbered by how far it is
    /// from crossing, and comes after all those that cross.
    fn diagonals(&self, row: usize, col: usize) -> u64 {
        let (crossing, staying) = (crossing_diagonals(self.n) / 2, self.n.div_ceil(2));
        let bit = |direction: usize, diagonal: usize| {
            let from_crossing = diagonal.abs_diff(self.n - 1).checked_sub(self.n / 2);
            1 << match from_crossing {
                None => direction * crossing + diagonal - staying,
                Some(far) => 2 * crossing + direction * staying + far,
            }
        };
        bit(0, row + col) | bit(1, row + self.n - 1 - col)
    }
}
