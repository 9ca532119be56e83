//! The three tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_dfs::{Dfs, Violation, reference};

use super::input::{EitherKind, Rooted, Undirected, packed, picture};
use super::{MAX_PATHS, MAX_VERTICES, SCALE_DEPTH, makers, mistakes, trace};
use crate::picture::{Mark, Picture};
use crate::task::graphs::{self, Kind, Lists};
use crate::task::{Answers, Dice, Limit, Task, rules, work};
use crate::trace::{Traced, Tracer};

const FEW_VERTICES: &str = "there are at most {} vertices";

pub struct Preorder;

impl Task for Preorder {
    const NAME: &str = "preorder";
    const ANSWERS: Answers = Answers::Unique;
    type Input = Rooted;
    type Answer = Vec<usize>;

    fn reference(input: &Rooted) -> Vec<usize> {
        reference::preorder(&input.graph, input.start)
    }

    fn library(input: &Rooted, _: &Budget) -> anyhow::Result<Vec<usize>> {
        Ok(Dfs::new(&packed(&input.graph, true)).preorder(input.start)?.collect())
    }

    fn judge(input: &Rooted, _: &Vec<usize>, got: &Vec<usize>) -> Result<(), String> {
        let verdict = Dfs::new(&packed(&input.graph, true)).verify_preorder(input.start, got);
        verdict.map_err(|broken| broken.to_string())
    }

    fn limits() -> Vec<Limit<Rooted>> {
        vec![Limit::new(FEW_VERTICES, MAX_VERTICES, |input| input.graph.len())]
    }

    fn work(input: &Rooted, _: usize) -> usize {
        work_of(&input.graph)
    }

    fn trace(input: &Rooted, tracer: &mut Tracer) -> Traced {
        trace::preorder(&input.graph, input.start, tracer)
    }

    fn scale(dice: &mut Dice) -> Vec<Rooted> {
        let rings =
            [SCALE_DEPTH / 10, SCALE_DEPTH].map(|length| makers::long_ring(length, true, dice));
        let graphs = rings.into_iter().chain([makers::tangle(true, dice)]);
        // Nearly every vertex reaches most of the graph, so the best of a few is sure to.
        let reach = |graph: &Lists, start| reference::preorder(graph, start).len();
        let rooted = |graph| Rooted {
            start: (0..3).max_by_key(|&start| reach(&graph, start)).unwrap_or(0),
            graph,
        };
        graphs.map(rooted).collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Rooted> {
        Some(Rooted::any(makers::larger_size(dice), dice))
    }

    fn diagnose(input: &Rooted, _: &Vec<usize>, got: &Vec<usize>) -> Option<&'static str> {
        mistakes::in_preorder(input, got)
    }
}

pub struct Components;

impl Task for Components {
    const NAME: &str = "components";
    const ANSWERS: Answers = Answers::AnyOrderInsideAndOut;
    type Input = Undirected;
    type Answer = Lists;

    fn reference(input: &Undirected) -> Lists {
        reference::components(&input.graph)
    }

    fn library(input: &Undirected, _: &Budget) -> anyhow::Result<Lists> {
        Ok(Dfs::new(&packed(&input.graph, false)).components().groups())
    }

    fn judge(input: &Undirected, _: &Lists, got: &Lists) -> Result<(), String> {
        let verdict = Dfs::new(&packed(&input.graph, false)).verify_components(got);
        verdict.map_err(|broken| broken.to_string())
    }

    fn limits() -> Vec<Limit<Undirected>> {
        vec![Limit::new(FEW_VERTICES, MAX_VERTICES, |input| input.graph.len())]
    }

    fn work(input: &Undirected, _: usize) -> usize {
        work_of(&input.graph)
    }

    fn trace(input: &Undirected, tracer: &mut Tracer) -> Traced {
        trace::components(&input.graph, tracer)
    }

    fn scale(dice: &mut Dice) -> Vec<Undirected> {
        let rings =
            [SCALE_DEPTH / 10, SCALE_DEPTH].map(|length| makers::long_ring(length, false, dice));
        rings
            .into_iter()
            .chain([makers::tangle(false, dice)])
            .map(|graph| Undirected { graph })
            .collect()
    }

