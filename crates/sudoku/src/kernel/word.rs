//! A machine word as a row of lanes, one bit each.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// One bit for each lane, in parts of 64.
pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const NONE: Self;
    const PARTS: usize;

    /// `part` in every part.
    fn splat(part: u64) -> Self;
    /// Each part shifted towards its high end.
    fn up(self, bits: usize) -> Self;
    /// Each part shifted towards its low end.
    fn down(self, bits: usize) -> Self;
    fn parts(&self) -> &[u64];
    fn parts_mut(&mut self) -> &mut [u64];

    /// `then` in the lanes that are set here, and `otherwise` in the rest.
    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        self & then | !self & otherwise
    }

    /// The number of lanes that are set.
    #[inline(always)]
    fn count(self) -> u32 {
        self.parts().iter().map(|part| part.count_ones()).sum()
    }
}

impl Word for u64 {
    const NONE: Self = 0;
    const PARTS: usize = 1;

    fn splat(part: u64) -> Self {
        part
    }

    fn up(self, bits: usize) -> Self {
        self << bits
    }

    fn down(self, bits: usize) -> Self {
        self >> bits
    }

    fn parts(&self) -> &[u64] {
        std::slice::from_ref(self)
    }

    fn parts_mut(&mut self) -> &mut [u64] {
        std::slice::from_mut(self)
    }
}
