//! Directed graphs: which are allowed and fair, where fresh ones come from, and how they shrink.

use backtrack_core::{Bits, Graph};
use backtrack_model::inputs::graphs::{self, EdgeKind, Lists};
use backtrack_model::inputs::simpler::smaller_graphs;
use backtrack_model::inputs::{SeededRng, built_by};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Value};
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::{MAX_VERTICES, SCALE_COUNTED};
use crate::Precedence;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub graph: Lists,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        graphs::check(&self.graph, true)
    }

    fn small() -> Vec<Self> {
        let numbered = (1..=3).flat_map(|n| graphs::every(n, true));
        let shapes = [(4, EdgeKind::Directed), (5, EdgeKind::Acyclic)]
            .map(|(n, kind)| graphs::every_shape(n, kind));
        numbered.chain(shapes.concat()).map(|graph| Self { graph }).collect()
    }

    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        (6..=MAX_VERTICES)
            .flat_map(|n| graphs::plainest(n, true, rng))
            .map(|graph| Self { graph })
            .collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [acyclic, acyclic, acyclic, one_edge_back, any_shape].map(built_by).into()
    }

    fn simpler(&self) -> Vec<Self> {
        smaller_graphs(&self.graph, true).into_iter().map(|(graph, _)| Self { graph }).collect()
    }

    fn published(id: &str, n: &Value) -> Self {
        let n = n.as_u64().expect("a size") as usize;
        let both_ways = if id == "square-grid" { graphs::grid(n, n) } else { graphs::hypercube(n) };
        let upwards: Vec<_> = graphs::arcs(&both_ways).filter(|(from, to)| from < to).collect();
        Self { graph: graphs::from_edges(both_ways.len(), &upwards, true) }
    }

    fn draw(&self) -> Option<Picture> {
        Some(self.picture(|_| Mark::Plain, None))
    }
}

impl Puzzle {
    /// Lends the library's view of the graph to `job`.
    pub fn with<R>(&self, job: impl FnOnce(Precedence) -> R) -> R {
        let graph = Graph::from_lists(&self.graph, true).expect("the input was checked");
        job(Precedence::new(&graph).expect("the graph is directed"))
    }

    /// The orders, and the calls of a search that finds them all from the front or from the back,
    /// whichever are more. A cycle may stop either late.
    pub fn orders_and_calls(&self) -> (usize, usize) {
        let (n, mut earlier, mut later) = (self.graph.len(), [0; MAX_VERTICES], [0; MAX_VERTICES]);
        for (from, to) in graphs::arcs(&self.graph) {
            earlier[to] |= 1 << from;
            later[from] |= 1 << to;
        }
        let [forwards, backwards] = [earlier, later].map(|waits_for: [usize; MAX_VERTICES]| {
            // For each set of vertices, the ways to place just those.
            let mut ways = vec![0; 1 << n];
            ways[0] = 1;
            for placed in 0..ways.len() {
                let left = if ways[placed] > 0 { ways.len() - 1 - placed } else { 0 };
                for next in Bits(left as u64).filter(|&next| waits_for[next] & left == 0) {
                    ways[placed | 1 << next] += ways[placed];
                }
            }
            (ways[ways.len() - 1], ways.iter().sum())
        });
        forwards.max(backwards)
    }

    /// The graph with these marks on its vertices, and perhaps one edge that breaks a rule.
    pub fn picture(&self, mark: impl Fn(usize) -> Mark, wrong: Option<(usize, usize)>) -> Picture {
        let edge = |from, to| if wrong == Some((from, to)) { Mark::Wrong } else { Mark::Plain };
        Picture::graph(&self.graph, true, |vertex| Item::new(vertex, mark(vertex)), edge)
    }
}

fn size(rng: &mut SeededRng) -> usize {
    rng.size(5..=MAX_VERTICES)
}

fn any_shape(rng: &mut SeededRng) -> Puzzle {
    Puzzle { graph: graphs::shaped(size(rng), EdgeKind::Directed, rng) }
}

/// Exposes orders that are reversed, lost or repeated, and paths that meet taken for a cycle.
fn acyclic(rng: &mut SeededRng) -> Puzzle {
    let (n, percent) = (size(rng), rng.size(20..=70));
    let upward = graphs::from_fn(n, true, &mut |from, to| from < to && rng.chance(percent));
    let shaped = rng.chance(50).then(|| graphs::shaped(n, EdgeKind::Acyclic, rng));
    Puzzle { graph: shaped.unwrap_or_else(|| graphs::scrambled(&upward, rng)) }
}

/// One cycle of any length in a graph that is otherwise fine: exposes a partial or forced order.
fn one_edge_back(rng: &mut SeededRng) -> Puzzle {
    let Puzzle { mut graph } = acyclic(rng);
    let first = rng.below(graph.len() - 1);
    let mut last = first;
    while !graph[last].is_empty() && rng.chance(85) {
        last = graph[last][0];
    }
    graph[last].push(first);
    Puzzle { graph }
}

/// Chains of one length, tied by two edges: few sets of placed vertices, but billions of orders.
pub fn chains(length: usize, rng: &mut SeededRng) -> Puzzle {
    let n = SCALE_COUNTED / length * length;
    let mut edges: Vec<_> = (1..n).filter(|to| to % length > 0).map(|to| (to - 1, to)).collect();
    for chain in [0, 2] {
        edges
            .push((chain * length + rng.below(2), (chain + 1) * length + rng.size(1..=length - 1)));
    }
    Puzzle { graph: graphs::scrambled(&graphs::from_edges(n, &edges, true), rng) }
}
