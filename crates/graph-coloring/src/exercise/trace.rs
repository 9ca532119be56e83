//! The search, drawn with the edge that stands in the way of each refused colour.

use backtrack_model::picture::{Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::Puzzle;
use crate::Coloring;

pub fn search(puzzle: &Puzzle, until: Until, tracer: &mut Tracer) -> Traced {
    let map = puzzle.map();
    tracer.search(
        map.problem(),
        until,
        Scene {
            label: &|_, (vertex, color)| format!("vertex {vertex} gets colour {color}"),
            draw: &|state, refused| draw(puzzle, state, refused),
            stuck: "a vertex has no colour left",
        },
    )
}

fn draw(puzzle: &Puzzle, state: &Coloring, refused: Option<(usize, usize)>) -> Picture {
    let color = |v: usize| {
        refused.filter(|&(vertex, _)| vertex == v).map(|(_, color)| color).or(state.colors()[v])
    };
    let edge =
        |u, v| if color(u).is_some() && color(u) == color(v) { Mark::Wrong } else { Mark::Plain };
    puzzle.painted(&|v| color(v).map_or(Mark::Plain, Mark::Colour), &edge)
}
