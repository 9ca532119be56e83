//! Counting colourings by sweeping a frontier across the graph.
//!
//! All that the future needs to know of a colour is which frontier vertices it is closed to: one
//! bit for each slot. The names of the colours do not matter, so a state is those sets in sorted
//! order, and all the colours that are closed to nobody are one choice, counted many times over.
//! The work therefore stops growing with the number of colours once that passes the width.
//!
//! ```text
//! behind      u   v    u and v alike:     the state is {x, y},     in k ways
//!             |   |    u and v differ:    the state is {x}, {y},   in k (k - 1) ways
//! frontier    x   y
//! ```

use backtrack_core::{Bits, Budget, Frontier, GaveUp, Graph, Layer, Successors};
use num_bigint::BigUint;

/// The most sets in a state, and the most slots.
const MAX_SETS: usize = 64;
/// With fewer colours than this, a step has much less scratch space to clear.
const FEW_SETS: usize = 8;

pub struct Sweep<'a> {
    graph: &'a Graph,
    colors: usize,
    frontier: Frontier,
    layer: Layer,
    turn: usize,
    /// For each turn, the number of words in a state after it.
    state_words: Vec<usize>,
}

impl<'a> Sweep<'a> {
    /// A sweep, unless the graph is too wide for one.
    pub fn new(graph: &'a Graph, colors: usize) -> Option<Self> {
        let frontier = Frontier::narrow(graph, MAX_SETS)?;
        // Each set needs a vertex behind the sweep that has a neighbour ahead of it.
        let mut leaving = vec![0; graph.vertex_count()];
        let (mut behind, mut state_words) = (0, Vec::new());
        for (turn, &vertex) in frontier.order().iter().enumerate() {
            leaving[graph.neighbours(vertex).map(|v| frontier.turn(v)).fold(turn, usize::max)] += 1;
            behind = behind + 1 - leaving[turn];
            let sets = Some(colors.min(behind)).filter(|&sets| sets < MAX_SETS)?;
            state_words.push(sets.div_ceil(64 / frontier.width()));
        }
        Some(Self { graph, colors, frontier, layer: Layer::new(), turn: 0, state_words })
    }

    pub fn states(&self) -> u64 {
        self.layer.states() as u64
    }

    /// Colours one more vertex in every state. After the last, gives the count.
    pub fn advance(&mut self, budget: &Budget) -> Result<Option<BigUint>, GaveUp> {
        let (frontier, vertex) = (&self.frontier, self.frontier.order()[self.turn]);
        let ahead = self.graph.neighbours(vertex).filter(|&v| frontier.turn(v) > self.turn);
        let step = Step {
            own: 1 << frontier.slot(vertex),
            ahead: ahead.map(|neighbour| 1 << frontier.slot(neighbour)).sum(),
            colors: self.colors,
            width: frontier.width() as u32,
            words: self.state_words[self.turn],
        };
        let expand = if self.colors < FEW_SETS {
            Step::expand::<FEW_SETS>
        } else {
            Step::expand::<MAX_SETS>
        };
        self.layer.advance(step.words, budget, &|state, next| expand(&step, state, next))?;
        self.turn += 1;
        let finished = self.turn == self.graph.vertex_count();
        Ok(finished.then(|| BigUint::from_bytes_le(&self.layer.ways_to(&[]))))
    }
}

/// The colouring of one vertex.
struct Step {
    /// The slot of the vertex, and those of its neighbours ahead, as sets.
    own: u64,
    ahead: u64,
    colors: usize,
    /// The bits in a set, and the words in a new state.
    width: u32,
    words: usize,
}

impl Step {
    fn expand<const ROOM: usize>(&self, state: &[u64], next: &mut Successors) {
        // The sets that outlast this vertex, and which of those colours it may have.
        let (mut sets, mut len, mut open) = ([0; ROOM], 0, 0);
        let mut unused_colors = self.colors;
        for &(mut word) in state {
            while word != 0 {
                let set = word & Bits::below(self.width as usize).0;
                word = word.unbounded_shr(self.width);
                unused_colors -= 1;
                sets[len] = set & !self.own;
                open |= u64::from(set & self.own == 0) << len;
                len += usize::from(set != self.own);
            }
        }
        let (mut changed, mut packed) = ([0; ROOM], [0; ROOM]);
        let mut choose = |color: usize, len: usize, times: usize| {
            // Insertion sort, largest first, as the sets are few and nearly in order.
            let mut closed_by_all = if len == self.colors { u64::MAX } else { 0 };
            for (index, &old) in sets[..len].iter().enumerate() {
                let (set, mut place) = (if index == color { old | self.ahead } else { old }, index);
                closed_by_all &= set;
                while place > 0 && changed[place - 1] < set {
                    changed[place] = changed[place - 1];
                    place -= 1;
                }
                changed[place] = set;
            }
            if closed_by_all == 0 {
                self.pack(&changed[..len], &mut packed[..self.words]);
                next.add(&packed[..self.words], times as u64);
            }
        };
        Bits(open).for_each(|color| choose(color, len, 1));
        if unused_colors > 0 {
            choose(len, len + 1, unused_colors);
        }
    }

    /// Puts as many sets in each word as fit.
    fn pack(&self, sets: &[u64], words: &mut [u64]) {
        let mut sets = sets.iter();
        for word in words {
            let mut shift = 0;
            *word = 0;
            while shift + self.width <= 64
                && let Some(set) = sets.next()
            {
                *word |= set << shift;
                shift += self.width;
            }
        }
    }
}
