//! The three tasks, how their answers are judged, and the mistakes behind wrong ones.

use backtrack_model::inputs::graphs::{self, EdgeKind, Lists};
use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Limit, Task, listed};
use backtrack_model::trace::Until;

use super::input::{Puzzle, chains};
use super::{MAX_COUNTED, MAX_LISTED, MAX_VERTICES, SCALE_ORDERED, trace};
use crate::{Violation, reference};

/// The longest path of the `scale` tier is short enough for recursion.
const SCALE_LAYERS: usize = 1000;

const HAS_A_CYCLE: &str = "This graph has a cycle, so it has no order. The vertices of a cycle, \
    even of a self-loop, wait for each other and can never be placed.";
const ONLY_ONE: &str = "Only one order is found. Try every vertex that is ready, and after \
    exploring each, take back all that placing it changed.";

pub fn order() -> impl Oracle {
    Task::any_valid(
        |puzzle: &Puzzle| reference::order(&puzzle.graph),
        |puzzle, order| puzzle.with(|tasks| tasks.verify(order)),
    )
    .with_limits([few_vertices()])
    .with_work(work_of_order)
    .with_scale(large_inputs_of_order)
    .with_beyond(input_beyond_order)
    .with_diagnosis(mistake_in_order)
    .with_drawing(|puzzle, got| Some(draw_least_wrong(puzzle, got.as_slice())))
    .with_alternatives(answers_to_order)
    .with_trace(|puzzle, tracer| trace::search(puzzle, Until::First, tracer))
    .with_library(|puzzle, _| Ok(puzzle.with(|tasks| tasks.order().ok())))
}

fn work_of_order(puzzle: &Puzzle, _: usize) -> usize {
    work::filtering(2 * work::orders(puzzle.graph.len()))
}

fn large_inputs_of_order(rng: &mut SeededRng) -> Vec<Puzzle> {
    let sizes = [(SCALE_ORDERED / 10, true), (SCALE_ORDERED, true), (SCALE_ORDERED, false)];
    let layers = |(n, cyclic)| graphs::layers(SCALE_LAYERS, n / SCALE_LAYERS, cyclic, rng);
    sizes.map(layers).map(|graph| Puzzle { graph }).into()
}

fn input_beyond_order(rng: &mut SeededRng) -> Option<Puzzle> {
    let kind = rng.pick(&[EdgeKind::Acyclic, EdgeKind::Directed]);
    Some(Puzzle { graph: graphs::shaped(rng.size(MAX_VERTICES..=140), kind, rng) })
}

fn mistake_in_order(
    puzzle: &Puzzle,
    expected: &Option<Vec<usize>>,
    got: &Option<Vec<usize>>,
) -> Option<&'static str> {
    match got {
        Some(_) => mistake_in(puzzle, expected.is_some(), got.as_slice()),
        None => graphs::arcs(&puzzle.graph).next().map(|_| {
            "This graph has no cycle. Meeting a vertex that was visited before proves one only \
                 if that vertex is still on the current path."
        }),
    }
}

fn answers_to_order(puzzle: &Puzzle) -> Option<Vec<Vec<usize>>> {
    let are_few = puzzle.orders_and_calls().0 <= MAX_LISTED;
    are_few.then(|| model_find_all(puzzle))
}

pub fn find_all() -> impl Oracle {
    Task::any_order(model_find_all, |puzzle, order| puzzle.with(|tasks| tasks.verify(order)))
        .with_limits(with_few_orders(MAX_LISTED))
        .with_work(|puzzle, most| work_of_order(puzzle, most) + 6 * puzzle.orders_and_calls().1)
        .with_diagnosis(mistake_in_find_all)
        .with_drawing(|puzzle, got| Some(draw_least_wrong(puzzle, got)))
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| puzzle.with(|tasks| listed(tasks.all(), budget)))
}

fn model_find_all(puzzle: &Puzzle) -> Lists {
    reference::find_all(&puzzle.graph)
}

fn mistake_in_find_all(puzzle: &Puzzle, expected: &Lists, got: &Lists) -> Option<&'static str> {
    match least_wrong(puzzle, got) {
        Some(_) => mistake_in(puzzle, !expected.is_empty(), got),
        None => (got.len() == 1).then_some(ONLY_ONE),
    }
}

pub fn count() -> impl Oracle {
    Task::unique(|puzzle: &Puzzle| reference::count(&puzzle.graph))
        .with_limits(with_few_orders(MAX_COUNTED))
        .with_work(|puzzle, most| work_of_order(puzzle, most) + 3 * puzzle.orders_and_calls().1)
        .with_scale(|rng| [5, 3, 4].map(|length| chains(length, rng)).into())
        .with_beyond(input_beyond_count)
        .with_diagnosis(mistake_in_count)
        .with_trace(|puzzle, tracer| trace::search(puzzle, Until::Exhausted, tracer))
        .with_library(|puzzle, budget| Ok(puzzle.with(|tasks| tasks.count(budget))?.try_into()?))
}

fn input_beyond_count(rng: &mut SeededRng) -> Option<Puzzle> {
    let kind = rng.pick(&[EdgeKind::Acyclic, EdgeKind::Acyclic, EdgeKind::Directed]);
    Some(Puzzle { graph: graphs::shaped(rng.size(MAX_VERTICES..=MAX_VERTICES + 2), kind, rng) })
}

fn mistake_in_count(_: &Puzzle, expected: &u64, got: &u64) -> Option<&'static str> {
    match (expected, got) {
        (0, _) => Some(HAS_A_CYCLE),
        (_, 1) => Some(ONLY_ONE),
        _ => None,
    }
}

fn few_vertices() -> Limit<Puzzle> {
    Limit::new("there are at most {} vertices", MAX_VERTICES, |puzzle| puzzle.graph.len())
}

fn with_few_orders(most: usize) -> Vec<Limit<Puzzle>> {
    let few = Limit::new("there are at most {} orders", most, |puzzle: &Puzzle| {
        puzzle.orders_and_calls().0
    });
    vec![few_vertices(), few]
}

fn mistake_in(puzzle: &Puzzle, has_order: bool, orders: &[Vec<usize>]) -> Option<&'static str> {
    if !has_order {
        return Some(HAS_A_CYCLE);
    }
    let reversed: Lists =
        orders.iter().map(|order| order.iter().rev().copied().collect()).collect();
    least_wrong(puzzle, &reversed).is_none().then_some(
        "Reversed, this would be right. `graph[u]` lists the vertices that come after u, and a \
         depth-first search finishes those before it finishes u.",
    )
}

/// The rule broken by the least wrong order, which is the one that the reason names.
fn least_wrong(puzzle: &Puzzle, orders: &[Vec<usize>]) -> Option<Violation> {
    puzzle.with(|tasks| {
        let least = orders.iter().filter(|order| tasks.verify(order).is_err()).min()?;
        tasks.verify(least).err()
    })
}

fn draw_least_wrong(puzzle: &Puzzle, orders: &[Vec<usize>]) -> Picture {
    let (vertex, edge) = match least_wrong(puzzle, orders) {
        Some(Violation::Backwards(from, to)) => (Some(from), Some((from, to))),
        Some(Violation::SelfLoop(vertex)) => (Some(vertex), Some((vertex, vertex))),
        Some(Violation::Missing(vertex) | Violation::Repeated(vertex)) => (Some(vertex), None),
        _ => (None, None),
    };
    puzzle.picture(|other| if vertex == Some(other) { Mark::Wrong } else { Mark::Plain }, edge)
}
