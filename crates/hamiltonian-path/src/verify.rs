//! The rules, checked by code that shares nothing with any solver.

use crate::{Shape, Tour};

/// The rule that a route breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The route names a vertex that does not exist.
    #[error("there is no vertex {0}")]
    NoSuchVertex(usize),
    /// The route comes back to a vertex.
    #[error("vertex {0} is visited twice")]
    Repeated(usize),
    /// A step does not follow an edge.
    #[error("no edge leads from {0} to {1}")]
    NoEdge(usize, usize),
    /// The route leaves a vertex out.
    #[error("vertex {0} is never visited")]
    Missed(usize),
    /// The route should be a cycle, but does not close.
    #[error("no edge leads from the last vertex, {0}, back to the first, {1}")]
    NotClosed(usize, usize),
    /// The route should be a cycle, but closes along the edge by which it left.
    #[error("going along one edge and back is not a cycle")]
    ThereAndBack,
    /// The route leaves out an edge that it must use.
    #[error("the required edge from {0} to {1} is not used")]
    Unused(usize, usize),
}

impl Tour {
    /// Checks a route, and names the first rule that it breaks. A cycle may start anywhere.
    pub fn verify(&self, route: &[usize]) -> Result<(), Violation> {
        let (n, directed) = (self.graph.vertex_count(), self.graph.is_directed());
        let mut seen = vec![false; n];
        for &vertex in route {
            if std::mem::replace(seen.get_mut(vertex).ok_or(Violation::NoSuchVertex(vertex))?, true)
            {
                return Err(Violation::Repeated(vertex));
            }
        }
        let mut after = vec![None; n];
        for &[from, to] in route.array_windows() {
            if !self.graph.has_edge(from, to) {
                return Err(Violation::NoEdge(from, to));
            }
            after[from] = Some(to);
        }
        if let Some(missed) = seen.iter().position(|&seen| !seen) {
            return Err(Violation::Missed(missed));
        }
        if self.shape == Shape::Cycle {
            let (first, last) = (route[0], route[n - 1]);
            if !self.graph.has_edge(last, first) {
                return Err(Violation::NotClosed(last, first));
            }
            if n == 2 && !directed {
                return Err(Violation::ThereAndBack);
            }
            after[last] = Some(first);
        }
        let used = |(u, v): (usize, usize)| after[u] == Some(v) || !directed && after[v] == Some(u);
        match self.required.iter().find(|&&edge| !used(edge)) {
            Some(&(from, to)) => Err(Violation::Unused(from, to)),
            None => Ok(()),
        }
    }
}
