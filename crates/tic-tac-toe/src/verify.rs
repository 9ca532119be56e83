//! The rules, checked by code that shares nothing with any solver.

use std::fmt;

use crate::{Player, Position};

/// Why an answer is not a best move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// No move was given, but the game goes on.
    #[error("the game is not over, so {0} has a move to make")]
    NoMove(Player),
    /// A move was given, but the game is over.
    #[error("the game is over, so cell {0} cannot be played")]
    GameOver(usize),
    /// The cell does not exist.
    #[error("there is no cell {0}: they are numbered 0 to 8")]
    OffBoard(usize),
    /// The cell already holds a mark.
    #[error("cell {0} is already taken")]
    Taken(usize),
    /// The move is legal, but gives something away.
    #[error("{player} can force {before}, but after playing cell {cell} only {after}")]
    Blunder {
        /// Who moves.
        player: Player,
        /// The move.
        cell: usize,
        /// What the best move gets.
        before: Prospect,
        /// What this one gets.
        after: Prospect,
    },
}

/// What a player can force, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    /// The opponent can win.
    Loss,
    /// Neither can win.
    Draw,
    /// The player can win.
    Win,
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Loss => "a loss",
            Self::Draw => "a draw",
            Self::Win => "a win",
        })
    }
}

impl Position {
    /// Checks that `answer` is a move that keeps the value, or `None` for a finished game.
    pub fn verify(self, answer: Option<usize>) -> Result<(), Violation> {
        let board = Marks(std::array::from_fn(|cell| {
            (self.mover >> cell & 1) as i8 - (self.waiter >> cell & 1) as i8
        }));
        let (player, over) = (self.turn(), board.ending().is_some());
        match answer {
            None if over => Ok(()),
            None => Err(Violation::NoMove(player)),
            Some(cell) if over => Err(Violation::GameOver(cell)),
            Some(cell) if cell >= 9 => Err(Violation::OffBoard(cell)),
            Some(cell) if board.0[cell] != 0 => Err(Violation::Taken(cell)),
            Some(cell) => match (board.prospect(), board.prospect_after(cell)) {
                (before, after) if before == after => Ok(()),
                (before, after) => Err(Violation::Blunder { player, cell, before, after }),
            },
        }
    }
}

/// 1 for a mark of the player to move, -1 for the opponent's, and 0 for an empty cell.
struct Marks([i8; 9]);

impl Marks {
    fn ending(&self) -> Option<Prospect> {
        let lost = |first: usize, step: usize| (0..3).all(|i| self.0[first + i * step] == -1);
        if (0..3).any(|i| lost(3 * i, 1) || lost(i, 3)) || lost(0, 4) || lost(2, 2) {
            return Some(Prospect::Loss);
        }
        (!self.0.contains(&0)).then_some(Prospect::Draw)
    }

    fn prospect(&self) -> Prospect {
        self.ending().unwrap_or_else(|| {
            let mut best = Prospect::Loss;
            for cell in 0..9 {
                if self.0[cell] == 0 && best != Prospect::Win {
                    best = best.max(self.prospect_after(cell));
                }
            }
            best
        })
    }

    fn prospect_after(&self, cell: usize) -> Prospect {
        let mut for_opponent = Self(self.0.map(|mark| -mark));
        for_opponent.0[cell] = -1;
        match for_opponent.prospect() {
            Prospect::Loss => Prospect::Win,
            Prospect::Draw => Prospect::Draw,
            Prospect::Win => Prospect::Loss,
        }
    }
}
