//! Graphs and palettes: which are allowed, where fresh ones come from, and how they shrink.

use std::ops::RangeInclusive;

use backtrack_core::{Budget, Graph, Problem};
use backtrack_model::inputs::graphs::{self, EdgeKind, Lists, from_fn, pairs, scrambled};
use backtrack_model::inputs::simpler::smaller_graphs;
use backtrack_model::inputs::{Preference, SeededRng, built_by, require, wasted_steps};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Value, each_line};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_ASSIGNMENTS, MAX_K, MAX_VERTICES};
use crate::Map;

/// The most vertices and colours that the model answer is given, as it has a table of both.
const LIMIT: usize = 2000;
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
        let with = |graph: Lists, colors: RangeInclusive<usize>| {
            colors.map(move |k| Self { graph: graph.clone(), k })
        };
        let numbered =
            (1..=4).flat_map(|n| graphs::every(n, false)).flat_map(|graph| with(graph, 0..=3));
        let shapes = (5..=6).flat_map(|n| graphs::every_shape(n, EdgeKind::Undirected));
        numbered.chain(shapes.flat_map(|graph| with(graph, 2..=3))).collect()
    }

    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        let plainest =
            graphs::plainest(MAX_VERTICES, false, rng).into_iter().step_by(3).take(3).collect();
        let shapes = [
            plainest,
            graphs::every_shape(7, EdgeKind::Undirected),
            graphs::regular_shapes(8, rng),
        ];
        let mut puzzles =
            Vec::from_iter(shapes.concat().into_iter().map(|graph| Self { graph, k: 3 }));
        // As many vertices as the colours allow, and all but one of the edges that they allow.
        let sizes = [(MAX_VERTICES, 3), (9, 4), (8, 5), (7, 6), (6, 7), (5, 8), (4, 9), (4, 10)];
        for (n, k) in sizes.into_iter().chain([(4, MAX_K)]) {
            let graph = from_fn(n, false, &mut |u, v| u % k != v % k && (u, v) != (0, 1));
            puzzles.push(Self { graph: scrambled(&graph, rng), k });
        }
        puzzles.extend([late_regret(rng), late_regret(rng)]);
        puzzles
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [any_shape, any_shape, any_graph, many_colors, one_planted, misleading, barely_impossible]
            .map(built_by)
            .into()
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { graph: scrambled(&self.graph, rng), k: self.k })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { graph: graphs::nudged(&self.graph, false, rng), k: self.k })
    }

    /// The search starts at vertex 0, so that each disguise starts it elsewhere.
    fn wasted_steps(&self, preference: Preference) -> usize {
        let map = self.map();
        let mut problem = map.problem();
        problem.choose((0, 0));
        wasted_steps(problem, preference)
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

    /// The ways to give every vertex a colour, rightly or not.
    pub fn assignments(&self) -> usize {
        self.k.saturating_pow(self.graph.len() as u32)
    }

    /// The colourings, counted until there are over `most`.
    pub fn colorings(&self, most: usize) -> usize {
        fn count(puzzle: &Puzzle, colors: &mut Vec<usize>, room: usize) -> usize {
            let Some(neighbours) = puzzle.graph.get(colors.len()) else { return 1 };
            let mut found = 0;
            for color in 0..puzzle.k {
                if found <= room && neighbours.iter().all(|&v| colors.get(v) != Some(&color)) {
                    colors.push(color);
                    found += count(puzzle, colors, room - found);
                    colors.pop();
                }
            }
            found
        }
        count(self, &mut Vec::new(), most)
    }
}

/// A number of colours, and a number of vertices that the limits allow with it.
fn sizes(rng: &mut SeededRng) -> (usize, usize) {
    let k = rng.pick(&[2, 2, 3, 3, 3, 3, 4, 4, 5]);
    (rng.size(k + 2..=MAX_VERTICES.min(MAX_ASSIGNMENTS.ilog(k) as usize)), k)
}

fn any_shape(rng: &mut SeededRng) -> Puzzle {
    let (n, k) = sizes(rng);
    Puzzle { graph: graphs::shaped(n, EdgeKind::Undirected, rng), k }
}

/// Any density, often in several pieces: exposes wrong counts and vertices left uncoloured.
fn any_graph(rng: &mut SeededRng) -> Puzzle {
    let (n, k) = sizes(rng);
    let percent = rng.size(80 * k / n..=140 * k / n);
    Puzzle { graph: scrambled(&from_fn(n, false, &mut |_, _| rng.chance(percent)), rng), k }
}

