//! The textbook search, with parts that can be left out. It measures how hard a grid is, and
//! imitates mistakes.

use backtrack_core::{Bits, Cell};

/// A grid, and the digits that its rows, columns and boxes hold.
pub struct Plain {
    side: usize,
    box_side: usize,
    /// The empty cells, in the order in which they are filled.
    pub empty: Vec<Cell>,
    held: [[u64; 9]; 3],
    /// Whether the search obeys rows, columns and boxes.
    pub obeys: [bool; 3],
    /// For rows, columns and boxes: whether two givens clash in one.
    pub clashes: [bool; 3],
}

impl Plain {
    /// It takes a square grid whose side, and each digit, is at most 9.
    pub fn new(grid: &[Vec<u8>]) -> Self {
        let (side, box_side) = (grid.len(), grid.len().isqrt());
        let (held, obeys, clashes) = ([[0; 9]; 3], [true; 3], [false; 3]);
        let mut plain = Self { side, box_side, empty: Vec::new(), held, obeys, clashes };
        for cell in cells(side) {
            let digit = grid[cell.0][cell.1];
            if digit == 0 {
                plain.empty.push(cell);
                continue;
            }
            for (kind, unit) in plain.units(cell).into_iter().enumerate() {
                plain.clashes[kind] |= plain.held[kind][unit] >> digit & 1 == 1;
                plain.held[kind][unit] |= 1 << digit;
            }
        }
        plain
    }

    pub fn candidates(&self, cell: Cell) -> Bits {
        let mut digits = Bits::below(self.side).0 << 1;
        for (kind, unit) in self.units(cell).into_iter().enumerate() {
            if self.obeys[kind] {
                digits &= !self.held[kind][unit];
            }
        }
        Bits(digits)
    }

    /// The ways to fill the empty cells, whether or not the givens clash, if so many nodes find all.
    pub fn count_within(mut self, mut nodes: usize) -> Option<u64> {
        self.count_from(0, &mut nodes)
    }

    /// The digits written in the whole tree, by rows or by columns and from either end, whichever are most.
    /// The order of digits cannot add to that, nor when a solver stops or checks the givens.
    /// Counting stops once it is past `most`.
    pub fn steps(mut self, most: usize) -> usize {
        let mut worst = 0;
        for turn in 0..4 {
            self.empty.reverse();
            if turn == 2 {
                self.empty.sort_unstable_by_key(|&(row, col)| (col, row));
            }
            // The root is a node too, but writes nothing.
            let mut left = most + 1;
            if self.count_from(0, &mut left).is_none() {
                return most + 1;
            }
            worst = worst.max(most - left);
        }
        worst
    }

    /// The nodes of the whole tree if the tightest cell goes first, unless they are over `most`.
    pub fn steps_when_tightest_first(&mut self, most: usize) -> Option<usize> {
        let tightest = (0..self.empty.len())
            .min_by_key(|&index| self.candidates(self.empty[index]).0.count_ones());
        let Some(index) = tightest else { return Some(1) };
        let (cell, mut steps) = (self.empty.remove(index), 1);
        for digit in self.candidates(cell) {
            self.toggle(cell, digit);
            steps += self.steps_when_tightest_first(most.checked_sub(steps)?)?;
            self.toggle(cell, digit);
        }
        self.empty.insert(index, cell);
        Some(steps)
    }

    /// Whether there is always a cell with one candidate, until the grid is full.
    pub fn needs_no_guess(mut self) -> bool {
        let is_forced = |plain: &Self, cell| plain.candidates(cell).0.is_power_of_two();
        while let Some(index) = self.empty.iter().position(|&cell| is_forced(&self, cell)) {
            let cell = self.empty.swap_remove(index);
            self.toggle(cell, self.candidates(cell).0.ilog2() as usize);
        }
        self.empty.is_empty()
    }

    fn count_from(&mut self, depth: usize, nodes_left: &mut usize) -> Option<u64> {
        *nodes_left = nodes_left.checked_sub(1)?;
        let Some(&cell) = self.empty.get(depth) else { return Some(1) };
        let mut total = 0;
        for digit in self.candidates(cell) {
            self.toggle(cell, digit);
            total += self.count_from(depth + 1, nodes_left)?;
            self.toggle(cell, digit);
        }
        Some(total)
    }

    fn toggle(&mut self, cell: Cell, digit: usize) {
        for (kind, unit) in self.units(cell).into_iter().enumerate() {
            self.held[kind][unit] ^= 1 << digit;
        }
    }

    fn units(&self, (row, col): Cell) -> [usize; 3] {
        [row, col, row - row % self.box_side + col / self.box_side]
    }
}

/// Every cell, row by row.
pub fn cells(side: usize) -> impl Iterator<Item = Cell> {
    (0..side * side).map(move |index| (index / side, index % side))
}
