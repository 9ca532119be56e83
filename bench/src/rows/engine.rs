//! The engine against the same search written as plain recursion. Within 1.2 times is a ratio of 0.83.

use backtrack_core::{Problem, Search, Status};

use crate::row::on_threads;
use crate::table::Table;

const TARGET: f64 = 1.0 / 1.2;

pub fn rows(table: &mut Table) {
    // What this machine gives to two threads that share nothing: the ceiling of every such row.
    table.row("Control: two separate searches, two threads", None, |row| {
        let search = || Flags::new(std::hint::black_box(12)).count();
        row.ours(|| on_threads(2, || rayon::join(search, search)).1);
        row.peer("one thread", || search().max(search()));
    });
    for n in [11, 12].map(std::hint::black_box) {
        table.row(&format!("Engine, queens with flags, n = {n}"), TARGET, |row| {
            row.ours(|| Search::new(Flags::new(n)).count());
            row.peer("plain recursion", || Flags::new(n).count());
        });
    }
    for n in [12, 13].map(std::hint::black_box) {
        table.row(&format!("Engine, queens with bit masks, n = {n}"), TARGET, |row| {
            let empty = Masks { free: (1 << n) - 1, rising: 0, falling: 0 };
            row.ours(|| Search::new(std::hint::black_box(empty)).count());
            row.peer("plain recursion", || std::hint::black_box(empty).count());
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
        Self {
            n,
            row: 0,
            columns: vec![false; n],
            rising: vec![false; 2 * n],
            falling: vec![false; 2 * n],
        }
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

/// A few instructions a node: the hardest case for an engine. The state is three words, so a
/// choice is the whole next state, and neither side has anything to undo.
#[derive(Clone, Copy)]
struct Masks {
    /// One bit for each column without a queen.
    free: u32,
    rising: u32,
    falling: u32,
}

/// The states that one more queen leads to.
struct Children {
    parent: Masks,
    untried: u32,
}

impl Iterator for Children {
    type Item = Masks;

    fn next(&mut self) -> Option<Masks> {
        let Masks { free, rising, falling } = self.parent;
        let queen = self.untried & self.untried.wrapping_neg();
        self.untried ^= queen;
        (queen != 0).then_some(Masks {
            free: free ^ queen,
            rising: (rising | queen) >> 1,
            falling: (falling | queen) << 1,
        })
    }
}

impl Masks {
    fn count(self) -> usize {
        if self.free == 0 { 1 } else { self.choices().map(Self::count).sum() }
    }
}

impl Problem for Masks {
    type Choice = Self;
    type Choices = Children;
    type Solution = ();

    fn status(&self) -> Status {
        Status::solved_if(self.free == 0)
    }
    fn choices(&self) -> Children {
        Children { parent: *self, untried: self.free & !(self.rising | self.falling) }
    }
    fn choose(&mut self, child: Self) {
        *self = child;
    }
    fn undo(&mut self, _: Self) {}
    fn solution(&self) {}
}
