//! One search for the number of ways to finish a tour.
//!
//! The exits of all squares are held in four words, one for each binary digit. A jump updates them
//! all with one subtraction, and the squares with fewer than two are those with no higher digit.
//! Such a square must be the next or the last, so most jumps are forced and cost no call.
//!
//! ```text
//! exits of four squares    3 2 1 4
//! ones                     1 0 1 0
//! twos                     1 1 0 0
//! fours                    0 0 0 1    only the third square has no higher digit
//! ```
//!
//! How a tour can go on depends only on the knight's square and the unvisited ones. Beginnings
//! that agree on both tend to be met close together, so a table that fits the cache and keeps only
//! the latest counts saves two thirds of the search.

use backtrack_core::{Bits, Budget, GaveUp, Meter};

/// The table has at most 2^15 entries, which is 512 KB.
const MAX_MEMO_BITS: usize = 15;

/// For each square, those that are a jump away.
pub(super) type Jumps = [u64; 64];

#[derive(Clone, Copy)]
pub(super) struct State {
    here: u8,
    unvisited: u64,
    /// The squares on which the tour may still end.
    ends: u64,
    /// Bit s of word d is digit d of the number of unvisited squares a jump from square s.
    exits: [u64; 4],
}

impl State {
    /// The state before the knight is put on its first square.
    pub(super) fn new(squares: u64, ends: u64, jumps: &Jumps) -> Self {
        let digit = |digit: usize| {
            Bits(squares).map(|at| u64::from(jumps[at].count_ones() >> digit & 1) << at).sum()
        };
        Self { here: 0, unvisited: squares, ends, exits: std::array::from_fn(digit) }
    }

    #[inline]
    pub(super) fn jump(mut self, to: usize, jumps: &Jumps) -> Self {
        let mut borrow = jumps[to % 64];
        for digit in &mut self.exits {
            *digit ^= borrow;
            borrow &= *digit;
        }
        Self { here: to as u8, unvisited: self.unvisited ^ 1 << to, ..self }
    }

    /// The jumps worth making while two or more squares are left. It also narrows down the ends.
    #[inline]
    pub(super) fn options(&mut self, jumps: &Jumps) -> u64 {
        let [ones, twos, fours, eights] = self.exits;
        let near = self.near(jumps);
        let cornered = self.unvisited & !(twos | fours | eights);
        let last = cornered & !near;
        self.ends &= if last == 0 { self.unvisited } else { last };
        let next = cornered & near & !self.ends;
        if several(last) | several(next) | (self.ends == 0) | (cornered & !ones != 0) {
            0
        } else if next == 0 {
            near
        } else {
            next
        }
    }

    #[inline]
    fn near(&self, jumps: &Jumps) -> u64 {
        jumps[usize::from(self.here) % 64] & self.unvisited
    }
}

/// What the end of a tour is worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Scoring {
    /// Searches of one family began with the same ends, so they may use each other's counts.
    pub(super) family: u8,
    /// A tour that ends on one of these counts twice.
    pub(super) doubled: u64,
}

pub(super) struct Counter<'a> {
    jumps: &'a Jumps,
    scoring: Scoring,
    /// The unvisited squares, the knight's square, the family, and the ways to finish.
    memo: Vec<(u64, u8, u8, u32)>,
    meter: Meter<'a>,
}

impl<'a> Counter<'a> {
    /// A counter for tours of this length.
    pub(super) fn new(jumps: &'a Jumps, length: usize, budget: &'a Budget) -> Self {
        let memo = vec![(0, 0, 0, 0); 1 << MAX_MEMO_BITS.min(length * 2 / 5)];
        Self { jumps, scoring: Scoring::default(), memo, meter: budget.meter() }
    }

    pub(super) fn count(&mut self, from: State, scoring: Scoring) -> Result<u128, GaveUp> {
        self.scoring = scoring;
        self.finish(from)
    }

    fn finish(&mut self, mut state: State) -> Result<u128, GaveUp> {
        let options = loop {
            if !several(state.unvisited) {
                let end = state.near(self.jumps) & state.ends;
                return Ok(u128::from(end != 0) + u128::from(end & self.scoring.doubled != 0));
            }
            match state.options(self.jumps) {
                0 => return Ok(0),
                options if several(options) => break options,
                only => state = state.jump(only.trailing_zeros() as usize, self.jumps),
            }
        };
        let hash =
            (state.unvisited ^ u64::from(state.here) << 58).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - self.memo.len().trailing_zeros())) as usize;
        let (unvisited, here, family, known) = self.memo[slot];
        if (unvisited, here, family) == (state.unvisited, state.here, self.scoring.family) {
            return Ok(known.into());
        }
        self.meter.tick()?;
        let mut total = 0;
        for to in Bits(options) {
            total += self.finish(state.jump(to, self.jumps))?;
        }
        if let Ok(total) = total.try_into() {
            self.memo[slot] = (state.unvisited, state.here, self.scoring.family, total);
        }
        Ok(total)
    }
}

#[inline]
fn several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}
