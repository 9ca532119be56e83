//! The three tasks, and how their answers are judged.

use backtrack_model::inputs::graphs::{self, EdgeKind, Lists};
use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::{Answers, Oracle};
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::task::{Limit, Task};

use super::input::{EitherKind, Rooted, Undirected, packed, picture};
use super::{MAX_PATHS, MAX_VERTICES, SCALE_DEPTH, makers, mistakes, trace};
use crate::{Dfs, Violation, reference};

const FEW_VERTICES: &str = "there are at most {} vertices";

pub fn preorder() -> impl Oracle {
    Task::judged(
        Answers::Unique,
        |input: &Rooted| reference::preorder(&input.graph, input.start),
        |input, _, got| Dfs::new(&packed(&input.graph, true)).verify_preorder(input.start, got),
    )
    .with_limit(FEW_VERTICES, MAX_VERTICES, |input| input.graph.len())
    .with_work(|input, _| work_of(&input.graph))
    .with_scale(large_inputs_of_preorder)
    .with_beyond(|rng| Some(Rooted::any(makers::larger_size(rng), rng)))
    .with_diagnosis(|input, _, got| mistakes::in_preorder(input, got))
    .with_trace(|input, tracer| trace::preorder(&input.graph, input.start, tracer))
    .with_library(|input, _| {
        Ok(Dfs::new(&packed(&input.graph, true)).preorder(input.start)?.collect())
    })
}

fn large_inputs_of_preorder(rng: &mut SeededRng) -> Vec<Rooted> {
    let rings = [SCALE_DEPTH / 10, SCALE_DEPTH].map(|length| makers::long_ring(length, true, rng));
    let graphs = rings.into_iter().chain([makers::tangle(true, rng)]);
    // Nearly every vertex reaches most of the graph, so the best of a few is sure to.
    let reach = |graph: &Lists, start| reference::preorder(graph, start).len();
    let rooted = |graph| Rooted {
        start: (0..3).max_by_key(|&start| reach(&graph, start)).unwrap_or(0),
        graph,
    };
    graphs.map(rooted).collect()
}

pub fn components() -> impl Oracle {
    Task::judged(
        Answers::AnyOrderInsideAndOut,
        |input: &Undirected| reference::components(&input.graph),
        |input, _, got| Dfs::new(&packed(&input.graph, false)).verify_components(got),
    )
    .with_limit(FEW_VERTICES, MAX_VERTICES, |input| input.graph.len())
    .with_work(|input, _| work_of(&input.graph))
    .with_scale(large_inputs_of_components)
    .with_beyond(input_beyond_components)
    .with_diagnosis(|input, _, got| mistakes::in_components(&input.graph, got))
    .with_drawing(drawing_of_components)
    .with_trace(|input, tracer| trace::components(&input.graph, tracer))
    .with_library(|input, _| Ok(Dfs::new(&packed(&input.graph, false)).components().groups()))
}

fn large_inputs_of_components(rng: &mut SeededRng) -> Vec<Undirected> {
    let rings = [SCALE_DEPTH / 10, SCALE_DEPTH].map(|length| makers::long_ring(length, false, rng));
    rings
        .into_iter()
        .chain([makers::tangle(false, rng)])
        .map(|graph| Undirected { graph })
        .collect()
}

fn input_beyond_components(rng: &mut SeededRng) -> Option<Undirected> {
    Some(Undirected { graph: graphs::shaped(makers::larger_size(rng), EdgeKind::Undirected, rng) })
}

fn drawing_of_components(input: &Undirected, got: &Lists) -> Option<Picture> {
    let guilty = match Dfs::new(&packed(&input.graph, false)).verify_components(got) {
        Err(Violation::Separated(a, b) | Violation::NotJoined(a, b)) => vec![a, b],
        Err(Violation::Missing(vertex) | Violation::Repeated(vertex)) => vec![vertex],
        _ => Vec::new(),
    };
    Some(picture(
        &input.graph,
        false,
        |v| {
            if guilty.contains(&v) { Mark::Wrong } else { Mark::Plain }
        },
    ))
}

pub fn find_cycle() -> impl Oracle {
    Task::any_valid(
        |input: &EitherKind| reference::find_cycle(&input.graph, input.directed),
        |input, cycle| Dfs::new(&packed(&input.graph, input.directed)).verify_cycle(cycle),
    )
    .with_limits(limits_of_find_cycle())
    .with_work(|input, most| 2 * input.graph.len() + input.paths(4 * most) / 4)
    .with_scale(large_inputs_of_find_cycle)
    .with_beyond(|rng| Some(EitherKind::any(makers::larger_size(rng) / 2, rng)))
    .with_diagnosis(mistake_in_find_cycle)
    .with_drawing(drawing_of_find_cycle)
    .with_trace(|input, tracer| trace::find_cycle(&input.graph, input.directed, tracer))
    .with_library(|input, _| Ok(Dfs::new(&packed(&input.graph, input.directed)).cycle()))
}

fn limits_of_find_cycle() -> Vec<Limit<EitherKind>> {
    let few_paths = "there are at most {} paths that repeat no vertex, counting every start and every length, even no steps";
    vec![
        Limit::new(FEW_VERTICES, MAX_VERTICES, |input| input.graph.len()),
        Limit::new(few_paths, MAX_PATHS, |input| input.paths(MAX_PATHS)),
    ]
}

fn large_inputs_of_find_cycle(rng: &mut SeededRng) -> Vec<EitherKind> {
    vec![
        EitherKind { graph: graphs::layers(60, 4, false, rng), directed: true },
        EitherKind { graph: makers::many_paths(false, rng), directed: true },
        EitherKind { graph: makers::many_paths(true, rng), directed: true },
        EitherKind { graph: makers::bush(rng.chance(50), rng), directed: false },
    ]
}

fn mistake_in_find_cycle(
    input: &EitherKind,
    expected: &Option<Vec<usize>>,
    got: &Option<Vec<usize>>,
) -> Option<&'static str> {
    match got {
        Some(cycle) => mistakes::in_cycle(input, expected.is_some(), cycle),
        None => mistakes::in_missed_cycle(input),
    }
}

fn drawing_of_find_cycle(input: &EitherKind, got: &Option<Vec<usize>>) -> Option<Picture> {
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

/// A search is linear, but closing a table of who reaches whom is cubic.
fn work_of(graph: &Lists) -> usize {
    graph.len() + graphs::arcs(graph).count() + work::filtering(graph.len().pow(3) / 10)
}
