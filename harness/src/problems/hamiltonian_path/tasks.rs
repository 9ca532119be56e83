//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_hamiltonian_path::{Violation, reference};

use super::input::{Puzzle, draw, shaped, tour};
use super::{MAX_VERTICES, SCALE_COUNT, mistakes, scale, trace};
use crate::picture::{Mark, Picture};
use crate::task::{Answers, Dice, Limit, Task, rules};
use crate::trace::{Traced, Tracer};

pub struct Path;

impl Task for Path {
    const NAME: &str = "path";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = Puzzle<10_000>;
    type Answer = Option<Vec<usize>>;

    fn reference(Puzzle { graph }: &Self::Input) -> Self::Answer {
        reference::path(graph)
    }

    fn library(Puzzle { graph }: &Self::Input, budget: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(tour(graph).first(budget)?)
    }

    fn judge(
        Puzzle { graph }: &Self::Input,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Result<(), String> {
        rules::any_valid(expected, got, |path| tour(graph).verify(path))
    }

    fn trace(Puzzle { graph }: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::search(graph, tracer)
    }

    fn limits() -> Vec<Limit<Self::Input>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Self::Input, most: usize) -> usize {
        puzzle.work(most)
    }

    fn scale(dice: &mut Dice) -> Vec<Self::Input> {
        scale::for_path(dice).into_iter().map(|graph| Puzzle { graph }).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Self::Input> {
        scale::easy_when_pruned(shaped(dice.size(MAX_VERTICES..=2 * MAX_VERTICES), dice))
            .map(|graph| Puzzle { graph })
    }

    fn diagnose(
        Puzzle { graph }: &Self::Input,
        _: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        mistakes::behind_path(graph, got.as_deref())
    }

    fn draw(Puzzle { graph }: &Self::Input, got: &Self::Answer) -> Option<Picture> {
        let route = got.as_deref().unwrap_or_default();
        let guilty = match got.as_ref().map(|route| tour(graph).verify(route)) {
            Some(Err(Violation::NoEdge(from, to))) => vec![from, to],
            Some(Err(Violation::Repeated(vertex) | Violation::Missed(vertex))) => vec![vertex],
            _ => Vec::new(),
        };
        Some(draw(graph, route, &|vertex| guilty.contains(&vertex).then_some(Mark::Wrong)))
    }

    fn alternatives(Puzzle { graph }: &Self::Input) -> Option<Vec<Self::Answer>> {
        Some(tour(graph).all().map(Some).collect())
    }
}

pub struct Count;

impl Task for Count {
    const NAME: &str = "count";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Puzzle<SCALE_COUNT>;
    type Answer = u64;

    fn reference(Puzzle { graph }: &Self::Input) -> u64 {
        reference::count(graph)
    }

    fn library(Puzzle { graph }: &Self::Input, budget: &Budget) -> anyhow::Result<u64> {
        Ok(tour(graph).count(budget)?.try_into()?)
    }

    fn judge(_: &Self::Input, expected: &u64, got: &u64) -> Result<(), String> {
        rules::exactly(expected, got)
    }

    fn trace(Puzzle { graph }: &Self::Input, tracer: &mut Tracer) -> Traced {
        trace::count(graph, tracer)
    }

    fn limits() -> Vec<Limit<Self::Input>> {
        Puzzle::limits()
    }

    fn work(puzzle: &Self::Input, most: usize) -> usize {
        puzzle.work(most)
    }

    fn scale(dice: &mut Dice) -> Vec<Self::Input> {
        scale::for_count(dice).into_iter().map(|graph| Puzzle { graph }).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Self::Input> {
        Some(Puzzle { graph: shaped(dice.size(MAX_VERTICES - 1..=MAX_VERTICES + 1), dice) })
    }

    fn diagnose(Puzzle { graph }: &Self::Input, expected: &u64, got: &u64) -> Option<&'static str> {
        mistakes::behind_count(graph, *expected, *got)
    }
}
