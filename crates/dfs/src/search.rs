//! Depth-first search on the engine.
//!
//! This is backtracking with half an undo: a vertex leaves the path but stays marked, so each is
//! entered once.

use std::ops::Range;
use std::slice;

use backtrack_core::{Graph, Problem, Status};

/// What an [`Explorer`] counts as a solution. Either way the solution is the vertex just entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Each vertex, when it is first reached.
    Vertices,
    /// Each step back onto the path that closes a cycle.
    Cycle,
}

/// A depth-first search in progress.
#[derive(Debug, Clone)]
pub struct Explorer<'a> {
    graph: &'a Graph,
    roots: Range<usize>,
    aim: Aim,
    marks: Vec<Mark>,
    path: Vec<usize>,
    /// Whether the path's last vertex is also on it earlier.
    closed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mark {
    New,
    OnPath,
    Finished,
}

impl<'a> Explorer<'a> {
    pub(crate) fn new(graph: &'a Graph, roots: Range<usize>, aim: Aim) -> Self {
        let marks = vec![Mark::New; graph.vertex_count()];
        Self { graph, roots, aim, marks, path: Vec::new(), closed: false }
    }

    /// The vertices whose calls have not returned, outermost first.
    pub fn path(&self) -> &[usize] {
        &self.path
    }

    /// Whether the search has entered `vertex` and left it again.
    pub fn is_finished(&self, vertex: usize) -> bool {
        self.marks[vertex] == Mark::Finished
    }

    /// The cycle that the last step closed, or nothing if it closed none.
    pub fn cycle(&self) -> &[usize] {
        let Some((last, before)) = self.path.split_last() else { return &[] };
        before.iter().position(|vertex| vertex == last).map_or(&[], |first| &before[first..])
    }
}

impl<'a> Problem for Explorer<'a> {
    type Choice = usize;
    type Choices = Untried<'a>;
    type Solution = usize;

    #[inline]
    fn status(&self) -> Status {
        match self.aim {
            Aim::Vertices if !self.path.is_empty() => Status::SolvedAndOpen,
            _ => Status::solved_if(self.closed),
        }
    }

    #[inline]
    fn choices(&self) -> Untried<'a> {
        match self.path.last() {
            Some(&vertex) => Untried::Neighbours(self.graph.neighbour_slice(vertex).iter()),
            None => Untried::Roots(self.roots.start as u32..self.roots.end as u32),
        }
    }

    #[inline]
    fn objection(&self, next: usize) -> Option<&'static str> {
        match (self.marks[next], self.aim) {
            (Mark::New, _) => None,
            (Mark::OnPath, Aim::Cycle) => {
                let came_from = self.path.iter().nth_back(1);
                (!self.graph.is_directed() && came_from == Some(&next))
                    .then_some("the edge just walked")
            }
            _ => Some("already visited"),
        }
    }

    #[inline]
    fn choose(&mut self, next: usize) {
        self.closed = self.marks[next] == Mark::OnPath;
        self.marks[next] = Mark::OnPath;
        self.path.push(next);
    }

    #[inline]
    fn undo(&mut self, last: usize) {
        if !std::mem::take(&mut self.closed) {
            self.marks[last] = Mark::Finished;
        }
        self.path.pop();
    }

    #[inline]
    fn solution(&self) -> usize {
        self.path[self.path.len() - 1]
    }
}

/// The vertices still to try from one state.
#[derive(Debug, Clone)]
pub enum Untried<'a> {
    Roots(Range<u32>),
    Neighbours(slice::Iter<'a, u32>),
}

impl Iterator for Untried<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let vertex = match self {
            Self::Roots(roots) => roots.next(),
            Self::Neighbours(neighbours) => neighbours.next().copied(),
        };
        vertex.map(|vertex| vertex as usize)
    }
}
