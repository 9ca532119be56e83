//! Orders on the engine.
//!
//! A vertex is *ready* once all that must precede it is placed. One array holds the placed vertices
//! and then the ready ones, so placing a vertex is a swap to the front of the ready ones.

use std::ops::Range;

use backtrack_core::{Graph, Problem, Status};

use crate::Precedence;

/// The beginning of an order. A choice is an index into [`ready`](Self::ready).
#[derive(Debug, Clone)]
pub struct Schedule<'a> {
    graph: &'a Graph,
    has_cycle: bool,
    /// For each vertex, its edges from vertices that are not placed.
    waiting_for: Vec<u32>,
    placed_then_ready: Vec<u32>,
    placed: usize,
    /// How many placed vertices make a solution.
    length: usize,
}

impl<'a> Schedule<'a> {
    pub(crate) fn new(precedence: &Precedence<'a>) -> Self {
        let waiting_for = precedence.in_degrees();
        let ready = (0..).zip(&waiting_for).filter(|&(_, &edges)| edges == 0);
        Self {
            graph: precedence.graph,
            has_cycle: precedence.greedy_order().is_none(),
            placed_then_ready: ready.map(|(vertex, _)| vertex).collect(),
            length: waiting_for.len(),
            waiting_for,
            placed: 0,
        }
    }

    /// The same state, in a search that is content with the first `length` vertices of an order.
    pub(crate) fn up_to(self, length: usize) -> Self {
        Self { length: length.min(self.waiting_for.len()), ..self }
    }

    /// The order so far.
    #[inline]
    pub fn placed(&self) -> &[u32] {
        &self.placed_then_ready[..self.placed]
    }

    /// The vertices that may come next.
    #[inline]
    pub fn ready(&self) -> &[u32] {
        &self.placed_then_ready[self.placed..]
    }
}

impl Problem for Schedule<'_> {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = Vec<usize>;

    #[inline]
    fn status(&self) -> Status {
        if self.has_cycle {
            return Status::DeadEnd("the vertices on a cycle can never be ready");
        }
        Status::solved_if(self.placed == self.length)
    }

    #[inline]
    fn choices(&self) -> Range<usize> {
        0..self.ready().len()
    }

    #[inline]
    fn choose(&mut self, choice: usize) {
        self.placed_then_ready.swap(self.placed, self.placed + choice);
        for &next in self.graph.neighbour_slice(self.placed_then_ready[self.placed] as usize) {
            self.waiting_for[next as usize] -= 1;
            if self.waiting_for[next as usize] == 0 {
                self.placed_then_ready.push(next);
            }
        }
        self.placed += 1;
    }

    #[inline]
    fn undo(&mut self, choice: usize) {
        self.placed -= 1;
        let mut released = 0;
        for &next in self.graph.neighbour_slice(self.placed_then_ready[self.placed] as usize) {
            released += usize::from(self.waiting_for[next as usize] == 0);
            self.waiting_for[next as usize] += 1;
        }
        self.placed_then_ready.truncate(self.placed_then_ready.len() - released);
        self.placed_then_ready.swap(self.placed, self.placed + choice);
    }

    fn solution(&self) -> Vec<usize> {
        self.placed().iter().map(|&vertex| vertex as usize).collect()
    }
}
