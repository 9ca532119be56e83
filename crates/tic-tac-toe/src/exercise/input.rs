//! Boards. There are so few that every one is tried, and none is drawn at random.

use backtrack_model::inputs::work;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Value};
use proptest::prelude::BoxedStrategy;
use serde::{Deserialize, Serialize};

use crate::Position;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub board: String,
}

impl Input for Board {
    fn check(&self) -> Result<(), String> {
        Position::new(&self.board).map(drop).map_err(|error| error.to_string())
    }

    /// The fuller a board, the smaller its recursion.
    fn small() -> Vec<Self> {
        Position::EMPTY.reachable().into_iter().rev().map(Self::from).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        Vec::new()
    }

    /// Every later board, since a mistake may show for one player only.
    fn simpler(&self) -> Vec<Self> {
        self.position().reachable().into_iter().skip(1).rev().map(Self::from).collect()
    }

    fn published(_: &str, _side: &Value) -> Self {
        Position::EMPTY.into()
    }

    fn draw(&self) -> Option<Picture> {
        Some(picture(self.position(), None))
    }
}

impl Board {
    /// Every game from here is played out.
    pub fn work(&self) -> usize {
        2 * work::orders(self.board.matches('.').count())
    }

    pub fn position(&self) -> Position {
        Position::new(&self.board).expect("the input was checked")
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { board: position.to_string() }
    }
}

/// The board, with one cell marked. If that cell is empty, the next move is drawn there.
pub fn picture(position: Position, marked: Option<(usize, Mark)>) -> Picture {
    let board = position.to_string();
    Picture::grid(3, 3, |(row, col)| {
        let cell = 3 * row + col;
        let mark = marked.filter(|&(marked, _)| marked == cell).map(|(_, mark)| mark);
        match (&board[cell..=cell], mark) {
            (".", None) => Item::default(),
            (".", Some(mark)) => Item::new(position.turn(), mark),
            (text, mark) => Item::new(text, mark.unwrap_or_default()),
        }
    })
}
