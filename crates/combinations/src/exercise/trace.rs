//! The search, drawn on the items: those taken, those passed over, and those still open.

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use crate::{Combinations, Selection};

pub fn search(puzzle: &Combinations<i32>, tracer: &mut Tracer) -> Traced {
    let scene = Scene::<Selection<i32>> {
        label: &|_, position| format!("take {}", puzzle.items()[position]),
        draw: &|state, refused| {
            let newest = state.taken().last().copied();
            let mark = |position| match Some(position) {
                at if at == refused => Mark::Wrong,
                at if at == newest => Mark::Current,
                _ if state.taken().contains(&position) => Mark::Chosen,
                at if at < newest => Mark::Spent,
                _ => Mark::Plain,
            };
            Picture::lists([("items", Item::row(puzzle.items(), mark))])
        },
        stuck: "too few items remain",
    };
    tracer.search(puzzle.problem(), Until::Exhausted, scene)
}
