//! Perfect play at tic-tac-toe, and the size of its game tree.
//!
//! Cells are numbered 0 to 8, row by row, and X starts. A value is 1, 0 or -1 as X wins, draws or
//! loses when both play their best. No tree here has more than 549,946 nodes, so nothing needs a
//! budget.
//!
//! ```
//! use backtrack_tic_tac_toe::{Position, Pruning};
//!
//! let corner = Position::new("X........")?;
//! assert_eq!(corner.value(), 0);
//! assert!(corner.best_moves().eq([4]));
//! assert_eq!(
//!     corner.verify(Some(8)).unwrap_err().to_string(),
//!     "O can force a draw, but after playing cell 8 only a loss",
//! );
//!
//! assert_eq!(Position::EMPTY.count(), 255_168);
//! assert_eq!(Position::EMPTY.nodes(Pruning::None), 549_946);
//! assert_eq!(Position::EMPTY.nodes(Pruning::AlphaBeta), 16_811);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "exercise")]
pub mod exercise;
mod minimax;
pub mod reference;
mod search;
mod verify;

use std::fmt;

use backtrack_core::{Bits, Search};

pub use minimax::Pruning;
pub use search::{Game, Playout};
pub use verify::{Prospect, Violation};

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// One octal digit is one row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const ALL_CELLS: u16 = 0o777;

/// A board that legal play can reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// One bit for each mark of the player whose turn it is.
    mover: u16,
    /// The same for the player who has just moved.
    waiter: u16,
}

/// One side of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

/// Why a [`Position`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The text is not nine characters long.
    #[error("a board has 9 cells, but this one has {0}")]
    Length(usize),
    /// A character is not a mark.
    #[error("{0:?} is not X, O or a dot")]
    Mark(char),
    /// The players did not take turns.
    #[error("X starts and turns alternate, so a board cannot hold {0} X and {1} O")]
    Turns(u32, u32),
    /// A move was made after the game had ended.
    #[error("play went on after {0} had won")]
    AfterWin(Player),
}

impl Position {
    /// The board before the first move.
    pub const EMPTY: Self = Self { mover: 0, waiter: 0 };

    /// The position written as nine of `X`, `O` and `.`, row by row.
    pub fn new(board: &str) -> Result<Self, PositionError> {
        let length = board.chars().count();
        if length != 9 {
            return Err(PositionError::Length(length));
        }
        let (mut x, mut o) = (0u16, 0u16);
        for (cell, mark) in board.chars().enumerate() {
            match mark {
                'X' => x |= 1 << cell,
                'O' => o |= 1 << cell,
                '.' => {}
                _ => return Err(PositionError::Mark(mark)),
            }
        }
        let position = match x.count_ones().checked_sub(o.count_ones()) {
            Some(0) => Self { mover: x, waiter: o },
            Some(1) => Self { mover: o, waiter: x },
            _ => return Err(PositionError::Turns(x.count_ones(), o.count_ones())),
        };
        if has_line(position.mover) {
            return Err(PositionError::AfterWin(position.turn()));
        }
        Ok(position)
    }

    /// Who moves next, or would if the game were not over.
    #[inline]
    pub fn turn(self) -> Player {
        if self.mover.count_ones() == self.waiter.count_ones() { Player::X } else { Player::O }
    }

    /// Who has three in a line.
    #[inline]
    pub fn winner(self) -> Option<Player> {
        has_line(self.waiter).then(|| self.turn().opponent())
    }

    /// The cells that may be played: none once the game is over.
    #[inline]
    pub fn moves(self) -> Bits {
        Bits(if has_line(self.waiter) { 0 } else { self.empty().into() })
    }

    /// Whether someone has won or the board is full.
    #[inline]
    pub fn is_over(self) -> bool {
        self.moves().0 == 0
    }

    /// The position after a move, or `None` if the move is not legal.
    #[inline]
    pub fn play(self, cell: usize) -> Option<Self> {
        (cell < 9 && self.moves().0 >> cell & 1 == 1).then(|| self.after(cell))
    }

    /// This position and all that play can reach from it, each once, in order of the marks made.
    pub fn reachable(self) -> Vec<Self> {
        let (mut all, mut level) = (Vec::new(), vec![self]);
        while !level.is_empty() {
            all.extend(&level);
            level = level.iter().flat_map(|at| at.moves().map(|cell| at.after(cell))).collect();
            level.sort_unstable();
            level.dedup();
        }
        all
    }

    /// Playing on from here, as a problem for the engine.
    pub fn problem(self) -> Playout {
        Playout::new(self)
    }

    /// Every way to play to the end, lazily.
    pub fn all(self) -> Search<Playout> {
        Search::new(self.problem())
    }

    /// The number of ways to play to the end. A finished board has one.
    pub fn count(self) -> u64 {
        self.all().count() as u64
    }

    fn empty(self) -> u16 {
        ALL_CELLS ^ self.mover ^ self.waiter
    }

    fn after(self, cell: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << cell }
    }
}

impl Player {
    /// The other side.
    pub fn opponent(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The nine characters that [`Position::new`] reads.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..9).try_for_each(|cell| match (self.mover >> cell & 1, self.waiter >> cell & 1) {
            (1, _) => self.turn().fmt(f),
            (_, 1) => self.turn().opponent().fmt(f),
            _ => f.write_str("."),
        })
    }
}

#[inline]
fn has_line(marks: u16) -> bool {
    LINES.iter().any(|&line| line & !marks == 0)
}
