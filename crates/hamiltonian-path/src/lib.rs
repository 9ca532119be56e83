//! Visit every vertex of a graph exactly once, along its edges.
//!
//! A route is a sequence of vertices. A path and its reverse are two routes. A cycle is one route,
//! written from vertex 0 without repeating it, and in an undirected graph towards the lower of that
//! vertex's two neighbours on the cycle. A cycle has at least three vertices, or two if directed.
//!
//! ```
//! use backtrack_core::{Budget, Graph};
//! use backtrack_hamiltonian_path::{Shape, Tour};
//!
//! let kite = Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)])?;
//! let budget = Budget::unlimited();
//! assert_eq!(Tour::new(&kite, Shape::Path)?.count(&budget)?, 12u32.into());
//!
//! let round = Tour::new(&kite, Shape::Cycle)?;
//! assert_eq!(round.first(&budget)?, Some(vec![0, 1, 2, 3]));
//! let broken = round.verify(&[1, 0, 2, 3]).unwrap_err();
//! assert_eq!(broken.to_string(), "no edge leads from the last vertex, 3, back to the first, 1");
//! assert_eq!(round.through(&[(0, 2)])?.first(&budget)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;
mod circuit;
mod edges;
#[cfg(feature = "exercise")]
pub mod exercise;
mod fragments;
mod possible;
pub mod reference;
mod rotate;
mod search;
mod subsets;
mod sweep;
mod turns;
mod verify;

use backtrack_core::{Budget, GaveUp, Graph, Search};
use num_bigint::BigUint;

use circuit::Circuit;
pub use edges::{Decision, Edges};
pub use search::Walk;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// Whether a route must end next to where it began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// It may start and end anywhere.
    Path,
    /// An edge leads from its last vertex to its first.
    Cycle,
}

/// A graph, and the kind of route that is wanted through it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tour {
    /// With sorted neighbours, no loop and no repeated edge.
    graph: Graph,
    shape: Shape,
    required: Vec<(usize, usize)>,
}

/// Why a [`Tour`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TourError {
    /// There is nothing to visit.
    #[error("the graph has no vertices")]
    Empty,
    /// The search's own tables could not be numbered in 32 bits.
    #[error("a graph may have fewer than 2^29 vertices and edge ends in all")]
    TooLarge,
    /// A required edge does not exist.
    #[error("the required edge {0:?} is not an edge between two vertices of the graph")]
    NoSuchEdge((usize, usize)),
}

impl Tour {
    /// The task of finding routes of this shape. Loops and repeats of edges are ignored.
    pub fn new(graph: &Graph, shape: Shape) -> Result<Self, TourError> {
        let (n, directed) = (graph.vertex_count(), graph.is_directed());
        if n == 0 {
            return Err(TourError::Empty);
        }
        if n + graph.arcs().count() >= 1 << 29 {
            return Err(TourError::TooLarge);
        }
        let mut edges: Vec<_> = graph.arcs().filter(|&(u, v)| u < v || directed && u > v).collect();
        edges.sort_unstable();
        edges.dedup();
        let graph =
            if directed { Graph::directed(n, &edges) } else { Graph::undirected(n, &edges) };
        Ok(Self { graph: graph.expect("it is no larger than before"), shape, required: Vec::new() })
    }

    /// Allows only routes that use all of these edges.
    pub fn through(mut self, edges: &[(usize, usize)]) -> Result<Self, TourError> {
        if let Some(&missing) = edges.iter().find(|&&(from, to)| !self.graph.has_edge(from, to)) {
            return Err(TourError::NoSuchEdge(missing));
        }
        self.required.extend(edges);
        Ok(self)
    }

    /// The empty route as a problem for the engine, which grows it a vertex at a time. That is the
    /// search to watch; the other methods decide on edges instead, which prunes far more.
    pub fn problem(&self) -> Walk<'_> {
        Walk::new(self)
    }

    /// Any route, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
        turns::first(self.edges(), budget)
    }

    /// Every route, lazily.
    pub fn all(&self) -> Search<Edges> {
        Search::new(self.edges())
    }

    /// The number of routes. Large tables are built on the threads of the current rayon pool.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        turns::count(self, budget)
    }

    fn edges(&self) -> Edges {
        Edges::new(Circuit::new(self))
    }
}
