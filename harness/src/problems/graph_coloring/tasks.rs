//! The three tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_graph_coloring::{Violation, reference};

use super::input::{Puzzle, strip};
use super::mistakes::{behind_all, behind_invalid, behind_none};
use super::trace;
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Input, Task, rules};
use crate::trace::{Traced, Tracer, Until};

type Coloring = Vec<usize>;

/// The most colourings that a solver must list, and must count.
const MAX_LISTED: usize = 200;
const MAX_COUNTED: usize = 800;

pub struct Color;

impl Task for Color {
    const NAME: &str = "color";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Coloring>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::color(&puzzle.graph, puzzle.k)
    }

    fn library(puzzle: &Puzzle) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.map().first(&Budget::unlimited())?)
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::any_valid(expected, got, |coloring| puzzle.map().verify(coloring))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::First, tracer)
    }

    fn is_fair(puzzle: &Puzzle) -> bool {
        puzzle.has_a_small_tree()
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        [(3, true), (3, false), (4, false), (5, false)]
            .map(|(k, hopeless)| strip(k, hopeless, dice))
            .into()
    }

    fn diagnose(puzzle: &Puzzle, _: &Self::Answer, got: &Self::Answer) -> Option<&'static str> {
        if got.is_some() { behind_invalid(puzzle, got.as_slice()) } else { behind_none(puzzle) }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        draw_first_wrong(puzzle, got.as_slice())
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        FindAll::is_fair(puzzle).then(|| FindAll::reference(puzzle).into_iter().map(Some).collect())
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

    fn library(puzzle: &Puzzle) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.map().all().collect())
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        rules::all_valid(expected, got, |coloring| puzzle.map().verify(coloring))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn is_fair(puzzle: &Puzzle) -> bool {
        puzzle.has_at_most(MAX_LISTED)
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

    fn library(puzzle: &Puzzle) -> anyhow::Result<u64> {
        Ok(puzzle.map().count(&Budget::unlimited())?.try_into()?)
    }

    fn judge(_: &Puzzle, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn is_fair(puzzle: &Puzzle) -> bool {
        puzzle.has_at_most(MAX_COUNTED)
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
