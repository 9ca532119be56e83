//! Graphs: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::Graph;
use backtrack_model::inputs::graphs::{self, EdgeKind, Lists};
use backtrack_model::inputs::simpler::smaller_graphs;
use backtrack_model::inputs::{Preference, SeededRng, built_by, require, wasted_steps, work};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Limit, Value, each_line};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_PATHS, MAX_VERTICES};
use crate::{Shape, Tour};

/// A graph of at most `MOST` vertices. The model's table of subsets sets the limit for `count`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle<const MOST: usize> {
    pub graph: Lists,
}

impl<const MOST: usize> Input for Puzzle<MOST> {
    fn check(&self) -> Result<(), String> {
        require(self.graph.len() <= MOST, format_args!("there are at most {MOST} vertices"))?;
        graphs::check(&self.graph, true)
    }

    fn small() -> Vec<Self> {
        let mut loopless = graphs::every(3, true);
        loopless.retain(|graph| graphs::arcs(graph).all(|(from, to)| from != to));
        let all =
            [graphs::every(1, true), graphs::every(2, true), loopless, graphs::every(4, false)];
        let shapes =
            [(4, EdgeKind::Directed), (5, EdgeKind::Undirected), (6, EdgeKind::Undirected)];
        let shapes = shapes.map(|(n, kind)| graphs::every_shape(n, kind));
        all.into_iter().chain(shapes).flatten().map(|graph| Self { graph }).collect()
    }

    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        // Each costs 10! tries by generate-and-test, so stars and complete graphs are left out.
        let plainest = [(true, 4), (false, 1)].map(|(directed, count)| {
            graphs::plainest(MAX_VERTICES, directed, rng).into_iter().take(count)
        });
        let plainest = plainest.into_iter().flatten();
        let shapes = [graphs::every_shape(7, EdgeKind::Undirected), graphs::regular_shapes(8, rng)];
        plainest.chain(shapes.concat()).map(|graph| Self { graph }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        let sources = [
            any_shape,
            any_shape,
            any_graph,
            one_planted,
            one_planted,
            misleading,
            barely_impossible,
        ];
        sources.map(|source| built_by(source).prop_map(|graph| Self { graph }).boxed()).into()
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { graph: graphs::scrambled(&self.graph, rng) })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { graph: graphs::nudged(&self.graph, !graphs::is_undirected(&self.graph), rng) })
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        wasted_steps(tour(&self.graph).problem(), preference)
    }

    fn simpler(&self) -> Vec<Self> {
        let smaller = smaller_graphs(&self.graph, !graphs::is_undirected(&self.graph));
        // Numbering from the other end shows whether a failure depends on where a path starts.
        let last = self.graph.len() - 1;
        let mirrored = self.graph.iter().rev().map(|list| list.iter().map(|v| last - v).collect());
        let mirrored = Some(mirrored.collect()).filter(|mirrored| *mirrored > self.graph);
        smaller
            .into_iter()
            .map(|(graph, _)| graph)
            .chain(mirrored)
            .map(|graph| Self { graph })
            .collect()
    }

    fn published(id: &str, argument: &Value) -> Self {
        let graph = match (id, argument.as_u64().map(|size| size as usize)) {
            ("grid", Some(side)) => graphs::grid(side, side),
            ("hypercube", Some(dimensions)) => graphs::hypercube(dimensions),
            _ if argument == "tetrahedron" => graphs::from_fn(4, false, &mut |_, _| true),
            _ => graphs::from_fn(6, false, &mut |u, v| u + v != 5),
        };
        Self { graph }
    }

    fn draw(&self) -> Option<Picture> {
        Some(draw(&self.graph, &[], &|_| None))
    }
}

pub fn tour(graph: &Lists) -> Tour {
    let graph = Graph::from_lists(graph, !graphs::is_undirected(graph));
    Tour::new(&graph.expect("the input was checked"), Shape::Path).expect("the input was checked")
}