    fn beyond(dice: &mut Dice) -> Option<Undirected> {
        Some(Undirected {
            graph: graphs::shaped(makers::larger_size(dice), Kind::Undirected, dice),
        })
    }

    fn diagnose(input: &Undirected, _: &Lists, got: &Lists) -> Option<&'static str> {
        mistakes::in_components(&input.graph, got)
    }

    fn draw(input: &Undirected, got: &Lists) -> Option<Picture> {
        let guilty = match Dfs::new(&packed(&input.graph, false)).verify_components(got) {
            Err(Violation::Separated(a, b) | Violation::NotJoined(a, b)) => vec![a, b],
            Err(Violation::Missing(vertex) | Violation::Repeated(vertex)) => vec![vertex],
            _ => Vec::new(),
        };
        Some(picture(&input.graph, false, |v| {
            if guilty.contains(&v) { Mark::Wrong } else { Mark::Plain }
        }))
    }
}

pub struct FindCycle;

impl Task for FindCycle {
    const NAME: &str = "find_cycle";
    const ANSWERS: Answers = Answers::AnyValid;
    type Input = EitherKind;
    type Answer = Option<Vec<usize>>;

    fn reference(input: &EitherKind) -> Self::Answer {
        reference::find_cycle(&input.graph, input.directed)
    }

    fn library(input: &EitherKind, _: &Budget) -> anyhow::Result<Self::Answer> {
        Ok(Dfs::new(&packed(&input.graph, input.directed)).cycle())
    }

    fn judge(
        input: &EitherKind,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Result<(), String> {
        let graph = packed(&input.graph, input.directed);
        rules::any_valid(expected, got, |cycle| Dfs::new(&graph).verify_cycle(cycle))
    }

    fn trace(input: &EitherKind, tracer: &mut Tracer) -> Traced {
        trace::find_cycle(&input.graph, input.directed, tracer)
    }

    fn limits() -> Vec<Limit<EitherKind>> {
        let few_paths = "there are at most {} paths that repeat no vertex, counting every start and every length, even no steps";
        vec![
            Limit::new(FEW_VERTICES, MAX_VERTICES, |input| input.graph.len()),
            Limit::new(few_paths, MAX_PATHS, |input| input.paths(MAX_PATHS)),
        ]
    }

    fn work(input: &EitherKind, most: usize) -> usize {
        2 * input.graph.len() + input.paths(4 * most) / 4
    }

    fn scale(dice: &mut Dice) -> Vec<EitherKind> {
        vec![
            EitherKind { graph: graphs::layers(60, 4, false, dice), directed: true },
            EitherKind { graph: makers::many_paths(false, dice), directed: true },
            EitherKind { graph: makers::many_paths(true, dice), directed: true },
            EitherKind { graph: makers::bush(dice.chance(50), dice), directed: false },
        ]
    }

    fn beyond(dice: &mut Dice) -> Option<EitherKind> {
        Some(EitherKind::any(makers::larger_size(dice) / 2, dice))
    }

    fn diagnose(
        input: &EitherKind,
        expected: &Self::Answer,
        got: &Self::Answer,
    ) -> Option<&'static str> {
        match got {
            Some(cycle) => mistakes::in_cycle(input, expected.is_some(), cycle),
            None => mistakes::in_missed_cycle(input),
        }
    }

    fn draw(input: &EitherKind, got: &Self::Answer) -> Option<Picture> {
        let cycle = got.as_deref().unwrap_or_default();
        let mut marks = vec![Mark::Plain; input.graph.len()];
        let mut set = |vertex: usize, mark| marks.get_mut(vertex).map(|slot| *slot = mark);
        for &vertex in cycle {
            set(vertex, Mark::Chosen);
        }
        if let Err(Violation::NoEdge(from, to)) =
            Dfs::new(&packed(&input.graph, input.directed)).verify_cycle(cycle)
        {
            set(from, Mark::Wrong);
            set(to, Mark::Wrong);
        }
        Some(picture(&input.graph, input.directed, |vertex| marks[vertex]))
    }
}

/// A search is linear, but closing a table of who reaches whom is cubic.
fn work_of(graph: &Lists) -> usize {
    graph.len() + graphs::arcs(graph).count() + work::filtering(graph.len().pow(3) / 10)
}
