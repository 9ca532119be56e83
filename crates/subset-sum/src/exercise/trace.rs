//! The search, drawn on the items, with what the undecided ones must still add up to.

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::Puzzle;
use crate::{Decision, Picks};

pub fn search(puzzle: &Puzzle, until: Until, tracer: &mut Tracer) -> Traced {
    let (library, items) = (puzzle.library(), &puzzle.items);
    let scene = Scene::<Picks> {
        label: &|picks, decision| match decision {
            Decision::Take(at) => {
                format!("take {}, need {}", items[at], picks.missing() - items[at])
            }
            Decision::Leave(at) => format!("leave {}, need {}", items[at], picks.missing()),
        },
        draw: &|picks, _| {
            let mark = |position| match picks.taken().contains(&position) {
                true if position + 1 == picks.decided() => Mark::Current,
                true => Mark::Chosen,
                false if position < picks.decided() => Mark::Spent,
                false => Mark::Plain,
            };
            let missing = Item::new(picks.missing(), Mark::Plain);
            Picture::lists([("items", Item::row(items, mark)), ("need", vec![missing])])
        },
        stuck: "no item is left",
    };
    tracer.search(library.problem(), until, scene)
}