/// The graph with `route` on it. `special` may give a vertex another mark.
pub fn draw(graph: &Lists, route: &[usize], special: &dyn Fn(usize) -> Option<Mark>) -> Picture {
    let directed = !graphs::is_undirected(graph);
    let chosen_if = |chosen| if chosen { Mark::Chosen } else { Mark::Plain };
    let steps = |u, v| route.array_windows().any(|&step| step == [u, v]);
    let vertex = |v| Item::new(v, special(v).unwrap_or(chosen_if(route.contains(&v))));
    Picture::graph(graph, directed, vertex, |u, v| {
        chosen_if(steps(u, v) || !directed && steps(v, u))
    })
}

impl<const MOST: usize> Puzzle<MOST> {
    pub fn limits() -> Vec<Limit<Self>> {
        let few_paths = "there are at most {} paths that repeat no vertex, counting every start and every length, even no steps";
        vec![
            Limit::new("there are at most {} vertices", MAX_VERTICES, |puzzle| puzzle.graph.len()),
            Limit::new(few_paths, MAX_PATHS, |puzzle| puzzle.paths(MAX_PATHS)),
        ]
    }

    pub fn work(&self, most: usize) -> usize {
        work::filtering(work::orders(self.graph.len()) * 2 / 3) + self.paths(most)
    }

    fn paths(&self, most: usize) -> usize {
        graphs::paths_from(&self.graph, 0..self.graph.len(), most)
    }
}

pub fn shaped(n: usize, rng: &mut SeededRng) -> Lists {
    graphs::shaped(n, rng.pick(&[EdgeKind::Undirected, EdgeKind::Directed]), rng)
}

fn any_shape(rng: &mut SeededRng) -> Lists {
    shaped(rng.size(5..=MAX_VERTICES), rng)
}

/// Any density, with loops if directed: exposes wrong counts, and pruning that cuts too much.
fn any_graph(rng: &mut SeededRng) -> Lists {
    let (n, directed, percent) = (rng.size(5..=7), rng.chance(60), rng.size(20..=80));
    let graph = graphs::from_fn(n, directed, &mut |_, _| rng.chance(percent));
    graphs::scrambled(&graph, rng)
}

/// A path among a few other edges: exposes a fixed start, a missing undo and ignored directions.
fn one_planted(rng: &mut SeededRng) -> Lists {
    let (n, directed) = (rng.size(5..=MAX_VERTICES), rng.chance(50));
    let percent = rng.size(8..=30);
    let graph = graphs::from_fn(n, directed, &mut |u, v| v == u + 1 || rng.chance(percent));
    graphs::scrambled(&graph, rng)
}

/// One path, and short cuts that each skip part of it for good: exposes searches that never turn
/// back, even those that prefer the neighbour with the fewest ways on.
fn misleading(rng: &mut SeededRng) -> Lists {
    let n = rng.size(6..=MAX_VERTICES);
    let graph = graphs::from_fn(n, true, &mut |u, v| v == u + 1 || u < v && rng.chance(45));
    graphs::scrambled(&graph, rng)
}

/// A path with one edge turned round or moved: exposes half-built answers, and those that check
/// only degrees or that the graph is connected.
fn barely_impossible(rng: &mut SeededRng) -> Lists {
    let (n, directed) = (rng.size(5..=MAX_VERTICES), rng.chance(50));
    let gap = rng.size(1..=n - 2);
    let mut edges: Vec<_> = (1..n).filter(|&v| v != gap + 1).map(|v| (v - 1, v)).collect();
    edges.push(if directed { (gap + 1, gap) } else { (rng.below(gap), rng.size(gap + 1..=n - 1)) });
    edges.extend((0..rng.size(1..=n)).map(|_| (rng.below(n), rng.below(n))).collect::<Vec<_>>());
    graphs::scrambled(&graphs::from_edges(n, &edges, directed), rng)
}
