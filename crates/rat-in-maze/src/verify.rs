//! The rules, checked by code that shares nothing with any solver.

use backtrack_core::Cell;

use crate::RatMaze;

/// The rule that a marked grid breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The answer is not the shape of the maze.
    #[error("the answer must have the maze's shape: {rows} by {cols}")]
    WrongShape {
        /// The rows of the maze.
        rows: usize,
        /// Its columns.
        cols: usize,
    },
    /// A cell holds neither 0 nor 1.
    #[error("the cell {0:?} holds {1}, which is neither 0 nor 1")]
    NotAMark(Cell, u8),
    /// A wall is marked.
    #[error("the route goes through the wall at {0:?}")]
    Wall(Cell),
    /// The top left cell is not marked.
    #[error("the top left cell is not marked, but the route starts there")]
    NoStart,
    /// The marks lead this far by steps right and down, and no farther.
    #[error("the route stops at {0:?}: no cell to its right or below is marked")]
    Stops(Cell),
    /// The marks hold a whole route, and this cell besides.
    #[error("the cell {0:?} is marked, but the route does not need it")]
    Stray(Cell),
}

impl RatMaze {
    /// Checks that `marks` has 1 on exactly the cells of a route, and names a rule that it breaks.
    pub fn verify(&self, marks: &[Vec<u8>]) -> Result<(), Violation> {
        let (rows, cols) = (self.open.rows(), self.open.cols());
        if marks.len() != rows || marks.iter().any(|row| row.len() != cols) {
            return Err(Violation::WrongShape { rows, cols });
        }
        // Each marked cell that marks lead to from the start, in reading order.
        let mut joined: Vec<Cell> = Vec::new();
        let mut marked = Vec::new();
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            match marks[row][col] {
                0 => continue,
                1 if self.open[(row, col)] => marked.push((row, col)),
                1 => return Err(Violation::Wall((row, col))),
                other => return Err(Violation::NotAMark((row, col), other)),
            }
            if (row, col) == (0, 0) || way_in(&joined, (row, col)).is_some() {
                joined.push((row, col));
            }
        }
        let &farthest = joined.last().ok_or(Violation::NoStart)?;
        if farthest != self.exit() {
            return Err(Violation::Stops(farthest));
        }
        let mut route = std::iter::successors(Some(farthest), |&cell| way_in(&joined, cell));
        let stray = marked.into_iter().rev().find(|&cell| route.next() != Some(cell));
        stray.map_or(Ok(()), |cell| Err(Violation::Stray(cell)))
    }
}

/// The cell to the left of this one or above it, if that is among the sorted `cells`.
fn way_in(cells: &[Cell], (row, col): Cell) -> Option<Cell> {
    let before = [(row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)];
    before.into_iter().find(|cell| cells.binary_search(cell).is_ok())
}
