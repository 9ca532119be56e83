//! The choice of instructions, and the one loop that needs them spelled out: filtering a list.
//!
//! ```text
//! list    0011  0100  1000  0110    with the square 0010
//! kept          0110  1010          moved to the front by one shuffle, with no branch
//! ```

/// A list is followed by this many spare words, so that its last vector may overhang.
pub(super) const SLACK: usize = 4;

/// The instructions that the counting kernel runs on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lanes {
    /// Only ever true when the processor has AVX2, BMI2 and POPCNT.
    avx2: bool,
}

impl Lanes {
    /// Those that every processor has.
    pub const PORTABLE: Self = Self { avx2: false };

    /// The widest that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { avx2: true };
        }
        Self::PORTABLE
    }

    /// Runs `job`. What is inlined into it is compiled once for each choice of instructions.
    #[inline(always)]
    pub(super) fn run<T>(self, job: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `detect` found the features.
            #[allow(unsafe_code)]
            return unsafe { avx2::run(job) };
        }
        job()
    }

    /// Copies to `kept` each word of `list` that shares no bit with `square`, adds `square` to it,
    /// and says how many there are. `list` ends in [`SLACK`], and `kept` is at least as long.
    #[inline(always)]
    pub(super) fn add_where_free(self, list: &[u64], square: u64, kept: &mut [u64]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `detect` found the features.
            #[allow(unsafe_code)]
            return unsafe { avx2::add_where_free(list, square, kept) };
        }
        let mut len = 0;
        for &word in &list[..list.len() - SLACK] {
            kept[len] = word | square;
            len += usize::from(word & square == 0);
        }
        len
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::SLACK;

    /// For each choice among four words, the 32-bit lanes that bring them to the front.
    static TO_FRONT: [[u32; 8]; 16] = {
        let mut table = [[0; 8]; 16];
        let mut entry = 0;
        while entry < 16 * 8 {
            let (chosen, lane) = (entry / 8, entry % 8);
            let before = (chosen & ((1usize << (lane / 2)) - 1)).count_ones() as usize;
            table[chosen][2 * before + lane % 2] = lane as u32;
            entry += 1;
        }
        table
    };

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    pub(super) fn run<T>(job: impl FnOnce() -> T) -> T {
        job()
    }

    #[inline]
    #[target_feature(enable = "avx2,bmi2,popcnt")]
    pub(super) fn add_where_free(list: &[u64], square: u64, kept: &mut [u64]) -> usize {
        assert!(SLACK <= list.len() && list.len() <= kept.len());
        let (count, square) = (list.len() - SLACK, _mm256_set1_epi64x(square as i64));
        let mut len = 0;
        let mut step = |at: usize, wanted: usize| {
            // SAFETY: `len <= at <= count`, and both slices have four more words than `count`.
            unsafe {
                let words = _mm256_loadu_si256(list.as_ptr().add(at).cast());
                let free =
                    _mm256_cmpeq_epi64(_mm256_and_si256(words, square), _mm256_setzero_si256());
                let chosen = _mm256_movemask_pd(_mm256_castsi256_pd(free)) as usize & wanted;
                let order = _mm256_loadu_si256(TO_FRONT[chosen].as_ptr().cast());
                let packed = _mm256_permutevar8x32_epi32(_mm256_or_si256(words, square), order);
                _mm256_storeu_si256(kept.as_mut_ptr().add(len).cast(), packed);
                len += chosen.count_ones() as usize;
            }
        };
        for vector in 0..count / 4 {
            step(4 * vector, 0b1111);
        }
        step(count / 4 * 4, (1 << (count % 4)) - 1);
        len
    }
}
