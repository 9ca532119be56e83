//! The rules, checked by code that shares nothing with any solver.

use crate::Map;

/// The rule that a colouring breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// There is not one colour a vertex.
    #[error("the colouring has length {length}, but the number of vertices is {vertices}")]
    WrongLength {
        /// The length of the colouring.
        length: usize,
        /// The size of the graph.
        vertices: usize,
    },
    /// A colour is not on offer.
    #[error("vertex {vertex} has colour {color}, but colours must be below {colors}")]
    NoSuchColor {
        /// The vertex.
        vertex: usize,
        /// Its colour.
        color: usize,
        /// The number of colours on offer.
        colors: usize,
    },
    /// The ends of an edge have one colour.
    #[error("vertices {} and {} are neighbours, but both have colour {color}", edge.0, edge.1)]
    Clash {
        /// The two vertices.
        edge: (usize, usize),
        /// The colour of both.
        color: usize,
    },
}

impl Map {
    /// Checks a colouring, and names the first rule that it breaks.
    pub fn verify(&self, coloring: &[usize]) -> Result<(), Violation> {
        let (vertices, colors) = (self.graph.vertex_count(), self.colors);
        if coloring.len() != vertices {
            return Err(Violation::WrongLength { length: coloring.len(), vertices });
        }
        if let Some(vertex) = coloring.iter().position(|&color| color >= colors) {
            return Err(Violation::NoSuchColor { vertex, color: coloring[vertex], colors });
        }
        for (vertex, &color) in coloring.iter().enumerate() {
            if let Some(other) = self.graph.neighbours(vertex).find(|&v| coloring[v] == color) {
                return Err(Violation::Clash { edge: (vertex, other), color });
            }
        }
        Ok(())
    }
}
