//! Taken and dropped edges, and all that they force.
//!
//! The taken edges form fragments of path, which grow and join by three rules:
//!
//! | When | Then |
//! |---|---|
//! | a vertex has two taken edges | drop its others |
//! | a vertex has only two edges left | take both |
//! | an edge joins the ends of a fragment that is not yet whole | drop it |
//!
//! ```text
//! 0 - 1    Vertex 3 has only two edges: take 2-3 and 3-0.
//! | \ |    Now 0-2 joins the ends of that fragment: drop it.
//! 3 - 2    Every vertex has two edges left, so the cycle needs no choice.
//! ```

use std::sync::Arc;

use crate::circuit::{Circuit, Link};

/// Why the edges decided so far cannot become a cycle.
pub type Flaw = &'static str;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Undecided,
    Taken,
    Dropped,
}

#[derive(Debug, Clone, Copy)]
pub struct Vertex {
    /// The edges that are not dropped, and those that are taken.
    pub left: u32,
    pub taken: u32,
    /// If this is an end of a fragment, the other end.
    pub mate: u32,
}

#[derive(Debug, Clone)]
pub struct Fragments {
    pub circuit: Arc<Circuit>,
    /// An end of some fragment. It moves along as that fragment grows.
    pub head: u32,
    fates: Vec<Fate>,
    vertices: Vec<Vertex>,
    taken: usize,
    /// Each decided edge in order, with the ends of the fragment that taking it made.
    trail: Vec<(u32, [u32; 2])>,
    /// Where each decided edge is on the trail.
    times: Vec<u32>,
    /// Vertices whose edges may now be forced.
    pending: Vec<u32>,
}

impl Fragments {
    /// Takes the required edges, and makes the decisions that are forced from the outset.
    pub fn new(circuit: Circuit) -> (Self, Result<(), Flaw>) {
        let (all, edges) = (0..circuit.vertex_count() as u32, circuit.ends.len());
        let bare = |mate| Vertex { left: circuit.links(mate).len() as u32, taken: 0, mate };
        let (vertices, required) = (all.clone().map(bare).collect(), circuit.required.clone());
        let mut this = Self {
            circuit: Arc::new(circuit),
            head: 0,
            fates: vec![Fate::Undecided; edges],
            vertices,
            taken: 0,
            trail: Vec::new(),
            times: vec![0; edges],
            pending: all.collect(),
        };
        let outcome = required
            .into_iter()
            .try_for_each(|edge| this.take(edge.ok_or("no route can use a required edge")?));
        let outcome = outcome.and_then(|()| this.follow_up());
        (this, outcome)
    }

    pub fn fate(&self, edge: u32) -> Fate {
        self.fates[edge as usize]
    }

    pub fn vertex(&self, vertex: u32) -> Vertex {
        self.vertices[vertex as usize]
    }

    /// The number of edges decided so far, which serves as a clock.
    pub fn now(&self) -> usize {
        self.trail.len()
    }

    pub fn was_dropped_before(&self, edge: u32, time: usize) -> bool {
        self.fate(edge) == Fate::Dropped && (self.times[edge as usize] as usize) < time
    }

    /// Whether the taken edges are one cycle through every vertex.
    pub fn is_whole(&self) -> bool {
        self.taken == self.vertices.len()
    }

    /// The vertices of a whole cycle, in order.
    pub fn cycle(&self) -> Vec<u32> {
        let (mut cycle, mut before, mut here) = (Vec::with_capacity(self.taken), 0, 0);
        while cycle.len() < self.taken {
            cycle.push(here);
            let leads_on = |link: &&Link| link.to != before && self.fate(link.edge) == Fate::Taken;
            let onward = self.circuit.links(here).iter().find(leads_on);
            (before, here) = (here, onward.expect("the cycle is whole").to);
        }
        cycle
    }

    /// Takes or drops an undecided edge, and makes every decision that this forces.
    pub fn decide(&mut self, edge: u32, take: bool) -> Result<(), Flaw> {
        self.pending.clear();
        if take {
            self.take(edge)?;
        } else {
            self.drop_edge(edge);
        }
        self.follow_up()
    }

    /// Takes back every decision from `time` on.
    pub fn rewind(&mut self, time: usize) {
        for (edge, far_ends) in self.trail.drain(time..).rev() {
            let was_taken = self.fates[edge as usize] == Fate::Taken;
            self.fates[edge as usize] = Fate::Undecided;
            self.taken -= usize::from(was_taken);
            for (vertex, far_end) in self.circuit.ends[edge as usize].into_iter().zip(far_ends) {
                if was_taken {
                    self.vertices[vertex as usize].taken -= 1;
                    self.vertices[far_end as usize].mate = vertex;
                } else {
                    self.vertices[vertex as usize].left += 1;
                }
            }
        }
    }

    fn follow_up(&mut self) -> Result<(), Flaw> {
        while let Some(vertex) = self.pending.pop() {
            for index in 0.. {
                let Vertex { left, taken, .. } = self.vertex(vertex);
                if left < 2 {
                    return Err("a vertex has fewer than two edges left");
                }
                if left == taken || left > 2 && taken < 2 {
                    break;
                }
                let Link { edge, .. } = self.circuit.links(vertex)[index];
                match self.fate(edge) {
                    Fate::Undecided if taken == 2 => self.drop_edge(edge),
                    Fate::Undecided => self.take(edge)?,
                    Fate::Taken | Fate::Dropped => {}
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, edge: u32) -> Result<(), Flaw> {
        let [u, v] = self.circuit.ends[edge as usize];
        match self.fate(edge) {
            Fate::Taken => return Ok(()),
            Fate::Dropped => return Err("the required edges close a short cycle"),
            Fate::Undecided if self.vertex(u).taken == 2 || self.vertex(v).taken == 2 => {
                return Err("a vertex needs three of its edges");
            }
            Fate::Undecided => {}
        }
        let ends = [self.vertex(u).mate, self.vertex(v).mate];
        self.record(edge, Fate::Taken, ends);
        self.taken += 1;
        for (vertex, end, other_end) in [(u, ends[0], ends[1]), (v, ends[1], ends[0])] {
            self.vertices[vertex as usize].taken += 1;
            self.vertices[end as usize].mate = other_end;
            if self.vertex(vertex).taken == 2 {
                self.pending.push(vertex);
            }
        }
        if self.head == u || self.head == v {
            self.head = ends[usize::from(self.head == u)];
        }
        if self.taken + 1 < self.vertices.len()
            && let Some(shortcut) = self.circuit.edge_between(ends[0], ends[1])
            && self.fate(shortcut) == Fate::Undecided
        {
            self.drop_edge(shortcut);
        }
        Ok(())
    }

    fn drop_edge(&mut self, edge: u32) {
        self.record(edge, Fate::Dropped, [0; 2]);
        for end in self.circuit.ends[edge as usize] {
            self.vertices[end as usize].left -= 1;
            if self.vertex(end).left <= 2 {
                self.pending.push(end);
            }
        }
    }

    fn record(&mut self, edge: u32, fate: Fate, far_ends: [u32; 2]) {
        self.fates[edge as usize] = fate;
        self.times[edge as usize] = self.trail.len() as u32;
        self.trail.push((edge, far_ends));
    }
}
