//! The loose ends of path fragments, and how one cell changes them.
//!
//! Each cell just ahead of the sweep has a slot of five bits, which is reused once it is passed.
//!
//! ```text
//!         S   o - o   .
//!         |   |   |
//! slot    0   1   2   3    hold ANCHORED, PAIRED + 2, PAIRED + 1 and UNUSED
//! ```

/// The cells that a state can describe.
pub const SLOTS: usize = 128 / SLOT_BITS;
const SLOT_BITS: usize = 5;
/// The lowest bit of every slot.
const ONES: u128 = ((1 << (SLOTS * SLOT_BITS)) - 1) / 31;

/// No fragment touches the cell.
const UNUSED: usize = 0;
/// A fragment passes through the cell.
const FULL: usize = 1;
/// The cell is a loose end, and its fragment begins at the start or the goal.
const ANCHORED: usize = 2;
/// Plus a slot: the cell is a loose end, and the other end of its fragment is in that slot.
const PAIRED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State(u128);

/// One open cell of the sweep.
pub struct Step {
    slot: usize,
    /// The slots of its open neighbours that come later.
    later: Vec<usize>,
    /// The start or goal, if it comes into view here.
    anchors: State,
}

impl Step {
    pub fn new(
        slot: usize,
        later: impl Iterator<Item = usize>,
        ends: impl Iterator<Item = usize>,
    ) -> Self {
        let anchors = ends.fold(State::EMPTY, |state, end| state.with(end, ANCHORED));
        Self { slot, later: later.collect(), anchors }
    }

    /// Reports every way to leave this cell with no edges or two.
    #[inline]
    pub fn apply(&self, state: State, mut report: impl FnMut(State)) {
        if state == State::WHOLE_PATH {
            return report(state);
        }
        let state = State(state.0 | self.anchors.0);
        let here = state.get(self.slot);
        let state = state.with(self.slot, UNUSED);
        if here <= FULL {
            report(state);
        }
        let mut join = |state: State, far: usize, next: usize| {
            // Joining a fragment to its own other end would close a loop.
            if far != PAIRED + next
                && let Some((state, other_far)) = state.attach(next)
                && let Some(joined) = state.pair(far, other_far)
            {
                report(joined);
            }
        };
        if here == UNUSED {
            for (index, &first) in self.later.iter().enumerate().skip(1) {
                if let Some((state, far)) = state.attach(first) {
                    self.later[..index].iter().for_each(|&second| join(state, far, second));
                }
            }
        } else if here != FULL {
            self.later.iter().for_each(|&next| join(state, here, next));
        }
    }
}

impl State {
    pub const EMPTY: Self = Self(0);
    /// The start is joined to the goal, with nothing left over. It uses a bit above the slots.
    pub const WHOLE_PATH: Self = Self(1 << 127);

    #[inline]
    pub fn from_words(words: &[u64]) -> Self {
        Self(u128::from(words[0]) | u128::from(words[1]) << 64)
    }

    #[inline]
    pub fn words(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// A mask of the slots in which `run` neither adds nor removes a loose end.
    pub fn untouched_by(run: &[Step]) -> Self {
        let touched = run.iter().flat_map(|step| step.later.iter().chain([&step.slot]));
        touched.fold(Self(u128::MAX), |mask, &slot| mask.with(slot, 0))
    }

    /// Which slots of `mask` hold a loose end.
    #[inline]
    pub fn loose_ends(self, mask: Self) -> Self {
        Self((self.0 >> 1 | self.0 >> 2 | self.0 >> 3 | self.0 >> 4) & ONES & mask.0)
    }

    #[inline]
    fn get(self, slot: usize) -> usize {
        (self.0 >> (slot * SLOT_BITS)) as usize & 31
    }

    #[inline]
    fn with(self, slot: usize, value: usize) -> Self {
        Self(self.0 ^ ((self.get(slot) ^ value) as u128) << (slot * SLOT_BITS))
    }

    /// Runs an edge into `slot`, and returns the far end of the fragment that it joins.
    #[inline]
    fn attach(self, slot: usize) -> Option<(Self, usize)> {
        match self.get(slot) {
            UNUSED => Some((self, PAIRED + slot)),
            FULL => None,
            far => Some((self.with(slot, FULL), far)),
        }
    }

    /// Records that `a` and `b` are the ends of one fragment.
    #[inline]
    fn pair(self, a: usize, b: usize) -> Option<Self> {
        let point = |state: Self, end: usize, other| match end.checked_sub(PAIRED) {
            Some(slot) => state.with(slot, other),
            None => state,
        };
        if a == ANCHORED && b == ANCHORED {
            return (self.0 & !ONES == 0).then_some(Self::WHOLE_PATH);
        }
        Some(point(point(self, a, b), b, a))
    }
}
