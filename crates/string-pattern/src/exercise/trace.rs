//! Both searches, drawn as the pattern above the piece of text that each of its characters has.

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Scene, Traced, Tracer, Until};

use super::input::{Lettered, Pair, Wild};
use crate::{Alignment, Pieces, Split, Wildcard};

pub fn matches(pair: &Wild, tracer: &mut Tracer) -> Traced {
    let wildcard = Wildcard::new(&pair.pattern).expect("the input was checked");
    let scene = Scene::<Alignment> {
        label: &|state, piece| label(pair, state.taken(), piece),
        draw: &|state, refused| draw(pair, state.taken(), refused),
        stuck: "the next character does not fit",
    };
    tracer.search(wildcard.problem(&pair.text), Until::First, scene)
}

pub fn bind(pair: &Lettered, tracer: &mut Tracer) -> Traced {
    let split = Split::new(&pair.text, &pair.pattern);
    let scene = Scene::<Pieces> {
        label: &|state, piece| label(pair, state.pieces(), piece),
        draw: &|state, refused| draw(pair, state.pieces(), refused),
        stuck: "no piece fits the next letter",
    };
    tracer.search(split.problem(), Until::First, scene)
}

fn label<const WILD: bool>(pair: &Pair<WILD>, pieces: &[&str], next: &str) -> String {
    format!("{} takes {next:?}", pair.pattern.chars().nth(pieces.len()).unwrap_or_default())
}

fn draw<const WILD: bool>(pair: &Pair<WILD>, pieces: &[&str], refused: Option<&str>) -> Picture {
    let rest = &pair.text[pieces.iter().map(|piece| piece.len()).sum()..];
    let mark = |place| if place < pieces.len() { Mark::Chosen } else { Mark::Plain };
    Picture::lists([
        ("pattern", Item::row(pair.pattern.chars(), mark)),
        ("pieces", Item::trail(pieces.iter().copied(), refused)),
        ("text left", Item::row(rest.chars(), |_| Mark::Plain)),
    ])
}
