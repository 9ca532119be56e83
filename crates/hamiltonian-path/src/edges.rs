//! A cycle on the engine, built by taking or dropping one edge at a time.
//!
//! The taken edges form fragments of path, and each decision is followed by all that it forces:
//!
//! | When | Then |
//! |---|---|
//! | a vertex has two taken edges | drop its others |
//! | a vertex has only two edges left | take both |
//! | an edge joins the ends of a fragment that is not yet whole | drop it |
//!
//! The next edge to decide extends the current fragment to the neighbour with the fewest edges left.

use std::sync::Arc;

use backtrack_core::{Problem, Status};

use crate::blocks::may_hold_a_cycle;
use crate::circuit::{Circuit, Link};

/// The blocks are checked once for this many passes' worth of changes, and after a failed check.
const PASSES_PER_CHECK: usize = 4;

/// A graph in which some edges are known to be on the route, and some known not to be.
#[derive(Debug, Clone)]
pub struct Edges {
    pub(crate) circuit: Arc<Circuit>,
    fates: Vec<Fate>,
    vertices: Vec<Vertex>,
    taken: usize,
    /// An end of the fragment that is being extended.
    head: u32,
    /// Each decided edge in order, with the ends of the fragment that taking it made.
    trail: Vec<(u32, [u32; 2])>,
    /// The length of the trail and the head before each choice.
    marks: Vec<(usize, u32)>,
    /// Vertices whose edges may now be forced.
    pending: Vec<u32>,
    dead_end: Option<&'static str>,
    changes_until_check: usize,
    /// Whether to read a finished path backwards, once that is chosen.
    backwards: Option<bool>,
    /// Breaks ties between neighbours.
    salt: u32,
}

/// One step of the search over [`Edges`].
#[derive(Debug, Clone, Copy)]
pub struct Decision {
    /// The edge to decide, or `None` to pick the direction of a finished path.
    edge: Option<u32>,
    first_way: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Undecided,
    Taken,
    Dropped,
}

#[derive(Debug, Clone, Copy)]
struct Vertex {
    /// The edges that are not dropped, and those that are taken.
    left: u32,
    taken: u32,
    /// If this is an end of a fragment, the other end.
    mate: u32,
}

impl Edges {
    /// Takes the required edges, and follows up all that is forced from the outset.
    pub(crate) fn new(circuit: Circuit) -> Self {
        let all = 0..circuit.vertex_count() as u32;
        let fresh = |mate| Vertex { left: circuit.links(mate).len() as u32, taken: 0, mate };
        let (vertices, fates) =
            (all.clone().map(fresh).collect(), vec![Fate::Undecided; circuit.ends.len()]);
        let mut edges = Self {
            circuit: Arc::new(circuit),
            fates,
            vertices,
            taken: 0,
            head: 0,
            trail: Vec::new(),
            marks: Vec::new(),
            pending: all.collect(),
            dead_end: None,
            changes_until_check: 0,
            backwards: None,
            salt: 0,
        };
        let mut required = edges.circuit.required.clone().into_iter();
        let outcome = required.try_for_each(|edge| edges.take(edge));
        edges.dead_end = outcome.and_then(|()| edges.follow_up()).err();
        edges.trail.clear();
        edges.reshuffled(0)
    }

    /// The same state, with other ties and a head among the vertices with the fewest edges left.
    pub(crate) fn reshuffled(mut self, salt: u32) -> Self {
        self.salt = salt;
        let ends = (0..self.vertices.len() as u32).filter(|&v| self.vertex(v).taken < 2);
        self.head = ends.min_by_key(|&vertex| self.rank(vertex)).unwrap_or(0);
        self
    }

    pub(crate) fn fate(&self, edge: u32) -> Fate {
        self.fates[edge as usize]
    }

    pub(crate) fn head(&self) -> u32 {
        self.head
    }

    /// Whether every vertex is on one cycle of taken edges.
    pub(crate) fn is_whole(&self) -> bool {
        self.dead_end.is_none() && self.taken == self.vertices.len()
    }

    fn vertex(&self, vertex: u32) -> Vertex {
        self.vertices[vertex as usize]
    }

