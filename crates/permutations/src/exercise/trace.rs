//! The search, drawn as the row so far above the items that are left.

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use crate::{Arrangement, Permutations};

pub fn search(puzzle: &Permutations<i32>, tracer: &mut Tracer) -> Traced {
    let scene = Scene::<Arrangement<i32>> {
        label: &|_, value| format!("place {}", puzzle.values()[value]),
        draw: &|state, refused| {
            let row = Item::trail(state.placed(), refused.map(|value| &puzzle.values()[value]));
            Picture::lists([("row", row), ("unused", Item::row(state.unused(), |_| Mark::Plain))])
        },
        stuck: "nothing is left to place",
    };
    tracer.search(puzzle.problem(), Until::Exhausted, scene)
}
