//! Directed graphs: which are allowed and fair, where fresh ones come from, and how they shrink.

use backtrack_core::{Budget, Graph};
use backtrack_topological_order::Precedence;
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_VERTICES, SCALE_COUNTED};
use crate::picture::{Item, Mark, Picture};
use crate::task::graphs::{self, Lists};
use crate::task::simpler::smaller_graphs;
use crate::task::{Dice, Input, rolled};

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
        (1..=3).flat_map(|n| graphs::every(n, true)).map(|graph| Self { graph }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [acyclic, acyclic, one_edge_back].map(rolled).into()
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

    /// Whether there are at most `most` orders once the edges that lie on cycles are dropped. That
    /// bounds a search from either end, even one that a cycle stops only late.
    pub fn has_few_orders(&self, most: u32) -> bool {
        if self.graph.len() > MAX_VERTICES {
            return false;
        }
        let reach: Lists = (0..self.graph.len())
            .map(|v| backtrack_dfs::reference::preorder(&self.graph, v))
            .collect();
        let off_cycles: Vec<_> =
            graphs::arcs(&self.graph).filter(|(from, to)| !reach[*to].contains(from)).collect();
        let loosened = Self { graph: graphs::from_edges(self.graph.len(), &off_cycles, true) };
        let budget = Budget::unlimited().with_nodes(u64::from(most) * MAX_VERTICES as u64);
        loosened
            .with(|tasks| tasks.all().count_within(&budget))
            .is_ok_and(|orders| orders <= most.into())
    }

    /// The graph with these marks on its vertices, and perhaps one edge that breaks a rule.
    pub fn picture(&self, mark: impl Fn(usize) -> Mark, wrong: Option<(usize, usize)>) -> Picture {
        let edge = |from, to| if wrong == Some((from, to)) { Mark::Wrong } else { Mark::Plain };
        Picture::graph(&self.graph, true, |vertex| Item::new(vertex, mark(vertex)), edge)
    }
}

/// Every edge points upwards. Larger graphs are denser, which keeps their orders few.
fn upward(dice: &mut Dice) -> Lists {
    // The largest are rare, so that even filtering all n! orders is quick enough.
    let n = if dice.chance(3) { MAX_VERTICES } else { dice.pick(&[4, 5, 5, 6, 6, 6, 7, 7, 7, 8]) };
    let percent = dice.size(6 * n - 10..=70);
    graphs::from_fn(n, true, &mut |from, to| from < to && dice.chance(percent))
}

/// Exposes orders that are reversed, lost or repeated, and paths that meet taken for a cycle.
fn acyclic(dice: &mut Dice) -> Puzzle {
    Puzzle { graph: graphs::scrambled(&upward(dice), dice) }
}

/// One cycle of any length in a graph that is otherwise fine: exposes a partial or forced order.
fn one_edge_back(dice: &mut Dice) -> Puzzle {
    let mut graph = upward(dice);
    let first = dice.below(graph.len() - 1);
    let mut last = first;
    while !graph[last].is_empty() && dice.chance(85) {
        last = graph[last][0];
    }
    graph[last].push(first);
    Puzzle { graph: graphs::scrambled(&graph, dice) }
}

/// Chains of one length, tied by two edges: few sets of placed vertices, but billions of orders.
pub fn chains(length: usize, dice: &mut Dice) -> Puzzle {
    let n = SCALE_COUNTED / length * length;
    let mut edges: Vec<_> = (1..n).filter(|to| to % length > 0).map(|to| (to - 1, to)).collect();
    for chain in [0, 2] {
        edges.push((
            chain * length + dice.below(2),
            (chain + 1) * length + dice.size(1..=length - 1),
        ));
    }
    Puzzle { graph: graphs::scrambled(&graphs::from_edges(n, &edges, true), dice) }
}
