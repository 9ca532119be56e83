//! Every game from a position, on the engine.

use backtrack_core::{Bits, Problem, Status};

use crate::Position;

/// A game in progress.
#[derive(Debug, Clone)]
pub struct Playout {
    position: Position,
    moves: Vec<usize>,
}

/// One way to play to the end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// The cells played, in order.
    pub moves: Vec<usize>,
    /// The finished board.
    pub end: Position,
}

impl Playout {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, moves: Vec::new() }
    }

    /// The board after the moves made so far.
    pub fn position(&self) -> Position {
        self.position
    }
}

impl Problem for Playout {
    type Choice = usize;
    type Choices = Bits;
    type Solution = Game;

    fn status(&self) -> Status {
        Status::solved_if(self.position.is_over())
    }

    fn choices(&self) -> Bits {
        self.position.moves()
    }

    fn choose(&mut self, cell: usize) {
        self.position = self.position.after(cell);
        self.moves.push(cell);
    }

    fn undo(&mut self, cell: usize) {
        let Position { mover, waiter } = self.position;
        self.position = Position { mover: waiter ^ 1 << cell, waiter: mover };
        self.moves.pop();
    }

    fn solution(&self) -> Game {
        Game { moves: self.moves.clone(), end: self.position }
    }
}
