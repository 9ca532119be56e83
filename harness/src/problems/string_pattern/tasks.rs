//! The two tasks, and how their answers are judged.

use backtrack_core::{Budget, Search};
use backtrack_string_pattern::{Split, Violation, Wildcard, reference};

use super::input::{Lettered, Wild, starry};
use super::{mistakes, trace};
use crate::picture::{Item, Mark, Picture};
use crate::task::{Answers, Dice, Limit, Task, rules, work};
use crate::trace::{Traced, Tracer};

pub struct Matches;

impl Task for Matches {
    const NAME: &str = "matches";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Wild;
    type Answer = bool;

    fn reference(pair: &Wild) -> bool {
        reference::matches(&pair.text, &pair.pattern)
    }

    fn library(pair: &Wild, _: &Budget) -> anyhow::Result<bool> {
        Ok(Wildcard::new(&pair.pattern)?.matches(&pair.text))
    }

    fn trace(pair: &Wild, tracer: &mut Tracer) -> Traced {
        trace::matches(pair, tracer)
    }

    fn judge(_: &Wild, expected: &bool, got: &bool) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn limits() -> Vec<Limit<Wild>> {
        Wild::limits()
    }

    fn work(pair: &Wild, _: usize) -> usize {
        let stars = pair.pattern.matches('*').count();
        work::choices(pair.lengths().0 + stars, stars) / 8
    }

    fn scale(dice: &mut Dice) -> Vec<Wild> {
        let middles = [("x*y", "yx"), ("x*y", "xy"), ("x?y", "xy"), ("x?y", "xéy")];
        middles.map(|(wanted, found)| starry(wanted, found, dice)).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Wild> {
        Some(Wild::chained(dice))
    }

    fn diagnose(pair: &Wild, _: &bool, got: &bool) -> Option<&'static str> {
        mistakes::behind_match(pair, *got)
    }

    /// If the text matches, what each character of the pattern takes.
    fn draw(pair: &Wild, _: &bool) -> Option<Picture> {
        let wildcard = Wildcard::new(&pair.pattern).ok()?;
        let mut search = Search::new(wildcard.problem(&pair.text));
        let taken = search.next_within(&Budget::unlimited().with_nodes(100_000)).ok()??;
        Some(Picture::lists([
            ("pattern", Item::row(pair.pattern.chars(), |_| Mark::Plain)),
            ("can take", Item::row(taken, |_| Mark::Plain)),
        ]))
    }
}

pub struct Bind;

impl Task for Bind {
    const NAME: &str = "bind";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Lettered;
    type Answer = Option<Vec<String>>;

    fn reference(pair: &Lettered) -> Self::Answer {
        reference::bind(&pair.text, &pair.pattern)
    }

    fn library(pair: &Lettered, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(Split::new(&pair.text, &pair.pattern).first(budget)?.map(owned))
    }

    fn trace(pair: &Lettered, tracer: &mut Tracer) -> Traced {
        trace::bind(pair, tracer)
    }

    fn judge(pair: &Lettered, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |pieces| {
            Split::new(&pair.text, &pair.pattern).verify(pieces)
        })
    }

    fn limits() -> Vec<Limit<Lettered>> {
        Lettered::limits()
    }

    fn work(pair: &Lettered, _: usize) -> usize {
        let (text, pattern) = pair.lengths();
        work::choices(text, pattern.min(text / 2)) / 2
    }

    fn diagnose(pair: &Lettered, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        mistakes::behind_split(pair, got.as_deref())
    }

    fn draw(pair: &Lettered, got: &Self::Answer) -> Option<Picture> {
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

    fn alternatives(pair: &Lettered) -> Option<Vec<Self::Answer>> {
        let split = Split::new(&pair.text, &pair.pattern);
        Some(split.all().map(|pieces| Some(owned(pieces))).collect())
    }
}

fn owned(pieces: Vec<&str>) -> Vec<String> {
    pieces.into_iter().map(String::from).collect()
}
