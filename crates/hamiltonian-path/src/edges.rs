//! A cycle on the engine, built by taking or dropping one edge at a time.
//!
//! The next edge extends the current fragment to the neighbour with the fewest edges left. A slip
//! that cuts the graph in two may not show for thousands of steps, and looking for one takes a
//! whole pass. So the search only looks after much backtracking, and then bisects its own history
//! to go straight back to the choice that was to blame.

use backtrack_core::{Problem, Status};

use crate::blocks::may_hold_a_cycle;
use crate::circuit::Circuit;
use crate::fragments::{Fate, Flaw, Fragments, Vertex};

/// The blocks are checked whenever this many decisions for each edge have been taken back.
const REWINDS_PER_CHECK: usize = 4;
const TOO_LOOSE: Flaw = "the edges left hold the graph together too loosely";

/// A graph in which some edges are known to be on the route, and some known not to be.
#[derive(Debug, Clone)]
pub struct Edges {
    pub(crate) fragments: Fragments,
    /// The time and the head before each choice.
    marks: Vec<(usize, u32)>,
    /// A flaw, and how many of the choices so far were enough to cause it.
    flaw: Option<(Flaw, usize)>,
    rewound_since_check: usize,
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

impl Edges {
    pub(crate) fn new(circuit: Circuit) -> Self {
        let (fragments, outcome) = Fragments::new(circuit);
        let (marks, flaw) = (Vec::new(), outcome.err().map(|flaw| (flaw, 0)));
        let mut root =
            Self { fragments, marks, flaw, rewound_since_check: 0, backwards: None, salt: 0 };
        root.check_blocks();
        root.reshuffled(0)
    }

    /// The same state, with other ties and a head among the vertices with the fewest edges left.
    pub(crate) fn reshuffled(mut self, salt: u32) -> Self {
        self.salt = salt;
        let vertices = 0..self.fragments.circuit.vertex_count() as u32;
        let ends = vertices.filter(|&vertex| self.fragments.vertex(vertex).taken < 2);
        self.fragments.head = ends.min_by_key(|&vertex| self.rank(vertex)).unwrap_or(0);
        self
    }

    /// Orders vertices by their spare edges, with ties broken by the salt.
    fn rank(&self, vertex: u32) -> (u32, u32) {
        let Vertex { left, taken, .. } = self.fragments.vertex(vertex);
        (left.saturating_sub(2 * taken), (vertex ^ self.salt).wrapping_mul(self.salt | 1))
    }

    fn check_blocks(&mut self) {
        self.rewound_since_check = 0;
        let fragments = &self.fragments;
        let held_at = |time| {
            may_hold_a_cycle(&fragments.circuit, |edge| !fragments.was_dropped_before(edge, time))
        };
        if !held_at(fragments.now()) {
            self.flaw = Some((TOO_LOOSE, self.marks.partition_point(|&(time, _)| held_at(time))));
        }
    }
}

impl Problem for Edges {
    type Choice = Decision;
    type Choices = std::array::IntoIter<Decision, 2>;
    type Solution = Vec<usize>;

    fn status(&self) -> Status {
        let has_direction = self.backwards.is_some() || !self.fragments.circuit.reads_both_ways();
        let open = Status::solved_if(self.fragments.is_whole() && has_direction);
        self.flaw.map_or(open, |(flaw, _)| Status::DeadEnd(flaw))
    }

    fn choices(&self) -> Self::Choices {
        let fragments = &self.fragments;
        let (head, tail) = (fragments.head, fragments.vertex(fragments.head).mate);
        let end =
            if fragments.vertex(tail).left < fragments.vertex(head).left { tail } else { head };
        let links = fragments.circuit.links(end).iter();
        let undecided = links.filter(|link| fragments.fate(link.edge) == Fate::Undecided);
        let edge = undecided.min_by_key(|link| self.rank(link.to)).map(|link| link.edge);
        [true, false].map(|first_way| Decision { edge, first_way }).into_iter()
    }

    fn objection(&self, _: Decision) -> Option<&'static str> {
        self.flaw.map(|(flaw, _)| flaw)
    }

    fn choose(&mut self, Decision { edge, first_way }: Decision) {
        self.marks.push((self.fragments.now(), self.fragments.head));
        let Some(edge) = edge else {
            self.backwards = Some(!first_way);
            return;
        };
        if let Err(flaw) = self.fragments.decide(edge, first_way) {
            self.flaw = Some((flaw, self.marks.len()));
        } else if self.rewound_since_check > REWINDS_PER_CHECK * self.fragments.circuit.ends.len() {
            self.check_blocks();
        }
    }

    fn undo(&mut self, _: Decision) {
        let (time, head) = self.marks.pop().expect("a choice was made");
        self.rewound_since_check += self.fragments.now() - time;
        self.fragments.rewind(time);
        self.fragments.head = head;
        self.flaw = self.flaw.filter(|&(_, choices)| choices <= self.marks.len());
        self.backwards = None;
    }

    fn solution(&self) -> Vec<usize> {
        let mut route = self.fragments.circuit.route(self.fragments.cycle());
        if self.backwards == Some(true) {
            route.reverse();
        }
        route
    }
}
