//! The three tasks, how their answers are judged, and the mistakes behind wrong ones.

use backtrack_core::Budget;
use backtrack_topological_order::{Violation, reference};

use super::input::{Puzzle, chains};
use super::{MAX_COUNTED, MAX_LISTED, MAX_VERTICES, SCALE_ORDERED, trace};
use crate::picture::{Mark, Picture};
use crate::task::graphs::{self, Kind, Lists};
use crate::task::{Answers, Dice, Limit, Task, listed, rules, work};
use crate::trace::{Traced, Tracer, Until};

/// The longest path of the `scale` tier is short enough for recursion.
const SCALE_LAYERS: usize = 1000;

const HAS_A_CYCLE: &str = "This graph has a cycle, so it has no order. The vertices of a cycle, \
    even of a self-loop, wait for each other and can never be placed.";
const ONLY_ONE: &str = "Only one order is found. Try every vertex that is ready, and after \
    exploring each, take back all that placing it changed.";

pub struct Order;

impl Task for Order {
    const NAME: &str = "order";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle;
    type Answer = Option<Vec<usize>>;

    fn reference(puzzle: &Puzzle) -> Self::Answer {
        reference::order(&puzzle.graph)
    }

    fn library(puzzle: &Puzzle, _: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(puzzle.with(|tasks| tasks.order().ok()))
    }

    fn judge(puzzle: &Puzzle, expected: &Self::Answer, got: &Self::Answer) -> Result<(), String> {
        puzzle.with(|tasks| rules::any_valid(expected, got, |order| tasks.verify(order)))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::First, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        vec![Limit::new("there are at most {} vertices", MAX_VERTICES, |puzzle| puzzle.graph.len())]
    }

    fn work(puzzle: &Puzzle, _: usize) -> usize {
        work::filtering(2 * work::orders(puzzle.graph.len()))
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        let sizes = [(SCALE_ORDERED / 10, true), (SCALE_ORDERED, true), (SCALE_ORDERED, false)];
        let layers = |(n, cyclic)| graphs::layers(SCALE_LAYERS, n / SCALE_LAYERS, cyclic, dice);
        sizes.map(layers).map(|graph| Puzzle { graph }).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        let kind = dice.pick(&[Kind::Acyclic, Kind::Directed]);
        Some(Puzzle { graph: graphs::shaped(dice.size(MAX_VERTICES..=140), kind, dice) })
    }

    fn diagnose(
        puzzle: &Puzzle,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        match got {
            Some(_) => mistake_in(puzzle, expected.is_some(), got.as_slice()),
            None => graphs::arcs(&puzzle.graph).next().map(|_| {
                "This graph has no cycle. Meeting a vertex that was visited before proves one only \
                 if that vertex is still on the current path."
            }),
        }
    }

    fn draw(puzzle: &Puzzle, got: &Self::Answer) -> Option<Picture> {
        Some(draw_least_wrong(puzzle, got.as_slice()))
    }

    fn alternatives(puzzle: &Puzzle) -> Option<Vec<Self::Answer>> {
        let are_few = puzzle.orders_and_calls().0 <= MAX_LISTED;
        are_few.then(|| FindAll::reference(puzzle).into_iter().map(Some).collect())
    }
}

pub struct FindAll;

impl Task for FindAll {
    const NAME: &str = "find_all";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Puzzle;
    type Answer = Lists;

    fn reference(puzzle: &Puzzle) -> Lists {
        reference::find_all(&puzzle.graph)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<Lists> {
        puzzle.with(|tasks| listed(tasks.all(), budget))
    }

    fn judge(puzzle: &Puzzle, expected: &Lists, got: &Lists) -> Result<(), String> {
        puzzle.with(|tasks| rules::all_valid(expected, got, |order| tasks.verify(order)))
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        with_few_orders(MAX_LISTED)
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        Order::work(puzzle, most) + 6 * puzzle.orders_and_calls().1
    }

    fn diagnose(puzzle: &Puzzle, expected: &Lists, got: &Lists) -> Option<&'static str> {
        match least_wrong(puzzle, got) {
            Some(_) => mistake_in(puzzle, !expected.is_empty(), got),
            None => (got.len() == 1).then_some(ONLY_ONE),
        }
    }

    fn draw(puzzle: &Puzzle, got: &Lists) -> Option<Picture> {
        Some(draw_least_wrong(puzzle, got))
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle;
    type Answer = u64;

    fn reference(puzzle: &Puzzle) -> u64 {
        reference::count(&puzzle.graph)
    }

    fn library(puzzle: &Puzzle, budget: &Budget) -> anyhow::Result<u64> {
        Ok(puzzle.with(|tasks| tasks.count(budget))?.try_into()?)
    }

    fn judge(_: &Puzzle, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn trace(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
        trace::search(puzzle, Until::Exhausted, tracer)
    }

    fn limits() -> Vec<Limit<Puzzle>> {
        with_few_orders(MAX_COUNTED)
    }

    fn work(puzzle: &Puzzle, most: usize) -> usize {
        Order::work(puzzle, most) + 3 * puzzle.orders_and_calls().1
    }

    fn scale(dice: &mut Dice) -> Vec<Puzzle> {
        [5, 3, 4].map(|length| chains(length, dice)).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Puzzle> {
        let kind = dice.pick(&[Kind::Acyclic, Kind::Acyclic, Kind::Directed]);
        Some(Puzzle {
            graph: graphs::shaped(dice.size(MAX_VERTICES..=MAX_VERTICES + 2), kind, dice),
        })
    }

    fn diagnose(_: &Puzzle, expected: &u64, got: &u64) -> Option<&'static str> {
        match (expected, got) {
            (0, _) => Some(HAS_A_CYCLE),
            (_, 1) => Some(ONLY_ONE),
            _ => None,
        }
    }
}

fn with_few_orders(most: usize) -> Vec<Limit<Puzzle>> {
    let few = Limit::new("there are at most {} orders", most, |puzzle: &Puzzle| {
        puzzle.orders_and_calls().0
    });
    Order::limits().into_iter().chain([few]).collect()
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
