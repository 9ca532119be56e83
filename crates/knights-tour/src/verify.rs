//! The rules, checked by code that shares nothing with any solver.

use backtrack_core::Cell;

use crate::Board;

/// The rule that a tour breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The tour begins elsewhere.
    #[error("the tour begins on {found:?}, but the start is {start:?}")]
    WrongStart {
        /// The first square of the tour.
        found: Cell,
        /// The start that was asked for.
        start: Cell,
    },
    /// A square does not exist.
    #[error("the square {0:?} is off the board")]
    OffBoard(Cell),
    /// The knight lands on a blocked square.
    #[error("the knight lands on the blocked square {0:?}")]
    Blocked(Cell),
    /// The knight lands on a square again.
    #[error("the square {0:?} is visited twice")]
    Repeated(Cell),
    /// A step is not two squares one way and one the other.
    #[error("from {0:?} to {1:?} is not a knight's move")]
    NotAJump(Cell, Cell),
    /// This is the first open square that the tour leaves out.
    #[error("the square {0:?} is never visited")]
    Missed(Cell),
    /// A closed tour was asked for.
    #[error("the tour ends on {0:?}, from where no new jump leads back to {1:?}")]
    NotClosed(Cell, Cell),
}

impl Board {
    /// Checks a tour in linear time, and names the first rule that it breaks.
    pub fn verify(&self, tour: &[Cell]) -> Result<(), Violation> {
        if let Some((&found, start)) = tour.first().zip(self.start)
            && found != start
        {
            return Err(Violation::WrongStart { found, start });
        }
        let mut unvisited = self.open.clone();
        for (step, &square) in tour.iter().enumerate() {
            if !*self.open.get(square).ok_or(Violation::OffBoard(square))? {
                return Err(Violation::Blocked(square));
            }
            if !std::mem::take(&mut unvisited[square]) {
                return Err(Violation::Repeated(square));
            }
            if step > 0 && !is_jump(tour[step - 1], square) {
                return Err(Violation::NotAJump(tour[step - 1], square));
            }
        }
        if let Some(at) = unvisited.values().iter().position(|&missed| missed) {
            return Err(Violation::Missed((at / self.open.cols(), at % self.open.cols())));
        }
        let (first, last) = (tour[0], tour[tour.len() - 1]);
        if self.closed && (tour.len() < 3 || !is_jump(last, first)) {
            return Err(Violation::NotClosed(last, first));
        }
        Ok(())
    }
}

fn is_jump(from: Cell, to: Cell) -> bool {
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (1, 2) | (2, 1))
}
