//! The rules, checked by code that shares nothing with any solver.

use crate::Precedence;

/// The rule that an order breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// A vertex does not exist.
    #[error("vertex {0} is not in the graph")]
    NoSuchVertex(usize),
    /// A vertex appears twice.
    #[error("vertex {0} appears twice")]
    Repeated(usize),
    /// A vertex does not appear.
    #[error("vertex {0} is missing from the order")]
    Missing(usize),
    /// A vertex has an edge to itself.
    #[error("there is an edge {0} → {0}, and {0} cannot come before itself")]
    SelfLoop(usize),
    /// The edge from the first vertex to the second points backwards.
    #[error("there is an edge {0} → {1}, but {1} comes before {0}")]
    Backwards(usize, usize),
}

impl Precedence<'_> {
    /// Checks an order, and names the first rule that it breaks.
    pub fn verify(&self, order: &[usize]) -> Result<(), Violation> {
        let mut positions = vec![None; self.graph.vertex_count()];
        for (position, &vertex) in order.iter().enumerate() {
            let slot = positions.get_mut(vertex).ok_or(Violation::NoSuchVertex(vertex))?;
            if slot.replace(position).is_some() {
                return Err(Violation::Repeated(vertex));
            }
        }
        if let Some(vertex) = positions.iter().position(Option::is_none) {
            return Err(Violation::Missing(vertex));
        }
        for &from in order {
            match self.graph.neighbours(from).find(|&to| positions[to] <= positions[from]) {
                Some(to) if to == from => return Err(Violation::SelfLoop(from)),
                Some(to) => return Err(Violation::Backwards(from, to)),
                None => {}
            }
        }
        Ok(())
    }
}
