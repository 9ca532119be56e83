//! Counting subsets by meeting in the middle.
//!
//! Each half of the items gets a list of its sums, with the number of ways to make each. One list
//! is then read upwards and the other downwards, pairing sums that add up to the target. Equal sums
//! share an entry, so small numbers give short lists however many there are.

use std::ops::AddAssign;

use backtrack_core::{Budget, Count, GaveUp};
use num_bigint::BigUint;
use rayon::prelude::*;

use crate::SubsetSum;
use crate::sums::{Span, merge};

/// The most bytes in one list. Each half holds two while it merges.
const MAX_LIST_BYTES: usize = 128 << 20;
/// The sums that one thread pairs at a time.
const CHUNK: usize = 1 << 14;

/// A number of ways: one word while a half is small enough, as that is several times faster.
trait Ways: Clone + Send + Sync + for<'a> AddAssign<&'a Self> {
    const ONE: Self;

    fn times(&self, other: &Self) -> Count;
}

impl Ways for u64 {
    const ONE: Self = 1;

    fn times(&self, other: &Self) -> Count {
        Count::Small(u128::from(*self) * u128::from(*other))
    }
}

impl Ways for Count {
    const ONE: Self = Count::ONE;

    fn times(&self, other: &Self) -> Count {
        self * other
    }
}

impl SubsetSum {
    /// The number of subsets, counted on the current rayon pool in at most 512 MB.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        if self.misses_by_a_factor() {
            Ok(BigUint::ZERO)
        } else if self.items.len().div_ceil(2) < 64 {
            self.count_in::<u64>(budget)
        } else {
            self.count_in::<Count>(budget)
        }
    }

    fn count_in<W: Ways>(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        // Dealt out in turn, so that the halves are alike, and merged from the smallest up.
        let mut items = self.items.clone();
        items.sort_unstable_by_key(|item| -item.abs());
        let whole = Span::of_suffixes(&items)[0];
        let half = |first| {
            let half: Vec<i64> = items.iter().copied().skip(first).step_by(2).collect();
            self.ways_by_sum::<W>(&half, whole, budget)
        };
        let (ours, theirs) = rayon::join(|| half(0), || half(1));
        let ((sums, ways), (other_sums, other_ways)) = (ours?, theirs?);

        let pair_up = |(sums, ways): (&[i64], &[W])| {
            let mut total = Count::ZERO;
            let mut ours = 0;
            let mut theirs = other_sums.partition_point(|other| sums[0] + other <= self.target);
            while ours < sums.len() && theirs > 0 {
                let both = sums[ours] + other_sums[theirs - 1];
                if both == self.target {
                    total += &ways[ours].times(&other_ways[theirs - 1]);
                }
                ours += usize::from(both <= self.target);
                theirs -= usize::from(both >= self.target);
            }
            BigUint::from(total)
        };
        Ok(sums.par_chunks(CHUNK).zip(ways.par_chunks(CHUNK)).map(pair_up).sum())
    }

    /// The useful sums of `half`, rising, and the number of ways to make each.
    fn ways_by_sum<W: Ways>(
        &self,
        half: &[i64],
        whole: Span,
        budget: &Budget,
    ) -> Result<(Vec<i64>, Vec<W>), GaveUp> {
        let mut meter = budget.meter();
        let mut list = (vec![0], vec![W::ONE]);
        let mut spare = (Vec::new(), Vec::new());
        let entry_bytes = size_of::<(i64, W)>() + half.len() / 64 * 8;
        for (&item, span) in half.iter().zip(Span::of_suffixes(half)).rev() {
            let (old_sums, old_ways) = &list;
            let (sums, ways) = &mut spare;
            let most = 2 * old_sums.len();
            if most * entry_bytes > MAX_LIST_BYTES {
                return Err(GaveUp::Memory);
            }
            meter.spend(most as u64)?;
            sums.clear();
            ways.clear();
            sums.reserve_exact(most);
            ways.reserve_exact(most);
            merge(
                old_sums,
                item,
                whole.useful_sums(span, self.target),
                |sum, if_left, if_taken| {
                    let mut total = old_ways[if_left.or(if_taken).unwrap_or_default()].clone();
                    if let (Some(_), Some(also)) = (if_left, if_taken) {
                        total += &old_ways[also];
                    }
                    sums.push(sum);
                    ways.push(total);
                },
            );
            std::mem::swap(&mut list, &mut spare);
        }
        Ok(list)
    }
}
