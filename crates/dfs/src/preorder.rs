//! Depth-first order on graphs that do not fit in cache.
//!
//! There the time goes on waiting for memory, so each neighbour list is read once only: the search
//! follows its first new vertex, and stacks the rest in reverse, which brings them off in the order
//! that recursion takes them. The marks are bits, few enough to stay in cache.
//!
//! ```text
//! 0 → 1, 2, 3    reached    0    1      3      2
//! 1 → 3          stack           3 2    3 2    3    which is popped, and is no longer new
//! ```

use std::hint::black_box;

use backtrack_core::Graph;

/// The vertices in the order that a depth-first search first reaches them.
#[derive(Debug, Clone)]
pub struct Preorder<'a> {
    graph: &'a Graph,
    seen: Vec<u64>,
    /// The neighbours of the vertex reached last.
    latest: &'a [u32],
    waiting: Vec<u32>,
}

impl<'a> Preorder<'a> {
    pub(crate) fn new(graph: &'a Graph, start: usize) -> Self {
        Self {
            graph,
            seen: vec![0; graph.vertex_count().div_ceil(64)],
            latest: &[],
            waiting: vec![start as u32],
        }
    }

    #[inline]
    fn is_new(&self, vertex: u32) -> bool {
        self.seen[vertex as usize / 64] >> (vertex % 64) & 1 == 0
    }
}

impl Iterator for Preorder<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (vertex, siblings) = match self.latest.iter().position(|&next| self.is_new(next)) {
            Some(first) => (self.latest[first], &self.latest[first + 1..]),
            None => loop {
                let vertex = self.waiting.pop()?;
                if self.is_new(vertex) {
                    break (vertex, &[][..]);
                }
            },
        };
        self.seen[vertex as usize / 64] |= 1 << (vertex % 64);
        // Ask for the next list now, and stack the siblings while it is on its way.
        self.latest = self.graph.neighbour_slice(vertex as usize);
        black_box((self.latest.first().copied(), self.latest.last().copied()));
        self.waiting.extend(siblings.iter().rev());
        Some(vertex as usize)
    }
}
