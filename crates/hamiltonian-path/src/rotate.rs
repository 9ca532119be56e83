//! Finding a cycle by Pósa's rotations, which never go back on the length of the path.
//!
//! When the end of the path has no unvisited neighbour, join it to a visited one and reverse the
//! tail beyond that. The path keeps its vertices but has a new end, which may have a way on:
//!
//! ```text
//! a - b - c - d - e    and the edge e - b    give    a - b - e - d - c
//! ```
//!
//! This finds cycles that backtracking cannot, but it can never show that there is none.

use backtrack_core::{Budget, GaveUp};
use fastrand::Rng;

use crate::circuit::Link;
use crate::fragments::{Fate, Fragments};

const UNVISITED: u32 = u32::MAX;
/// Reversing this many vertices takes about as long as one node of the engine.
const VERTICES_PER_STEP: usize = 128;

/// A path that uses no dropped edge, and every taken edge at each vertex but its last.
pub struct Rotations<'a> {
    edges: &'a Fragments,
    path: Vec<u32>,
    /// Where each vertex is on the path.
    places: Vec<u32>,
    /// For each vertex, the number of its neighbours that are unvisited.
    exits: Vec<u32>,
    rng: Rng,
}

impl<'a> Rotations<'a> {
    /// Starts from the head of `edges`, which must still be open.
    pub fn new(edges: &'a Fragments) -> Self {
        let n = edges.circuit.vertex_count();
        let (places, rng) = (vec![UNVISITED; n], Rng::with_seed(1));
        let mut this = Self { edges, path: Vec::new(), places, exits: Vec::new(), rng };
        this.exits = (0..n as u32).map(|vertex| this.links(vertex).count() as u32).collect();
        this.extend(edges.head);
        this
    }

    /// Carries on for about `steps` steps, and gives the cycle if one has closed.
    pub fn run(&mut self, steps: u64, budget: &Budget) -> Result<Option<Vec<u32>>, GaveUp> {
        let (mut meter, mut spent) = (budget.meter(), 0);
        while spent <= steps {
            let end = self.path[self.path.len() - 1];
            if self.path.len() == self.places.len() && self.is_promising(end) {
                return Ok(Some(self.path.clone()));
            }
            let onward = self.links(end).filter(|link| self.places[link.to as usize] == UNVISITED);
            let rank = |link: &Link| (!self.is_taken(link.edge), self.exits[link.to as usize]);
            let mut cost = 1;
            if let Some(link) = onward.min_by_key(rank) {
                self.extend(link.to);
            } else {
                let tail = self.pick_tail(end);
                self.path[tail..].reverse();
                for (place, &vertex) in self.path.iter().enumerate().skip(tail) {
                    self.places[vertex as usize] = place as u32;
                }
                cost += ((self.path.len() - tail) / VERTICES_PER_STEP) as u64;
            }
            meter.spend(cost)?;
            spent += cost;
        }
        Ok(None)
    }

    /// Where the tail to reverse begins: at a promising vertex if possible, and else at random.
    /// Reversing the whole path gives the other end a turn.
    fn pick_tail(&mut self, end: u32) -> usize {
        let (mut tail, mut options) = (0, 0);
        if self.rng.u8(..32) == 0 {
            return tail;
        }
        for link in self.links(end) {
            let after = self.places[link.to as usize] as usize + 1;
            let new_end = self.path[after];
            let broken = self.edges.circuit.edge_between(link.to, new_end);
            if new_end == end || broken.is_some_and(|edge| self.is_taken(edge)) {
                continue;
            }
            if self.is_promising(new_end) {
                return after;
            }
            options += 1;
            if self.rng.u32(..options) == 0 {
                tail = after;
            }
        }
        tail
    }

    /// Whether a path that ended at `end` could grow or, if it is whole, close.
    fn is_promising(&self, end: u32) -> bool {
        if self.path.len() < self.places.len() {
            return self.exits[end as usize] > 0;
        }
        self.edges.circuit.edge_between(end, self.path[0]).is_some()
    }

    fn extend(&mut self, vertex: u32) {
        self.places[vertex as usize] = self.path.len() as u32;
        self.path.push(vertex);
        self.links(vertex).for_each(|link| self.exits[link.to as usize] -= 1);
    }

    fn links(&self, vertex: u32) -> impl Iterator<Item = Link> + use<'a> {
        let edges = self.edges;
        edges
            .circuit
            .links(vertex)
            .iter()
            .copied()
            .filter(|link| edges.fate(link.edge) != Fate::Dropped)
    }

    fn is_taken(&self, edge: u32) -> bool {
        self.edges.fate(edge) == Fate::Taken
    }
}
