//! Queens on the engine.
//!
//! Each row keeps its open squares as one word. A queen closes at most three squares in every
//! other row, and the row with the fewest left is filled next.

use backtrack_core::{Bits, Cell, Problem, Status};

use crate::Board;

/// A board with queens on some of its rows.
#[derive(Debug, Clone)]
pub struct Queens<'a> {
    board: &'a Board,
    placed: Vec<Cell>,
    /// The rows without a queen.
    queenless: u64,
    /// The open squares of every row, once for each number of queens placed, so undo is free.
    open: Vec<u64>,
}

impl<'a> Queens<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        let n = board.size();
        let mut open = board.allowed.clone();
        open.resize(n * (n + 1), 0);
        Self { board, placed: Vec::with_capacity(n), queenless: Bits::below(n).0, open }
    }

    /// The queens placed so far, in the order of placing.
    pub fn placed(&self) -> &[Cell] {
        &self.placed
    }

    fn open_squares(&self, row: usize) -> u64 {
        self.open[self.placed.len() * self.board.size() + row]
    }

    fn tightest_row(&self) -> Option<usize> {
        Bits(self.queenless).min_by_key(|&row| self.open_squares(row).count_ones())
    }
}

/// The open squares of one row.
#[derive(Debug, Clone)]
pub struct Squares {
    row: usize,
    cols: Bits,
}

impl Iterator for Squares {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        Some((self.row, self.cols.next()?))
    }
}

impl Problem for Queens<'_> {
    type Choice = Cell;
    type Choices = Squares;
    type Solution = Vec<usize>;

    fn status(&self) -> Status {
        Status::solved_if(self.queenless == 0)
    }

    fn choices(&self) -> Squares {
        let row = self.tightest_row().expect("an open state has a queenless row");
        Squares { row, cols: Bits(self.open_squares(row)) }
    }

    fn choose(&mut self, (row, col): Cell) {
        let queen = 1u64 << col;
        let next = (self.placed.len() + 1) * self.board.size();
        self.queenless &= !(1 << row);
        for other in Bits(self.queenless) {
            let distance = row.abs_diff(other);
            let attacked = queen | queen << distance | queen >> distance;
            self.open[next + other] = self.open_squares(other) & !attacked;
        }
        self.placed.push((row, col));
    }

    fn undo(&mut self, (row, _): Cell) {
        self.placed.pop();
        self.queenless |= 1 << row;
    }

    fn solution(&self) -> Vec<usize> {
        let mut columns = vec![0; self.placed.len()];
        for &(row, col) in &self.placed {
            columns[row] = col;
        }
        columns
    }
}
