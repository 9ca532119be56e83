//! The two tasks, and how their answers are judged.

use backtrack_core::{Budget, Search};
use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::Task;

use super::input::{Lettered, Wild, starry};
use super::{mistakes, trace};
use crate::{Split, Violation, Wildcard, reference};

pub fn matches() -> impl Oracle {
    Task::unique(|pair: &Wild| reference::matches(&pair.text, &pair.pattern))
        .with_limits(Wild::limits())
        .with_work(work_of_matches)
        .with_scale(large_inputs_of_matches)
        .with_beyond(|rng| Some(Wild::chained(rng)))
        .with_diagnosis(|pair, _, got| mistakes::behind_match(pair, *got))
        .with_drawing(drawing_of_matches)
        .with_trace(trace::matches)
        .with_library(|pair, _| Ok(Wildcard::new(&pair.pattern)?.matches(&pair.text)))
}

fn work_of_matches(pair: &Wild, _: usize) -> usize {
    let stars = pair.pattern.matches('*').count();
    work::choices(pair.lengths().0 + stars, stars) / 8
}

fn large_inputs_of_matches(rng: &mut SeededRng) -> Vec<Wild> {
    let middles = [("x*y", "yx"), ("x*y", "xy"), ("x?y", "xy"), ("x?y", "xéy")];
    middles.map(|(wanted, found)| starry(wanted, found, rng)).into()
}

/// If the text matches, what each character of the pattern takes.
fn drawing_of_matches(pair: &Wild, _: &bool) -> Option<Picture> {
    let wildcard = Wildcard::new(&pair.pattern).ok()?;
    let mut search = Search::new(wildcard.problem(&pair.text));
    let taken = search.next_within(&Budget::unlimited().with_nodes(100_000)).ok()??;
    Some(Picture::lists([
        ("pattern", Item::row(pair.pattern.chars(), |_| Mark::Plain)),
        ("can take", Item::row(taken, |_| Mark::Plain)),
    ]))
}

pub fn bind() -> impl Oracle {
    Task::any_valid(
        |pair: &Lettered| reference::bind(&pair.text, &pair.pattern),
        |pair, pieces| Split::new(&pair.text, &pair.pattern).verify(pieces),
    )
    .with_limits(Lettered::limits())
    .with_work(work_of_bind)
    .with_diagnosis(|pair, _, got| mistakes::behind_split(pair, got.as_deref()))
    .with_drawing(drawing_of_bind)
    .with_alternatives(answers_to_bind)
    .with_trace(trace::bind)
    .with_library(|pair, budget| {
        Ok(Split::new(&pair.text, &pair.pattern).first(budget)?.map(owned))
    })
}

fn work_of_bind(pair: &Lettered, _: usize) -> usize {
    let (text, pattern) = pair.lengths();
    work::choices(text, pattern.min(text / 2)) / 2
}

fn drawing_of_bind(pair: &Lettered, got: &Option<Vec<String>>) -> Option<Picture> {
    let pieces = got.as_ref()?;
    let guilty = match Split::new(&pair.text, &pair.pattern).verify(pieces) {
        Err(Violation::Empty(piece) | Violation::NotInText(piece)) => vec![piece],
        Err(Violation::Differ(first, second)) => vec![first, second],
        _ => Vec::new(),
    };
    let mark = |piece| if guilty.contains(&piece) { Mark::Wrong } else { Mark::Plain };
    Some(Picture::lists([
        ("pattern", Item::row(pair.pattern.chars(), |_| Mark::Plain)),
        ("your pieces", Item::row(pieces, mark)),
    ]))
}

fn answers_to_bind(pair: &Lettered) -> Option<Vec<Vec<String>>> {
    let split = Split::new(&pair.text, &pair.pattern);
    Some(split.all().map(owned).collect())
}

fn owned(pieces: Vec<&str>) -> Vec<String> {
    pieces.into_iter().map(String::from).collect()
}
