//! The search, drawn on the items: those taken, those passed over, and those still open.

use backtrack_combinations::{Combinations, Selection};

use crate::picture::{Item, Mark, Picture};
use crate::trace::{Scene, Traced, Tracer, Until};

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
