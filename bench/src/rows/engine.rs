//! The engine against the same search written as plain recursion. Within 1.2 times is a ratio of 0.83.

use backtrack_core::{Bits, Problem, Search, Status};

use crate::table::Table;

const TARGET: f64 = 1.0 / 1.2;

pub fn rows(table: &mut Table) {
    for n in [11, 12].map(std::hint::black_box) {
        table.row(&format!("Engine, queens with flags, n = {n}"), TARGET, |row| {
            row.ours(|| Search::new(Flags::new(n)).count());
            row.peer("plain recursion", || Flags::new(n).count());
        });
    }
    for n in [12, 13].map(std::hint::black_box) {
        table.row(&format!("Engine, queens with bit masks, n = {n}"), TARGET, |row| {
            let full = Bits::below(n).0;
            row.ours(|| Search::new(Masks { full, row: 0, columns: 0, rising: 0, falling: 0 }).count());
            row.peer("plain recursion", || count_with_masks(full, 0, 0, 0));
        });
    }
}

/// Tries every column of a row, and refuses the attacked ones.
struct Flags {
    n: usize,
    row: usize,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

impl Flags {
    fn new(n: usize) -> Self {
        Self { n, row: 0, columns: vec![false; n], rising: vec![false; 2 * n], falling: vec![false; 2 * n] }
    }

    fn is_attacked(&self, col: usize) -> bool {
        self.columns[col] || self.rising[self.row + col] || self.falling[self.row + self.n - col]
    }

    fn mark(&mut self, col: usize, taken: bool) {
        self.columns[col] = taken;
        self.rising[self.row + col] = taken;
        self.falling[self.row + self.n - col] = taken;
    }

    fn count(&mut self) -> usize {
        if self.row == self.n {
            return 1;
        }
        let mut total = 0;
        for col in 0..self.n {
            if !self.is_attacked(col) {
                self.choose(col);
                total += self.count();
                self.undo(col);
            }
        }
        total
    }
}

impl Problem for Flags {
    type Choice = usize;
    type Choices = std::ops::Range<usize>;
    type Solution = ();

    fn status(&self) -> Status {
        Status::solved_if(self.row == self.n)
    }
    fn choices(&self) -> Self::Choices {
        0..self.n
    }
    fn objection(&self, col: usize) -> Option<&'static str> {
        self.is_attacked(col).then_some("attacked")
    }
    fn choose(&mut self, col: usize) {
        self.mark(col, true);
        self.row += 1;
    }
    fn undo(&mut self, col: usize) {
        self.row -= 1;
        self.mark(col, false);
    }
    fn solution(&self) {}
}

/// A few instructions a node: the hardest case for an engine, since recursion needs no undo here.
struct Masks {
    full: u64,
    row: usize,
    columns: u64,
    rising: u64,
    falling: u64,
}

impl Masks {
    fn toggle(&mut self, col: usize) {
        self.columns ^= 1 << col;
        self.rising ^= 1 << (col + self.row);
        self.falling ^= 1 << (col + 32 - self.row);
    }
}

impl Problem for Masks {
    type Choice = usize;
    type Choices = Bits;
    type Solution = ();

    fn status(&self) -> Status {
        Status::solved_if(self.columns == self.full)
    }
    fn choices(&self) -> Bits {
        Bits(self.full & !(self.columns | self.rising >> self.row | self.falling >> (32 - self.row)))
    }
    fn choose(&mut self, col: usize) {
        self.toggle(col);
        self.row += 1;
    }
    fn undo(&mut self, col: usize) {
        self.row -= 1;
        self.toggle(col);
    }
    fn solution(&self) {}
}

fn count_with_masks(full: u64, columns: u64, rising: u64, falling: u64) -> usize {
    if columns == full {
        return 1;
    }
    let queens = Bits(full & !(columns | rising | falling)).map(|col| 1 << col);
    queens.map(|queen| count_with_masks(full, columns | queen, (rising | queen) >> 1, (falling | queen) << 1)).sum()
}
