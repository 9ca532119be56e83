//! The knight's search, with the step numbers on the board.

use backtrack_core::Cell;
use backtrack_model::picture::Mark;
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::{Puzzle, draw_tour};
use crate::Knight;

pub fn search(puzzle: &Puzzle, until: Until, tracer: &mut Tracer) -> Traced {
    let board = puzzle.board();
    let draw =
        |knight: &Knight, _: Option<Cell>| {
            let path = knight.path();
            draw_tour(&board, path, |at| {
                if path.last() == Some(&at) { Mark::Current } else { Mark::Chosen }
            })
        };
    let label = |_: &Knight, square: Cell| format!("jump to {square:?}");
    tracer.search(
        board.problem(),
        until,
        Scene { label: &label, draw: &draw, stuck: "the knight has no jump left" },
    )
}
