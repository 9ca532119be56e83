//! Graphs and palettes: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::Graph;
use backtrack_graph_coloring::{Map, reference};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_K, MAX_VERTICES, SCALE_VERTICES};
use crate::picture::{Item, Mark, Picture};
use crate::task::graphs::{self, Lists, from_fn, scrambled};
use crate::task::simpler::smaller_graphs;
use crate::task::{Dice, Input, require, rolled};

/// The most vertices and colours that the model answer is given, as it has a table of both.
const LIMIT: usize = 2000;
/// The most ways to colour a fair graph, proper or not. It bounds the tree of any search.
const MAX_ASSIGNMENTS: usize = 60_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub graph: Lists,
    pub k: usize,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        let fits = self.graph.len().max(self.k) <= LIMIT;
        require(fits, format_args!("there are at most {LIMIT} vertices and {LIMIT} colours"))?;
        graphs::check(&self.graph, false)
    }

    fn small() -> Vec<Self> {
        let graphs = (1..=4).flat_map(|n| graphs::every(n, false));
        graphs.flat_map(|graph| (0..=3).map(move |k| Self { graph: graph.clone(), k })).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [any_graph, many_colors, one_planted, misleading, barely_impossible].map(rolled).into()
    }

    fn simpler(&self) -> Vec<Self> {
        let fewer = self.k.checked_sub(1).map(|k| Self { graph: self.graph.clone(), k });
        let smaller = smaller_graphs(&self.graph, false).into_iter();
        smaller.map(|(graph, _)| Self { graph, k: self.k }).chain(fewer).collect()
    }

    fn published(id: &str, argument: &Value) -> Self {
        let size = |value: &Value| value.as_u64().expect("a size") as usize;
        match id {
            "petersen" => Self { graph: graphs::petersen(), k: size(argument) },
            "cube" => Self { graph: graphs::hypercube(3), k: size(argument) },
            _ => Self { graph: graphs::grid(size(&argument[0]), size(&argument[1])), k: 3 },
        }
    }

    fn draw(&self) -> Option<Picture> {
        Some(self.painted(&|_| Mark::Plain, &|_, _| Mark::Plain))
    }
}

impl Puzzle {
    pub fn map(&self) -> Map {
        let graph = Graph::from_lists(&self.graph, false).expect("the input was checked");
        Map::new(&graph, self.k).expect("the input was checked")
    }

    pub fn painted(
        &self,
        vertex: &dyn Fn(usize) -> Mark,
        edge: &dyn Fn(usize, usize) -> Mark,
    ) -> Picture {
        Picture::graph(&self.graph, false, |v| Item::new(v, vertex(v)), edge)
    }

    /// Whether even a solver that colours everything before it checks anything is quick.
    pub fn has_a_small_tree(&self) -> bool {
        let (n, k) = (self.graph.len(), self.k);
        n <= MAX_VERTICES && k <= MAX_K && k.saturating_pow(n as u32) <= MAX_ASSIGNMENTS
    }

    /// Whether the tree is small and has at most this many solutions.
    pub fn has_at_most(&self, colorings: usize) -> bool {
        self.has_a_small_tree() && self.map().all().nth(colorings).is_none()
    }
}

/// Any density, often in several pieces: exposes wrong counts and vertices left uncoloured.
fn any_graph(dice: &mut Dice) -> Puzzle {
    let (n, k) = dice.pick(&[(5, 2), (7, 2), (5, 3), (6, 3), (7, 3), (5, 4), (6, 4)]);
    let percent = dice.size(10 * k..=25 * k - 10);
    Puzzle { graph: scrambled(&from_fn(n, false, &mut |_, _| dice.chance(percent)), dice), k }
}

/// More colours than are needed: exposes small masks, and solvers that use them all or fix one.
fn many_colors(dice: &mut Dice) -> Puzzle {
    let (n, k) = dice.pick(&[(1, MAX_K), (2, MAX_K), (3, 9), (4, 6), (5, 5), (6, 6)]);
    let k = dice.size(n.max(4).min(k)..=k);
    Puzzle { graph: scrambled(&from_fn(n, false, &mut |_, _| dice.chance(85)), dice), k }
}

/// Few colourings, but at least one: exposes a missing undo and searches that give up early.
fn one_planted(dice: &mut Dice) -> Puzzle {
    let (n, k) = dice.pick(&[(MAX_VERTICES, 2), (7, 3), (8, 3), (9, 3), (7, 4)]);
    let percent = dice.size(20 * k..=80);
    let graph = from_fn(n, false, &mut |u, v| u % k != v % k && dice.chance(percent));
    Puzzle { graph: scrambled(&graph, dice), k }
}

/// A planted colouring in which nearly all vertices have four neighbours, so that degrees give no
/// clue: exposes searches that never turn back, even those that take the tightest vertex first.
fn misleading(dice: &mut Dice) -> Puzzle {
    let mut graph: Lists = vec![Vec::new(); 9];
    for (u, v) in dice.shuffled(pairs(graph.len()).filter(|(u, v)| u % 3 != v % 3)) {
        if graph[u].len().max(graph[v].len()) < 4 {
            graph[u].push(v);
            graph[v].push(u);
        }
    }
    Puzzle { graph: scrambled(&graph, dice), k: 3 }
}

/// One edge too many: exposes answers that overlook an edge, and those that only look for cliques.
fn barely_impossible(dice: &mut Dice) -> Puzzle {
    let (n, k) = dice.pick(&[(9, 2), (6, 3), (7, 3), (8, 3), (6, 4)]);
    let mut edges = dice.shuffled(pairs(n));
    let graph = |edges: &[_]| graphs::from_edges(n, edges, false);
    let lengths: Vec<usize> = (0..edges.len()).collect();
    edges.truncate(
        lengths.partition_point(|&len| reference::color(&graph(&edges[..len]), k).is_some()),
    );
    Puzzle { graph: scrambled(&graph(&edges), dice), k }
}

fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(|v| (0..v).map(move |u| (u, v)))
}

/// A long strip in which any k vertices in a row are all neighbours, so its colours must repeat in
/// order. Taking the tightest vertex first forces nearly every step, whatever the ties. If it is
/// `hopeless`, one more edge joins two vertices that must be alike.
pub fn strip(k: usize, hopeless: bool, dice: &mut Dice) -> Puzzle {
    let first = dice.below(k);
    let clash = (first, SCALE_VERTICES - k + first);
    let graph =
        from_fn(SCALE_VERTICES, false, &mut |u, v| v < u + k || hopeless && (u, v) == clash);
    Puzzle { graph: scrambled(&graph, dice), k }
}