/// More colours than are needed: exposes small masks, and solvers that use them all or fix one.
fn many_colors(rng: &mut SeededRng) -> Puzzle {
    let (n, k) = rng.pick(&[(1, MAX_K), (2, MAX_K), (3, MAX_K), (4, 9), (5, 7), (6, 6), (7, 6)]);
    let k = rng.size(n.max(4).min(k)..=k);
    Puzzle { graph: scrambled(&from_fn(n, false, &mut |_, _| rng.chance(85)), rng), k }
}

/// Few colourings, but at least one: exposes a missing undo and searches that give up early.
fn one_planted(rng: &mut SeededRng) -> Puzzle {
    let (n, k) = sizes(rng);
    let percent = rng.size(15 * k..=85);
    let graph = from_fn(n, false, &mut |u, v| u % k != v % k && rng.chance(percent));
    Puzzle { graph: scrambled(&graph, rng), k }
}

/// A planted colouring in which nearly all vertices have four neighbours, so that degrees give no
/// clue: exposes searches that never turn back, even those that take the tightest vertex first.
fn misleading(rng: &mut SeededRng) -> Puzzle {
    let mut graph: Lists = vec![Vec::new(); rng.size(7..=MAX_VERTICES)];
    for (u, v) in rng.shuffled(pairs(graph.len()).filter(|(u, v)| u % 3 != v % 3)) {
        if graph[u].len().max(graph[v].len()) < 4 {
            graph[u].push(v);
            graph[v].push(u);
        }
    }
    Puzzle { graph: scrambled(&graph, rng), k: 3 }
}

/// A small graph whose first two vertices must differ though no edge joins them, with idle vertices
/// after those two. A search in order tries every colouring of the idle ones before it turns back:
/// exposes a search that tires.
fn late_regret(rng: &mut SeededRng) -> Puzzle {
    const CORE: usize = 6;
    let is_colorable = |edges: &[_]| {
        Puzzle { graph: graphs::from_edges(CORE, edges, false), k: 3 }.colorings(0) > 0
    };
    loop {
        let edges = Vec::from_iter(pairs(CORE).filter(|&(_, v)| v > 1 && rng.chance(55)));
        let as_one = Vec::from_iter(edges.iter().map(|&(u, v)| (if u == 1 { 0 } else { u }, v)));
        if is_colorable(&edges) && !is_colorable(&as_one) {
            let placed = |v: usize| if v < 2 { v } else { v + MAX_VERTICES - CORE };
            let edges = Vec::from_iter(edges.iter().map(|&(u, v)| (placed(u), placed(v))));
            return Puzzle { graph: graphs::from_edges(MAX_VERTICES, &edges, false), k: 3 };
        }
    }
}

/// One edge too many, or just not: exposes answers that overlook an edge, and those that only look for cliques.
fn barely_impossible(rng: &mut SeededRng) -> Puzzle {
    let (n, k) = rng.pick(&[(MAX_VERTICES, 2), (9, 2), (7, 3), (8, 3), (9, 3), (7, 4)]);
    let mut edges = rng.shuffled(pairs(n));
    let graph = |edges: &[_]| graphs::from_edges(n, edges, false);
    let lengths: Vec<usize> = (0..edges.len()).collect();
    edges.truncate(
        lengths.partition_point(|&len| Puzzle { graph: graph(&edges[..len]), k }.colorings(0) > 0)
            - rng.below(2),
    );
    Puzzle { graph: scrambled(&graph(&edges), rng), k }
}

/// A long strip in which any k vertices in a row are all neighbours, so its colours must repeat in
/// order. Taking the tightest vertex first forces nearly every step, whatever the ties. If it is
/// `hopeless`, one more edge joins two vertices that must be alike.
pub fn strip(n: usize, k: usize, hopeless: bool, rng: &mut SeededRng) -> Puzzle {
    let first = rng.below(k);
    let clash = (first, n - k + first);
    let graph = from_fn(n, false, &mut |u, v| v < u + k || hopeless && (u, v) == clash);
    Puzzle { graph: scrambled(&graph, rng), k }
}

/// More vertices than the limits allow, in a graph whose whole tree is small in several disguises.
pub fn larger(rng: &mut SeededRng) -> Option<Puzzle> {
    let (n, k) = (rng.size(10..=22), rng.size(3..=5));
    let (planted, percent) = (rng.chance(70), rng.size(17 * k..=90));
    let graph = from_fn(n, false, &mut |u, v| (u % k != v % k || !planted) && rng.chance(percent));
    let puzzle = Puzzle { graph, k };
    let is_easy = |view: &Puzzle| {
        view.map().all().count_within(&Budget::unlimited().with_nodes(3000)).is_ok()
    };
    (0..3).map(|_| puzzle.disguised(rng).filter(is_easy)).reduce(Option::and)?
}
