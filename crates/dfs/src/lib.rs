//! Depth-first order, connected components and cycles, in linear time and at any depth.
//!
//! ```
//! use backtrack_core::Graph;
//! use backtrack_dfs::Dfs;
//!
//! let graph = Graph::undirected(6, &[(0, 1), (0, 2), (2, 3), (2, 4), (3, 4)])?;
//! let dfs = Dfs::new(&graph);
//! assert!(dfs.preorder(2)?.eq([2, 0, 1, 3, 4]));
//! assert_eq!(dfs.components().groups(), [vec![0, 1, 2, 3, 4], vec![5]]);
//! assert_eq!(dfs.cycle(), Some(vec![2, 3, 4]));
//!
//! let broken = dfs.verify_cycle(&[0, 1, 2]).unwrap_err();
//! assert_eq!(broken.to_string(), "no edge leads from 1 to 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod components;
#[cfg(feature = "exercise")]
pub mod exercise;
mod preorder;
pub mod reference;
mod search;
mod verify;

use std::ops::ControlFlow;

use backtrack_core::{Graph, Search};

pub use components::Components;
pub use preorder::Preorder;
pub use search::{Aim, Explorer};
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// A graph to explore.
#[derive(Debug, Clone, Copy)]
pub struct Dfs<'a> {
    graph: &'a Graph,
}

/// A search was to start from a vertex that does not exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the start, vertex {0}, is not in the graph")]
pub struct NoSuchStart(pub usize);

impl<'a> Dfs<'a> {
    /// Explores `graph`, which may be directed or not.
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph }
    }

    /// The search from `start`, whose solutions are the vertices as it reaches them.
    pub fn problem_from(&self, start: usize) -> Result<Explorer<'a>, NoSuchStart> {
        Ok(Explorer::new(self.graph, self.existing(start)?..start + 1, Aim::Vertices))
    }

    /// The search of the whole graph, which starts afresh at each vertex not yet reached.
    pub fn problem(&self, aim: Aim) -> Explorer<'a> {
        Explorer::new(self.graph, 0..self.graph.vertex_count(), aim)
    }

    /// The vertices in the order that recursion from `start` first reaches them, lazily.
    pub fn preorder(&self, start: usize) -> Result<Preorder<'a>, NoSuchStart> {
        Ok(Preorder::new(self.graph, self.existing(start)?))
    }

    /// The connected components. The direction of an edge is ignored.
    pub fn components(&self) -> Components {
        Components::of(self.graph)
    }

    /// Any simple cycle, in walking order, without its first vertex repeated.
    ///
    /// A self-loop is a cycle of one vertex. Two vertices make a cycle only in a directed graph.
    pub fn cycle(&self) -> Option<Vec<usize>> {
        let mut search = Search::new(self.problem(Aim::Cycle));
        search.visit(|closed| ControlFlow::Break(closed.cycle().to_vec()))
    }

    fn existing(&self, start: usize) -> Result<usize, NoSuchStart> {
        if start < self.graph.vertex_count() { Ok(start) } else { Err(NoSuchStart(start)) }
    }
}
