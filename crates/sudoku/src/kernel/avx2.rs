//! The kernel on 256 lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use backtrack_core::{Budget, GaveUp};

use super::{Jobs, Word, search};

/// Runs the jobs, or returns `None` if the processor lacks AVX2.
pub fn run(jobs: Jobs, limit: u64, budget: &Budget) -> Option<Result<(), GaveUp>> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn run_wide(jobs: Jobs, limit: u64, budget: &Budget) -> Result<(), GaveUp> {
        search::<Wide>(jobs, limit, budget)
    }
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: every feature that `run_wide` enables was just detected.
    supported.then(|| unsafe { run_wide(jobs, limit, budget) })
}

/// The type is private and only `run_wide` uses it, so wherever there is one, there is AVX2.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Wide(__m256i);

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a `Wide` implies AVX2.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

impl Word for Wide {
    const NONE: Self = Self::from_parts([0; 4]);
    const PARTS: usize = 4;

    #[inline(always)]
    fn splat(part: u64) -> Self {
        Self::from_parts([part; 4])
    }

    #[inline(always)]
    fn up(self, bits: usize) -> Self {
        // SAFETY: a `Wide` implies AVX2.
        Self(unsafe { _mm256_sllv_epi64(self.0, Self::splat(bits as u64).0) })
    }

    #[inline(always)]
    fn down(self, bits: usize) -> Self {
        // SAFETY: a `Wide` implies AVX2.
        Self(unsafe { _mm256_srlv_epi64(self.0, Self::splat(bits as u64).0) })
    }

    #[inline(always)]
    fn parts(&self) -> &[u64] {
        // SAFETY: a vector is four `u64`s with a stricter alignment.
        unsafe { &*std::ptr::from_ref(self).cast::<[u64; 4]>() }
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [u64] {
        // SAFETY: as in `parts`, and any bits are a valid vector.
        unsafe { &mut *std::ptr::from_mut(self).cast::<[u64; 4]>() }
    }
}

impl Wide {
    #[inline(always)]
    const fn from_parts(parts: [u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are a valid vector.
        Self(unsafe { std::mem::transmute::<[u64; 4], __m256i>(parts) })
    }
}
