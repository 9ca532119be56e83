//! Both searches: a word growing from its rack, and a trail growing on its board.

use backtrack_core::Problem;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::board::{Hunt, draw_trail};
use super::rack::Letters;
use crate::{Spelling, Trail, WordList};

pub fn words(input: &Letters, tracer: &mut Tracer) -> Traced {
    let rack = input.rack();
    let scene = Scene::<Spelling> {
        label: &|state, letter| {
            format!("{:?}", String::from_iter(state.word().chain([rack.letters()[letter]])))
        },
        draw: &|state, refused| {
            Picture::lists([
                ("pattern", Item::row(input.pattern.chars(), |_| Mark::Plain)),
                ("word", Item::trail(state.word(), refused.map(|letter| rack.letters()[letter]))),
                ("unused", Item::row(state.unused(), |_| Mark::Plain)),
            ])
        },
        stuck: "no letter fits next",
    };
    tracer.search(rack.problem(), Until::Exhausted, scene)
}

pub fn on_board(hunt: &Hunt, tracer: &mut Tracer) -> Traced {
    let (grid, board, list) = (hunt.grid(), hunt.library(), WordList::new(&hunt.dictionary));
    let scene = Scene::<Trail> {
        label: &|trail, next| {
            let word: String =
                trail.cells().iter().chain([&next]).map(|&cell| grid[cell]).collect();
            format!("{word:?} on {next:?}")
        },
        draw: &|trail, refused| draw_trail(&grid, trail.cells(), refused),
        stuck: "no neighbour leads to a new word",
    };
    let word = |trail: &Trail| format!("{:?}", trail.solution().word);
    tracer.search_listing(board.problem(&list), Until::Exhausted, scene, &word)
}
