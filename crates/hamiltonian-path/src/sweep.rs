//! Counting cycles by sweeping a frontier across the graph.
//!
//! Behind the sweep, a cycle is fragments of path that end on the frontier. All that the future
//! needs to know of a frontier vertex is whether it has no edge yet, or both, or is the end of a
//! fragment, and then where the other end is. A state holds that in a few bits for each slot.
//!
//! ```text
//! behind      o   o
//!            / \ / \
//! slot      0   1   2   3    hold END + 2, FULL, END + 0 and BARE
//! ```

use backtrack_core::{Bits, Budget, Frontier, GaveUp, Graph, Layer, Successors};
use num_bigint::BigUint;

use crate::fragments::{Fate, Fragments};

const BITS: usize = 5;
const SLOTS_PER_WORD: usize = 64 / BITS;
/// The values of a slot. `END + s` is the end of a fragment whose other end is in slot `s`.
const BARE: u64 = 0;
const FULL: u64 = 1;
const END: u64 = 2;
const MAX_SLOTS: usize = (1 << BITS) - END as usize;

pub struct Sweep<'a> {
    edges: &'a Fragments,
    /// The order of all vertices but the hub, which has slots of its own and goes last.
    frontier: Frontier,
    layer: Layer,
    turn: usize,
    /// For each vertex, the number of its edges that the sweep has yet to pass.
    ahead: Vec<usize>,
}

impl<'a> Sweep<'a> {
    /// A sweep over the edges that are not dropped, unless the graph is too wide for one.
    pub fn new(edges: &'a Fragments) -> Option<Self> {
        let circuit = &edges.circuit;
        let n = circuit.vertex_count();
        let kept = (0..).zip(&circuit.ends).filter(|&(edge, _)| edges.fate(edge) != Fate::Dropped);
        let mut pairs: Vec<_> = kept.map(|(_, &[u, v])| (u as usize, v as usize)).collect();
        let mut ahead = vec![0; n];
        pairs.iter().flat_map(|&(u, v)| [u, v]).for_each(|end| ahead[end] += 1);
        pairs.retain(|&(u, v)| u.max(v) < circuit.hub);
        let graph = Graph::undirected(circuit.hub, &pairs).ok()?;
        let frontier = Frontier::narrow(&graph, MAX_SLOTS - (n - circuit.hub))?;
        Some(Self { edges, frontier, layer: Layer::new(), turn: 0, ahead })
    }

    pub fn states(&self) -> u64 {
        self.layer.states() as u64
    }

    /// Decides the remaining edges of one more vertex. Gives the count once that is known.
    pub fn advance(&mut self, budget: &Budget) -> Result<Option<BigUint>, GaveUp> {
        let step = self.next_step();
        self.layer.advance(step.words, budget, &|state, next| step.expand(state, next))?;
        self.turn += 1;
        let finished = self.turn == self.ahead.len() || self.states() == 0;
        Ok(finished.then(|| BigUint::from_bytes_le(&self.layer.ways_to(&[0; 3][..step.words]))))
    }

    fn next_step(&mut self) -> Step {
        let (circuit, frontier) = (&self.edges.circuit, &self.frontier);
        let turn_and_slot = |vertex: usize| match vertex.checked_sub(circuit.hub) {
            Some(half) => (vertex, frontier.width() + half),
            None => (frontier.turn(vertex), frontier.slot(vertex)),
        };
        let vertex = frontier.order().get(self.turn).copied().unwrap_or(self.turn);
        let mut offers = Vec::new();
        for link in circuit.links(vertex as u32) {
            let (to, fate) = (link.to as usize, self.edges.fate(link.edge));
            let (turn, slot) = turn_and_slot(to);
            if turn > self.turn && fate != Fate::Dropped {
                self.ahead[to] -= 1;
                offers.push(Offer { slot, required: fate == Fate::Taken, later: self.ahead[to] });
            }
        }
        let slots = frontier.width() + self.ahead.len() - circuit.hub;
        let (slot, words) = (turn_and_slot(vertex).1, slots.div_ceil(SLOTS_PER_WORD));
        Step { slot, offers, words, vertices_after: self.ahead.len() - self.turn - 1 }
    }
}

/// The turn of one vertex.
struct Step {
    slot: usize,
    offers: Vec<Offer>,
    words: usize,
    vertices_after: usize,
}

/// An edge to a vertex ahead.
struct Offer {
    slot: usize,
    required: bool,
    /// How many more edges that vertex will be offered.
    later: usize,
}

impl Step {
    fn expand(&self, words: &[u64], next: &mut Successors) {
        let state = State(std::array::from_fn(|index| words.get(index).copied().unwrap_or(0)));
        // The offers that could be accepted, and those that must be.
        let (mut may, mut must) = (0, 0);
        for (index, offer) in self.offers.iter().enumerate() {
            let lacks = state.edges_lacking(offer.slot);
            may |= u64::from(lacks > 0) << index;
            must |= u64::from(offer.required || lacks > offer.later) << index;
        }
        let (lacks, forced) = (state.edges_lacking(self.slot), must.count_ones() as usize);
        if must & !may != 0 || forced > lacks {
            return;
        }
        let mut accept = |offers: u64| {
            let mut after = state;
            if Bits(offers).all(|index| self.join(&mut after, self.offers[index].slot)) {
                after.set(self.slot, BARE);
                next.add(&after.0[..self.words], 1);
            }
        };
        let mut optional = Bits(may & !must);
        match lacks - forced {
            0 => accept(must),
            1 => optional.for_each(|one| accept(must | 1 << one)),
            _ => {
                while let Some(one) = optional.next() {
                    optional.for_each(|other| accept(1 << one | 1 << other));
                }
            }
        }
    }

    /// Adds the edge to `slot`. False if that closes a cycle that leaves a vertex out.
    fn join(&self, state: &mut State, slot: usize) -> bool {
        let far_end = |slot| state.get(slot).checked_sub(END).map_or(slot, |end| end as usize);
        let (here, there) = (far_end(self.slot), far_end(slot));
        state.set(self.slot, FULL);
        state.set(slot, FULL);
        if here == slot {
            let slots = 0..self.words * SLOTS_PER_WORD;
            return slots.filter(|&slot| state.get(slot) == FULL).count() > self.vertices_after;
        }
        state.set(here, END + there as u64);
        state.set(there, END + here as u64);
        true
    }
}

#[derive(Clone, Copy)]
struct State([u64; MAX_SLOTS.div_ceil(SLOTS_PER_WORD)]);

impl State {
    fn get(&self, slot: usize) -> u64 {
        self.0[slot / SLOTS_PER_WORD] >> (slot % SLOTS_PER_WORD * BITS) & ((1 << BITS) - 1)
    }

    fn set(&mut self, slot: usize, value: u64) {
        self.0[slot / SLOTS_PER_WORD] ^= (self.get(slot) ^ value) << (slot % SLOTS_PER_WORD * BITS);
    }

    fn edges_lacking(&self, slot: usize) -> usize {
        match self.get(slot) {
            BARE => 2,
            FULL => 0,
            _ => 1,
        }
    }
}
