//! A machine word as a set of small numbers.

/// The positions of the one bits of a word, lowest first.
///
/// ```
/// assert!(backtrack_core::Bits(0b10110).eq([1, 2, 4]));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bits(pub u64);

impl Bits {
    /// The set `0..count`, for a count of at most 64.
    #[inline]
    pub const fn below(count: usize) -> Self {
        Self(if count >= 64 { u64::MAX } else { (1 << count) - 1 })
    }
}

impl Iterator for Bits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let lowest = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            lowest
        })
    }
}