    /// Orders vertices by their undecided edges, with ties broken by the salt.
    fn rank(&self, vertex: u32) -> (u32, u32) {
        let Vertex { left, taken, .. } = self.vertex(vertex);
        (left - 2 * taken.min(left / 2), (vertex ^ self.salt).wrapping_mul(self.salt | 1))
    }

    fn take(&mut self, edge: u32) -> Result<(), &'static str> {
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
        self.fates[edge as usize] = Fate::Taken;
        self.trail.push((edge, ends));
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
        self.fates[edge as usize] = Fate::Dropped;
        self.trail.push((edge, [0; 2]));
        for end in self.circuit.ends[edge as usize] {
            self.vertices[end as usize].left -= 1;
            if self.vertex(end).left <= 2 {
                self.pending.push(end);
            }
        }
    }

    /// Makes every decision that is forced, and now and then checks the blocks.
    fn follow_up(&mut self) -> Result<(), &'static str> {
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
        if self.changes_until_check == 0 {
            if !may_hold_a_cycle(&self.circuit, |edge| self.fate(edge) != Fate::Dropped) {
                return Err("the edges left hold the graph together too loosely");
            }
            self.changes_until_check = PASSES_PER_CHECK * self.fates.len();
        }
        Ok(())
    }
}

impl Problem for Edges {
    type Choice = Decision;
    type Choices = std::array::IntoIter<Decision, 2>;
    type Solution = Vec<usize>;

    fn status(&self) -> Status {
        let has_direction = self.backwards.is_some() || !self.circuit.reads_both_ways();
        self.dead_end.map_or(Status::solved_if(self.is_whole() && has_direction), Status::DeadEnd)
    }

    fn choices(&self) -> Self::Choices {
        let ends = [self.head, self.vertex(self.head).mate];
        let end = ends[usize::from(self.vertex(ends[1]).left < self.vertex(ends[0]).left)];
        let undecided =
            self.circuit.links(end).iter().filter(|link| self.fate(link.edge) == Fate::Undecided);
        let edge = undecided.min_by_key(|link| self.rank(link.to)).map(|link| link.edge);
        [true, false].map(|first_way| Decision { edge, first_way }).into_iter()
    }

    fn choose(&mut self, Decision { edge, first_way }: Decision) {
        self.marks.push((self.trail.len(), self.head));
        let mut outcome = Ok(());
        match edge {
            Some(edge) if first_way => outcome = self.take(edge),
            Some(edge) => self.drop_edge(edge),
            None => self.backwards = Some(!first_way),
        }
        self.dead_end = outcome.and_then(|()| self.follow_up()).err();
    }

    fn undo(&mut self, _: Decision) {
        let (length, head) = self.marks.pop().expect("a choice was made");
        self.changes_until_check =
            self.changes_until_check.saturating_sub(self.trail.len() - length);
        for (edge, ends) in self.trail.drain(length..).rev() {
            let was_taken = self.fates[edge as usize] == Fate::Taken;
            self.fates[edge as usize] = Fate::Undecided;
            self.taken -= usize::from(was_taken);
            for (vertex, end) in self.circuit.ends[edge as usize].into_iter().zip(ends) {
                if was_taken {
                    self.vertices[vertex as usize].taken -= 1;
                    self.vertices[end as usize].mate = vertex;
                } else {
                    self.vertices[vertex as usize].left += 1;
                }
            }
        }
        self.pending.clear();
        (self.head, self.dead_end, self.backwards) = (head, None, None);
    }

    fn solution(&self) -> Vec<usize> {
        let (mut cycle, mut before, mut here) = (Vec::with_capacity(self.taken), 0, 0);
        while cycle.len() < self.taken {
            cycle.push(here);
            let leads_on = |link: &&Link| link.to != before && self.fate(link.edge) == Fate::Taken;
            let onward =
                self.circuit.links(here).iter().find(leads_on).expect("the cycle is whole");
            (before, here) = (here, onward.to);
        }
        let mut route = self.circuit.route(cycle);
        if self.backwards == Some(true) {
            route.reverse();
        }
        route
    }
}
