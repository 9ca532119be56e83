//! Orders of a directed graph's vertices in which every edge points forwards.
//!
//! ```
//! use backtrack_core::{Budget, Graph};
//! use backtrack_topological_order::{Cycle, Precedence};
//!
//! let diamond = Graph::directed(4, &[(0, 1), (0, 2), (1, 3), (2, 3)])?;
//! let tasks = Precedence::new(&diamond)?;
//! assert_eq!(tasks.order()?, [0, 1, 2, 3]);
//! assert_eq!(tasks.count(&Budget::unlimited())?, 2u8.into());
//!
//! let broken = tasks.verify(&[0, 1, 3, 2]).unwrap_err();
//! assert_eq!(broken.to_string(), "there is an edge 2 → 3, but 3 comes before 2");
//!
//! let knot = Graph::directed(3, &[(0, 1), (1, 2), (2, 1)])?;
//! assert_eq!(Precedence::new(&knot)?.order(), Err(Cycle(vec![1, 2])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod endings;
#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod verify;

use backtrack_core::{Budget, GaveUp, Graph, Search};
use backtrack_dfs::Dfs;
use num_bigint::BigUint;

pub use search::Schedule;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// A directed graph, read as "this comes before that".
#[derive(Debug, Clone, Copy)]
pub struct Precedence<'a> {
    graph: &'a Graph,
}

/// The graph given for a [`Precedence`] is undirected.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a topological order needs a directed graph")]
pub struct Undirected;

/// Why there is no order: each of these vertices must precede the next, and the last the first.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no order, because the vertices {0:?} form a cycle")]
pub struct Cycle(pub Vec<usize>);

impl<'a> Precedence<'a> {
    /// The constraints "u before v", for each edge u → v.
    pub fn new(graph: &'a Graph) -> Result<Self, Undirected> {
        if graph.is_directed() { Ok(Self { graph }) } else { Err(Undirected) }
    }

    /// The empty order, as a problem for the engine.
    pub fn problem(&self) -> Schedule<'a> {
        Schedule::new(self)
    }

    /// One order, or the cycle that rules out all. It takes linear time, so it needs no budget.
    pub fn order(&self) -> Result<Vec<usize>, Cycle> {
        self.greedy_order().ok_or_else(|| {
            Cycle(Dfs::new(self.graph).cycle().expect("only a cycle leaves vertices waiting"))
        })
    }

    /// Every order, lazily. [`visit`](Self::visit) is faster, as it allocates none.
    pub fn all(&self) -> Search<Schedule<'a>> {
        Search::new(self.problem())
    }

    /// The number of orders, found without listing them.
    ///
    /// It runs on the threads of the current rayon pool. It gives up for memory if a part of the
    /// graph that cannot be cut up has over 512 vertices, or needs a table of over 1 GB.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        match self.greedy_order() {
            Some(order) => count::orders(self.graph, &order, budget),
            None => Ok(BigUint::ZERO),
        }
    }

    /// Kahn's method: place any vertex that waits for nothing. The order is its own queue.
    fn greedy_order(&self) -> Option<Vec<usize>> {
        let mut waiting_for = self.in_degrees();
        let mut order = Vec::with_capacity(waiting_for.len());
        order.extend((0..waiting_for.len()).filter(|&vertex| waiting_for[vertex] == 0));
        for position in 0..waiting_for.len() {
            for next in self.graph.neighbours(*order.get(position)?) {
                waiting_for[next] -= 1;
                if waiting_for[next] == 0 {
                    order.push(next);
                }
            }
        }
        Some(order)
    }

    fn in_degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.graph.vertex_count()];
        for vertex in 0..degrees.len() {
            self.graph.neighbours(vertex).for_each(|next| degrees[next] += 1);
        }
        degrees
    }
}
