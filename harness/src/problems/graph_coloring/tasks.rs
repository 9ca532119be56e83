//! The three tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_graph_coloring::{Violation, reference};

use super::input::{Puzzle, larger, strip};
use super::mistakes::{behind_all, behind_invalid, behind_none};
use super::{MAX_ASSIGNMENTS, MAX_K, MAX_LISTED, MAX_VERTICES, SCALE_VERTICES, trace};
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Input, Limit, Task, listed, rules, work};
use crate::trace::{Traced, Tracer, Until};

type Coloring = Vec<usize>;

pub struct Color;

impl Task for Color {
    const NAME: &str = "color";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Coloring>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::color(&puzzle.graph, puzzle.k)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.map().first(budget)?)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |coloring| puzzle.map().verify(coloring))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::First, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        vec![
            Limit::new("there are at most {} vertices", MAX_VERTICES, |puzzle| puzzle.graph.len()),
            Limit::new("`k` is at most {}", MAX_K, |puzzle| puzzle.k),
            Limit::new(
                "`k` to the power of the number of vertices is at most {}",
                MAX_ASSIGNMENTS,
                Puzzle::assignments,
            ),
        ]
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        work::filtering(2 * puzzle.assignments()) + 10 * puzzle.graph.len()
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        let gate = strip(SCALE_VERTICES / 2, 3, true, dice);
        let kinds = [(3, true), (3, false), (4, false), (5, false)];
        [gate]
            .into_iter()
            .chain(kinds.map(|(k, hopeless)| strip(SCALE_VERTICES, k, hopeless, dice)))
            .collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        larger(dice)
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        if got.is_some() { behind_invalid(puzzle, got.as_slice()) } else { behind_none(puzzle) }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        draw_first_wrong(puzzle, got.as_slice())
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        (puzzle.colorings(MAX_LISTED) <= MAX_LISTED)
            .then(|| FindAll::reference(puzzle).into_iter().map(Some).collect())
    }
}

pub struct FindAll;

impl Task for FindAll {
    const NAME: &str = "find_all";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Puzzle;
    type Answer = Vec<Coloring>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::find_all(&puzzle.graph, puzzle.k)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Self::Answer> {
        listed(puzzle.map().all(), budget)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::all_valid(expected, got, |coloring| puzzle.map().verify(coloring))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        let few = Limit::new("there are at most {} colourings", MAX_LISTED, |puzzle: &Puzzle| {
            puzzle.colorings(MAX_LISTED)
        });
        Color::limits().into_iter().chain([few]).collect()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        Color::work(puzzle, most) + 12 * puzzle.colorings(most / 12)
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        behind_invalid(puzzle, got)
            .or_else(|| behind_all(puzzle, &|found| rules::same_entries(found, got)))
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        draw_first_wrong(puzzle, got)
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle;
    type Answer = u64;

    fn reference(puzzle: &Puzzle) -> u64 {
        reference::count(&puzzle.graph, puzzle.k)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<u64> {
        Ok(puzzle.map().count(budget)?.try_into()?)
    }

    fn judge(_: &Puzzle, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        Color::limits()
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        Color::work(puzzle, most) + 5 * puzzle.colorings(most / 5)
    }

    fn diagnose(puzzle: &Puzzle, _: &u64, got: &u64) -> Option<&'static str> {
        behind_all(puzzle, &|found| found.len() as u64 == *got)
    }
}

/// The least colouring that breaks a rule, which is the one that the reason names, with the guilty
/// edge or vertex marked. If all are valid, the bare graph.
fn draw_first_wrong(puzzle: &Puzzle, colorings: &[Coloring]) -> Option<Picture> {
    let map = puzzle.map();
    let Some(colors) = colorings.iter().filter(|one| map.verify(one).is_err()).min() else {
        return puzzle.draw();
    };
    let vertex = |v| {
        colors
            .get(v)
            .filter(|&&color| color < puzzle.k)
            .map_or(Mark::Wrong, |&color| Mark::Colour(color))
    };
    let clash = map.verify(colors).err();
    let is_guilty = |u, v| matches!(clash, Some(Violation::Clash { edge, .. }) if edge == (u, v));
    Some(puzzle.painted(&vertex, &|u, v| if is_guilty(u, v) { Mark::Wrong } else { Mark::Plain }))
}
