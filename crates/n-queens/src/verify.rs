//! The rules, checked by code that shares nothing with any solver.

use backtrack_core::Cell;

use crate::Board;

/// The rule that a placement breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// There is not one queen a row.
    #[error("the placement has length {queens}, but the board has {rows} rows")]
    WrongLength {
        /// The length of the placement.
        queens: usize,
        /// The size of the board.
        rows: usize,
    },
    /// A queen's column does not exist.
    #[error("the queen on {0:?} is off the board")]
    OffBoard(Cell),
    /// A queen stands on a blocked square.
    #[error("the queen on {0:?} stands on a blocked square")]
    Blocked(Cell),
    /// Two queens attack each other along a column.
    #[error("the queens on {0:?} and {1:?} share a column")]
    SameColumn(Cell, Cell),
    /// Two queens attack each other along a diagonal.
    #[error("the queens on {0:?} and {1:?} share a diagonal")]
    SameDiagonal(Cell, Cell),
}

impl Board {
    /// Checks a placement, and names the first rule that it breaks.
    pub fn verify(&self, placement: &[usize]) -> Result<(), Violation> {
        let n = self.size();
        if placement.len() != n {
            return Err(Violation::WrongLength { queens: placement.len(), rows: n });
        }
        for (row, &col) in placement.iter().enumerate() {
            let queen = (row, col);
            if col >= n {
                return Err(Violation::OffBoard(queen));
            }
            if self.allowed[row] & (1 << col) == 0 {
                return Err(Violation::Blocked(queen));
            }
            for above in placement[..row].iter().copied().enumerate() {
                if above.1 == col {
                    return Err(Violation::SameColumn(above, queen));
                }
                if above.1.abs_diff(col) == row - above.0 {
                    return Err(Violation::SameDiagonal(above, queen));
                }
            }
        }
        Ok(())
    }
}
