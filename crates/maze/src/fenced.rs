//! A maze as one row of bytes with a wall all round, so that a step is one addition and never
//! leaves the grid.

use std::ops::{Index, IndexMut};

use backtrack_core::Cell;

use crate::Maze;

pub const WALL: u8 = 0;
/// An open cell that no search has marked. Higher values are a search's own marks.
pub const FREE: u8 = 1;

#[derive(Debug, Clone)]
pub struct Fenced {
    marks: Vec<u8>,
    stride: usize,
}

impl Fenced {
    pub fn new(maze: &Maze) -> Self {
        let (rows, cols) = (maze.open.rows(), maze.open.cols());
        let stride = cols + 2;
        let mut marks = vec![WALL; (rows + 2) * stride];
        let fenced_rows = marks[stride + 1..].chunks_mut(stride);
        for (marks, open) in fenced_rows.zip(maze.open.values().chunks(cols)) {
            for (mark, &open) in marks.iter_mut().zip(open) {
                *mark = if open { FREE } else { WALL };
            }
        }
        Self { marks, stride }
    }

    /// The index of a cell's mark.
    #[inline]
    pub fn place(&self, (row, col): Cell) -> usize {
        (row + 1) * self.stride + col + 1
    }

    /// The cell whose mark has this index.
    #[inline]
    pub fn cell(&self, place: usize) -> Cell {
        (place / self.stride - 1, place % self.stride - 1)
    }

    /// The place one step from `place`.
    #[inline]
    pub fn step(&self, place: usize, (down, right): (isize, isize)) -> usize {
        place.wrapping_add_signed(down * self.stride as isize + right)
    }
}

impl Index<usize> for Fenced {
    type Output = u8;

    #[inline]
    fn index(&self, place: usize) -> &u8 {
        &self.marks[place]
    }
}

impl IndexMut<usize> for Fenced {
    #[inline]
    fn index_mut(&mut self, place: usize) -> &mut u8 {
        &mut self.marks[place]
    }
}
