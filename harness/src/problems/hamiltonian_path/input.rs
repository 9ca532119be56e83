//! Graphs: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::Graph;
use backtrack_hamiltonian_path::{Shape, Tour};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_PATHS, MAX_VERTICES};
use crate::picture::{Item, Mark, Picture};
use crate::task::graphs::{self, Kind, Lists};
use crate::task::simpler::smaller_graphs;
use crate::task::{Dice, Input, Limit, Preference, each_line, require, rolled, wasted_steps, work};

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
        let shapes = [(4, Kind::Directed), (5, Kind::Undirected), (6, Kind::Undirected)];
        let shapes = shapes.map(|(n, kind)| graphs::every_shape(n, kind));
        all.into_iter().chain(shapes).flatten().map(|graph| Self { graph }).collect()
    }

    fn landmarks(dice: &mut Dice) -> Vec<Self> {
        // Each costs 10! tries by generate-and-test, so stars and complete graphs are left out.
        let plainest = [(true, 4), (false, 1)].map(|(directed, count)| {
            graphs::plainest(MAX_VERTICES, directed, dice).into_iter().take(count)
        });
        let plainest = plainest.into_iter().flatten();
        let shapes = [graphs::every_shape(7, Kind::Undirected), graphs::regular_shapes(8, dice)];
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
        sources.map(|source| rolled(source).prop_map(|graph| Self { graph }).boxed()).into()
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { graph: graphs::scrambled(&self.graph, dice) })
    }

    fn nudged(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { graph: graphs::nudged(&self.graph, !graphs::is_undirected(&self.graph), dice) })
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

pub fn shaped(n: usize, dice: &mut Dice) -> Lists {
    graphs::shaped(n, dice.pick(&[Kind::Undirected, Kind::Directed]), dice)
}

fn any_shape(dice: &mut Dice) -> Lists {
    shaped(dice.size(5..=MAX_VERTICES), dice)
}

/// Any density, with loops if directed: exposes wrong counts, and pruning that cuts too much.
fn any_graph(dice: &mut Dice) -> Lists {
    let (n, directed, percent) = (dice.size(5..=7), dice.chance(60), dice.size(20..=80));
    let graph = graphs::from_fn(n, directed, &mut |_, _| dice.chance(percent));
    graphs::scrambled(&graph, dice)
}

/// A path among a few other edges: exposes a fixed start, a missing undo and ignored directions.
fn one_planted(dice: &mut Dice) -> Lists {
    let (n, directed) = (dice.size(5..=MAX_VERTICES), dice.chance(50));
    let percent = dice.size(8..=30);
    let graph = graphs::from_fn(n, directed, &mut |u, v| v == u + 1 || dice.chance(percent));
    graphs::scrambled(&graph, dice)
}

/// One path, and short cuts that each skip part of it for good: exposes searches that never turn
/// back, even those that prefer the neighbour with the fewest ways on.
fn misleading(dice: &mut Dice) -> Lists {
    let n = dice.size(6..=MAX_VERTICES);
    let graph = graphs::from_fn(n, true, &mut |u, v| v == u + 1 || u < v && dice.chance(45));
    graphs::scrambled(&graph, dice)
}

/// A path with one edge turned round or moved: exposes half-built answers, and those that check
/// only degrees or that the graph is connected.
fn barely_impossible(dice: &mut Dice) -> Lists {
    let (n, directed) = (dice.size(5..=MAX_VERTICES), dice.chance(50));
    let gap = dice.size(1..=n - 2);
    let mut edges: Vec<_> = (1..n).filter(|&v| v != gap + 1).map(|v| (v - 1, v)).collect();
    edges.push(if directed {
        (gap + 1, gap)
    } else {
        (dice.below(gap), dice.size(gap + 1..=n - 1))
    });
    edges.extend((0..dice.size(1..=n)).map(|_| (dice.below(n), dice.below(n))).collect::<Vec<_>>());
    graphs::scrambled(&graphs::from_edges(n, &edges, directed), dice)
}
