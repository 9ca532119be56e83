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
        check(placement, |square| self.is_blocked(square))
    }
}

/// Checks a placement on a board of its own size with no blocked square, in linear time.
pub fn verify_unblocked(placement: &[usize]) -> Result<(), Violation> {
    check(placement, |_| false)
}

fn check(placement: &[usize], is_blocked: impl Fn(Cell) -> bool) -> Result<(), Violation> {
    let n = placement.len();
    // The columns, then the diagonals of each direction.
    let lines = |(row, col): Cell| [col, n + row + col, 4 * n + row - col];
    let mut taken = vec![false; 5 * n];
    for queen in placement.iter().copied().enumerate() {
        if queen.1 >= n {
            return Err(Violation::OffBoard(queen));
        }
        if is_blocked(queen) {
            return Err(Violation::Blocked(queen));
        }
        if lines(queen).into_iter().any(|line| std::mem::replace(&mut taken[line], true)) {
            let attacks = |&other: &Cell| lines(other).iter().any(|at| lines(queen).contains(at));
            let above = placement.iter().copied().enumerate().find(attacks).unwrap_or(queen);
            let rule =
                if above.1 == queen.1 { Violation::SameColumn } else { Violation::SameDiagonal };
            return Err(rule(above, queen));
        }
    }
    Ok(())
}
