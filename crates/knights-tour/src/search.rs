//! The knight on the engine.
//!
//! Every square keeps its exits: the squares a jump away that the tour has yet to reach. The one
//! with the fewest is tried first. A square with fewer than two is *cornered*: unless the knight
//! goes there next, it can only be the end of the tour.

use backtrack_core::{Cell, Grid, Problem, Status};

use crate::Board;
use crate::obstacle::colour;

/// A board with the beginning of a tour on it.
#[derive(Debug, Clone)]
pub struct Knight<'a> {
    board: &'a Board,
    pub(crate) path: Vec<Cell>,
    pub(crate) unvisited: Grid<bool>,
    exits: Grid<u8>,
    /// The number of unvisited squares that are cornered.
    cornered: usize,
    obstacle: Option<&'static str>,
    light_surplus: isize,
}

impl<'a> Knight<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        let mut knight = Self { obstacle: board.obstacle(), ..Self::unplaced(board) };
        if let Some(start) = board.fixed_start() {
            knight.choose(start);
            if board.closed {
                // The tour has yet to reach its start again.
                knight.add_exit_to(start);
            }
        }
        knight
    }

    /// The knight before it is put on the board.
    pub(crate) fn unplaced(board: &'a Board) -> Self {
        let exits = |square| board.neighbours(square).count() as u8;
        let exits = Grid::from_fn(board.open.rows(), board.open.cols(), exits);
        Self {
            board,
            path: Vec::with_capacity(board.length),
            unvisited: board.open.clone(),
            cornered: board.open_squares().filter(|&square| exits[square] < 2).count(),
            exits,
            obstacle: None,
            light_surplus: board.light_surplus(),
        }
    }

    /// The squares visited so far, in order.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The unvisited squares that are a jump from `square`.
    pub(crate) fn options(&self, square: Cell) -> impl Iterator<Item = Cell> {
        self.board.neighbours(square).filter(|&next| self.unvisited[next])
    }

    /// Warnsdorff's rule. Among equals, the farthest from the centre leaves the fewest gaps.
    pub(crate) fn rank(&self, (row, col): Cell) -> (u8, std::cmp::Reverse<u64>) {
        let off_centre = |at: usize, size: usize| ((2 * at + 1).abs_diff(size) as u64).pow(2);
        let distance = off_centre(row, self.exits.rows()) + off_centre(col, self.exits.cols());
        (self.exits[(row, col)], std::cmp::Reverse(distance))
    }

    fn add_exit_to(&mut self, square: Cell) {
        for neighbour in self.board.neighbours(square) {
            self.exits[neighbour] += 1;
            self.cornered -= usize::from(self.unvisited[neighbour] && self.exits[neighbour] == 2);
        }
    }

    fn closing_status(&self, last: Cell) -> Status {
        if !self.board.neighbours(last).any(|next| next == self.path[0]) || self.path.len() < 4 {
            Status::DeadEnd("the last square is not a jump from the first")
        } else if last < self.path[1] {
            Status::DeadEnd("this loop is listed in its other direction")
        } else {
            Status::Solved
        }
    }
}

/// The squares to try next.
#[derive(Debug, Clone)]
pub enum Squares {
    /// Every square of a board this wide, as the start.
    Starts(std::ops::Range<usize>, usize),
    /// The jumps from the knight's square, best first.
    Jumps(std::iter::Take<std::array::IntoIter<Cell, 8>>),
}

impl Iterator for Squares {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        match self {
            Self::Starts(all, cols) => all.next().map(|at| (at / *cols, at % *cols)),
            Self::Jumps(jumps) => jumps.next(),
        }
    }
}

impl Problem for Knight<'_> {
    type Choice = Cell;
    type Choices = Squares;
    type Solution = Vec<Cell>;

    fn status(&self) -> Status {
        if let Some(reason) = self.obstacle {
            return Status::DeadEnd(reason);
        }
        let Some(&here) = self.path.last() else { return Status::Open };
        let left = self.board.length - self.path.len();
        if left == 0 {
            return if self.board.closed { self.closing_status(here) } else { Status::Solved };
        }
        let Some(fewest_exits) = self.options(here).map(|next| self.exits[next]).min() else {
            return Status::DeadEnd("the knight has no jump left");
        };
        if fewest_exits == 0 && left > 1 {
            Status::DeadEnd("a square is about to be cut off")
        } else if self.cornered > usize::from(fewest_exits < 2) + usize::from(!self.board.closed) {
            Status::DeadEnd("too many squares could only be the last")
        } else {
            Status::Open
        }
    }

    fn choices(&self) -> Squares {
        let Some(&here) = self.path.last() else {
            return Squares::Starts(0..self.exits.values().len(), self.exits.cols());
        };
        let (mut jumps, mut count) = ([here; 8], 0);
        for next in self.options(here) {
            jumps[count] = next;
            count += 1;
        }
        jumps[..count].sort_by_key(|&next| self.rank(next));
        Squares::Jumps(jumps.into_iter().take(count))
    }

    fn objection(&self, square: Cell) -> Option<&'static str> {
        if !self.unvisited[square] {
            return Some("the square is blocked");
        }
        let rarer = self.path.is_empty() && self.light_surplus * colour(square) < 0;
        rarer.then_some("a tour must start on the commoner colour")
    }

    fn choose(&mut self, square: Cell) {
        self.path.push(square);
        self.unvisited[square] = false;
        self.cornered -= usize::from(self.exits[square] < 2);
        for neighbour in self.board.neighbours(square) {
            self.cornered += usize::from(self.unvisited[neighbour] && self.exits[neighbour] == 2);
            self.exits[neighbour] -= 1;
        }
    }

    fn undo(&mut self, square: Cell) {
        self.add_exit_to(square);
        self.cornered += usize::from(self.exits[square] < 2);
        self.unvisited[square] = true;
        self.path.pop();
    }

    fn solution(&self) -> Vec<Cell> {
        self.path.clone()
    }
}
