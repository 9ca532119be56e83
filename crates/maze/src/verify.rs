//! The rules, checked by code that shares nothing with any solver.

use backtrack_core::{Cell, Grid};

use crate::{Maze, Moves};

/// The rule that a path breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The path has no cells.
    #[error("the path is empty, but a path includes the start and the goal")]
    Empty,
    /// The path begins on this cell, which is not the start.
    #[error("the path begins at {0:?}, which is not the start")]
    WrongStart(Cell),
    /// The path ends on this cell, which is not the goal.
    #[error("the path ends at {0:?}, which is not the goal")]
    WrongEnd(Cell),
    /// A cell does not exist.
    #[error("the cell {0:?} is off the grid")]
    OffGrid(Cell),
    /// A cell is a wall.
    #[error("the path goes through the wall at {0:?}")]
    Wall(Cell),
    /// A cell appears twice.
    #[error("the path visits {0:?} twice")]
    Repeated(Cell),
    /// Consecutive cells do not touch.
    #[error("the path jumps from {0:?} to {1:?}, which are not neighbours")]
    Jump(Cell, Cell),
    /// Consecutive cells touch only at a corner, and only straight moves are allowed.
    #[error("the step from {0:?} to {1:?} is diagonal, and diagonal steps are not allowed")]
    Diagonal(Cell, Cell),
}

impl Maze {
    /// Checks a path, and names the first rule that it breaks. It does not judge the length.
    pub fn verify(&self, path: &[Cell]) -> Result<(), Violation> {
        let mut last = *path.first().ok_or(Violation::Empty)?;
        if last != self.start {
            return Err(Violation::WrongStart(last));
        }
        let mut visited = Grid::from_fn(self.open.rows(), self.open.cols(), |_| false);
        for &cell in path {
            if !*self.open.get(cell).ok_or(Violation::OffGrid(cell))? {
                return Err(Violation::Wall(cell));
            }
            if std::mem::replace(&mut visited[cell], true) {
                return Err(Violation::Repeated(cell));
            }
            match (cell.0.abs_diff(last.0), cell.1.abs_diff(last.1)) {
                (2.., _) | (_, 2..) => return Err(Violation::Jump(last, cell)),
                (1, 1) if self.moves == Moves::Straight => {
                    return Err(Violation::Diagonal(last, cell));
                }
                _ => last = cell,
            }
        }
        if last == self.goal { Ok(()) } else { Err(Violation::WrongEnd(last)) }
    }
}
