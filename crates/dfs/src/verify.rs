//! The rules, checked by code that shares nothing with any solver.

use crate::Dfs;

/// The rule that an answer breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// A vertex does not exist.
    #[error("vertex {0} is not in the graph")]
    NoSuchVertex(usize),
    /// A vertex appears twice.
    #[error("vertex {0} appears twice")]
    Repeated(usize),
    /// A vertex that belongs in the answer is not there.
    #[error("vertex {0} is missing")]
    Missing(usize),
    /// A preorder has a vertex that the search does not reach next.
    #[error("position {position} holds vertex {found}, but the search reaches {expected} next")]
    OutOfOrder {
        /// The index in the answer.
        position: usize,
        /// The vertex there.
        found: usize,
        /// The vertex that belongs there.
        expected: usize,
    },
    /// A preorder goes on after every reachable vertex.
    #[error("vertex {0} cannot be reached from the start")]
    Unreachable(usize),
    /// A component has no vertices.
    #[error("one of the components is empty")]
    EmptyComponent,
    /// An edge runs between two components.
    #[error("vertices {0} and {1} share an edge, but are in different components")]
    Separated(usize, usize),
    /// A component holds two vertices with no path between them.
    #[error("vertices {0} and {1} are in one component, but no path joins them")]
    NotJoined(usize, usize),
    /// A cycle has no vertices.
    #[error("the cycle is empty")]
    EmptyCycle,
    /// An undirected cycle has two vertices.
    #[error("going from {0} to {1} and back uses one edge twice, which is not a cycle")]
    ThereAndBack(usize, usize),
    /// Consecutive vertices of a cycle, or its last and first, have no edge.
    #[error("no edge leads from {0} to {1}")]
    NoEdge(usize, usize),
}

impl Dfs<'_> {
    /// Checks the order in which a search from `start` first reaches vertices.
    pub fn verify_preorder(&self, start: usize, order: &[usize]) -> Result<(), Violation> {
        self.distinct(order)?;
        let mut seen = vec![false; self.graph.vertex_count()];
        let mut waiting = vec![start];
        let mut answer = order.iter().copied().enumerate();
        while let Some(expected) = waiting.pop() {
            let seen = seen.get_mut(expected).ok_or(Violation::NoSuchVertex(expected))?;
            if std::mem::replace(seen, true) {
                continue;
            }
            let (position, found) = answer.next().ok_or(Violation::Missing(expected))?;
            if found != expected {
                return Err(Violation::OutOfOrder { position, found, expected });
            }
            waiting.extend(self.graph.neighbours(expected).rev());
        }
        answer.next().map_or(Ok(()), |(_, extra)| Err(Violation::Unreachable(extra)))
    }

    /// Checks the components of an undirected graph, given in any order inside and out.
    pub fn verify_components(&self, groups: &[Vec<usize>]) -> Result<(), Violation> {
        let mut unreached = self.distinct(groups.iter().flatten())?;
        if let Some(vertex) = unreached.iter().position(|&listed| !listed) {
            return Err(Violation::Missing(vertex));
        }
        let mut group_of = vec![0; unreached.len()];
        for (index, group) in groups.iter().enumerate() {
            group.iter().for_each(|&vertex| group_of[vertex] = index);
        }
        for group in groups {
            let &first = group.first().ok_or(Violation::EmptyComponent)?;
            let mut waiting = vec![(first, first)];
            while let Some((from, to)) = waiting.pop() {
                if group_of[from] != group_of[to] {
                    return Err(Violation::Separated(from, to));
                }
                if std::mem::take(&mut unreached[to]) {
                    waiting.extend(self.graph.neighbours(to).map(|next| (to, next)));
                }
            }
            if let Some(&apart) = group.iter().find(|&&vertex| unreached[vertex]) {
                return Err(Violation::NotJoined(first, apart));
            }
        }
        Ok(())
    }

    /// Checks a simple cycle, given in walking order without its first vertex repeated.
    pub fn verify_cycle(&self, cycle: &[usize]) -> Result<(), Violation> {
        self.distinct(cycle)?;
        for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            if !self.graph.has_edge(from, to) {
                return Err(Violation::NoEdge(from, to));
            }
        }
        match *cycle {
            [] => Err(Violation::EmptyCycle),
            [a, b] if !self.graph.is_directed() => Err(Violation::ThereAndBack(a, b)),
            _ => Ok(()),
        }
    }

    /// Which vertices are listed, provided that all exist and none is listed twice.
    fn distinct<'v>(
        &self,
        vertices: impl IntoIterator<Item = &'v usize>,
    ) -> Result<Vec<bool>, Violation> {
        let mut listed = vec![false; self.graph.vertex_count()];
        for &vertex in vertices {
            let listed = listed.get_mut(vertex).ok_or(Violation::NoSuchVertex(vertex))?;
            if std::mem::replace(listed, true) {
                return Err(Violation::Repeated(vertex));
            }
        }
        Ok(listed)
    }
}
