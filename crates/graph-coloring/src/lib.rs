//! Colour the vertices of a graph so that no edge joins two of the same colour.
//!
//! A colouring is the colour of each vertex. Colours are labelled `0..colors`, so swapping two of
//! them gives another colouring, and not all of them need be used.
//!
//! ```
//! use backtrack_core::{Budget, Graph};
//! use backtrack_graph_coloring::Map;
//!
//! let pentagon = Graph::undirected(5, &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)])?;
//! let budget = Budget::unlimited();
//! assert_eq!(Map::new(&pentagon, 2)?.first(&budget)?, None);
//! assert_eq!(Map::new(&pentagon, 3)?.count(&budget)?, 30u32.into());
//! assert_eq!(Map::new(&pentagon, usize::MAX)?.chromatic_number(&budget)?, Some(3));
//!
//! let broken = Map::new(&pentagon, 3)?.verify(&[0, 1, 0, 1, 0]).unwrap_err();
//! assert_eq!(broken.to_string(), "vertices 0 and 4 are neighbours, but both have colour 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clique;
mod count;
#[cfg(feature = "exercise")]
pub mod exercise;
mod find;
mod peel;
pub mod reference;
mod search;
mod sweep;
mod tabu;
mod verify;

use backtrack_core::{Budget, GaveUp, Graph, Search};
use num_bigint::BigUint;

pub use search::{Coloring, Colors};
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// A graph, and the number of colours on offer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    /// Undirected, with sorted neighbours and no repeated edge.
    graph: Graph,
    colors: usize,
}

/// Why a [`Map`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    /// A vertex cannot differ in colour from itself.
    #[error("vertex {0} has an edge to itself")]
    Loop(usize),
    /// The graph is too large once each edge is held at both ends.
    #[error(transparent)]
    Graph(#[from] backtrack_core::GraphError),
}

impl Map {
    /// The task of colouring `graph` with `0..colors`. Directions and repeats of edges are ignored.
    pub fn new(graph: &Graph, colors: usize) -> Result<Self, MapError> {
        if let Some((vertex, _)) = graph.arcs().find(|(from, to)| from == to) {
            return Err(MapError::Loop(vertex));
        }
        let mut edges: Vec<_> = graph.arcs().map(|(u, v)| (u.min(v), u.max(v))).collect();
        edges.sort_unstable();
        edges.dedup();
        Ok(Self { graph: Graph::undirected(graph.vertex_count(), &edges)?, colors })
    }

    /// The uncoloured graph as a problem for the engine.
    pub fn problem(&self) -> Coloring<'_> {
        Coloring::labelled(&self.graph, self.colors)
    }

    /// Any colouring, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
        find::coloring(&self.graph, self.colors, budget)
    }

    /// Every colouring, lazily.
    pub fn all(&self) -> Search<Coloring<'_>> {
        Search::new(self.problem())
    }

    /// The number of colourings. Large tables are built on the threads of the current rayon pool.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        count::colorings(&self.graph, self.colors, budget)
    }

    /// Colourings with fewer and fewer colours. Unless the budget ends first, which is the last
    /// item, the last one is proved to have the fewest possible.
    pub fn improvements<'a>(
        &'a self,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Result<Vec<usize>, GaveUp>> + 'a {
        let mut to_try = Some(self.colors);
        std::iter::from_fn(move || {
            let found = find::coloring(&self.graph, to_try.take()?, budget).transpose()?;
            to_try = found.as_ref().ok().and_then(|coloring| colors_used(coloring).checked_sub(1));
            Some(found)
        })
    }

    /// The fewest colours that suffice, or `Ok(None)` if that is more than are on offer.
    pub fn chromatic_number(&self, budget: &Budget) -> Result<Option<usize>, GaveUp> {
        Ok(self.improvements(budget).last().transpose()?.map(|best| colors_used(&best)))
    }
}

/// The smallest number of colours that includes all those of `coloring`.
pub fn colors_used(coloring: &[usize]) -> usize {
    coloring.iter().max().map_or(0, |highest| highest.saturating_add(1))
}
