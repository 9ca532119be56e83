//! The search, drawn with every square that the queens attack.

use backtrack_core::Cell;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::Puzzle;

pub fn search(puzzle: &Puzzle, until: Until, tracer: &mut Tracer) -> Traced {
    let board = puzzle.board();
    tracer.search(
        board.problem(),
        until,
        Scene {
            label: &|_, square| format!("queen on {square:?}"),
            draw: &|queens, _| draw(puzzle, queens.placed()),
            stuck: "a row has no open square",
        },
    )
}

fn draw(puzzle: &Puzzle, queens: &[Cell]) -> Picture {
    let attacks = |(a, b): Cell, (c, d): Cell| a == c || b == d || a.abs_diff(c) == b.abs_diff(d);
    Picture::grid(puzzle.n, puzzle.n, |square| match square {
        _ if queens.last() == Some(&square) => Item::new("Q", Mark::Current),
        _ if queens.contains(&square) => Item::new("Q", Mark::Chosen),
        _ if puzzle.blocked.contains(&square) => Item::wall(),
        _ if queens.iter().any(|&queen| attacks(queen, square)) => Item::new("", Mark::Spent),
        _ => Item::default(),
    })
}
