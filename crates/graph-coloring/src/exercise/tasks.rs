//! The three tasks, and how their answers are judged.

use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Input, Limit, Task, listed, rules};
use backtrack_model::trace::Until;

use super::input::{Puzzle, larger, strip};
use super::mistakes::{behind_all, behind_invalid, behind_none};
use super::{MAX_ASSIGNMENTS, MAX_K, MAX_LISTED, MAX_VERTICES, SCALE_VERTICES, trace};
use crate::{Violation, reference};

type Coloring = Vec<usize>;

pub fn color() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::color(&puzzle.graph, puzzle.k),
        |puzzle, coloring| puzzle.map().verify(coloring),
    )
    .with_limits(limits())
    .with_work(work_of)
    .with_scale(large_inputs_of_color)
    .with_beyond(larger)
    .with_diagnosis(|puzzle, _, got| {
        if got.is_some() { behind_invalid(puzzle, got.as_slice()) } else { behind_none(puzzle) }
    })
    .with_drawing(|puzzle, got| draw_first_wrong(puzzle, got.as_slice()))
    .with_alternatives(|puzzle| {
        (puzzle.colorings(MAX_LISTED) <= MAX_LISTED).then(|| model_find_all(puzzle))
    })
    .with_trace(|puzzle, tracer| trace::search(puzzle, Until::First, tracer))
    .with_library(|puzzle, budget| Ok(puzzle.map().first(budget)?))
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

fn work_of(puzzle: &Puzzle, _: usize) -> usize {
    work::filtering(2 * puzzle.assignments()) + 10 * puzzle.graph.len()
}

fn large_inputs_of_color(rng: &mut SeededRng) -> Vec<Puzzle> {
    let gate = strip(SCALE_VERTICES / 2, 3, true, rng);
    let kinds = [(3, true), (3, false), (4, false), (5, false)];
    [gate]
        .into_iter()
        .chain(kinds.map(|(k, hopeless)| strip(SCALE_VERTICES, k, hopeless, rng)))
        .collect()
}

pub fn find_all() -> impl Oracle {
    Task::any_order(model_find_all, |puzzle, coloring| puzzle.map().verify(coloring))
        .with_limits(limits_of_find_all())
        .with_work(|puzzle, most| work_of(puzzle, most) + 12 * puzzle.colorings(most / 12))
        .with_diagnosis(|puzzle, _, got| {
            behind_invalid(puzzle, got)
                .or_else(|| behind_all(puzzle, &|found| rules::same_entries(found, got)))
        })
        .with_drawing(|puzzle, got| draw_first_wrong(puzzle, got))
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| listed(puzzle.map().all(), budget))
}

fn model_find_all(puzzle: &Puzzle) -> Vec<Coloring> {
    reference::find_all(&puzzle.graph, puzzle.k)
}

fn limits_of_find_all() -> Vec<Limit<Puzzle>> {
    let few = Limit::new("there are at most {} colourings", MAX_LISTED, |puzzle: &Puzzle| {
        puzzle.colorings(MAX_LISTED)
    });
    limits().into_iter().chain([few]).collect()
}

pub fn count() -> impl Oracle {
    Task::unique(|puzzle: &Puzzle| reference::count(&puzzle.graph, puzzle.k))
        .with_limits(limits())
        .with_work(|puzzle, most| work_of(puzzle, most) + 5 * puzzle.colorings(most / 5))
        .with_diagnosis(|puzzle, _, got| behind_all(puzzle, &|found| found.len() as u64 == *got))
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| Ok(puzzle.map().count(budget)?.try_into()?))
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
