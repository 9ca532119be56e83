//! Counting subsets by meeting in the middle.
//!
//! Each half of the items gets a list of its sums, with the number of ways to make each. One list
//! is then read upwards and the other downwards, pairing sums that add up to the target. Equal sums
//! share an entry, so small numbers give short lists however many there are.
//!
//! ```text
//! items 1, 1    sums upwards      0  1  2       with 1, 2 and 1 ways
//! items 2, 3    sums downwards    5  3  2  0    with 1 way each
//! target 4      1 + 3 in 2 × 1 ways, and 2 + 2 in 1 × 1: three subsets
//! ```
//!
//! Writing a list costs several times as much as reading it. So a few items stay out of both lists,
//! and the pairing is repeated for each of their sums. So do any that memory has no room for.

use std::ops::AddAssign;

use backtrack_core::{Budget, Count, GaveUp};
use num_bigint::BigUint;
use rayon::prelude::*;

use crate::SubsetSum;
use crate::sums::{Span, merge};

/// The most bytes in one list. Each half holds two while it merges.
const MAX_LIST_BYTES: usize = 128 << 20;
/// How many items always stay out of the lists, and how many may.
const SET_ASIDE: usize = 2;
const MAX_SET_ASIDE: usize = 18;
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
        let mut items = self.items.clone();
        items.sort_unstable_by_key(|item| -item.abs());
        let whole = Span::of_suffixes(&items)[0];
        let (set_aside, dealt) = items.split_at(items.len().min(SET_ASIDE));
        let half = |first| {
            // Dealt out in turn, so that the halves are alike.
            let half = dealt.iter().copied().skip(first).step_by(2).collect();
            self.list::<W>(half, whole, budget)
        };
        let (rising, falling) = rayon::join(|| half(0), || half(1));
        let (rising, falling) = (rising?, falling?);
        let set_aside = [set_aside, &rising.unlisted, &falling.unlisted].concat();
        if set_aside.len() > MAX_SET_ASIDE {
            return Err(GaveUp::Memory);
        }
        let extras = self.list::<u64>(set_aside, whole, budget)?;

        let chunks = rising.sums.len().div_ceil(CHUNK);
        let pair_up = |job: usize| {
            let (extra, start) = (job / chunks, job % chunks * CHUNK);
            budget.meter().spend(CHUNK.min(rising.sums.len()) as u64)?;
            let pairs = rising.pairs(start, &falling, self.target - extras.sums[extra]);
            Ok(BigUint::from(pairs) * extras.ways[extra])
        };
        (0..extras.sums.len() * chunks).into_par_iter().map(pair_up).sum()
    }

    /// Lists the useful sums of `items`, or of as many of the last ones as memory allows.
    fn list<W: Ways>(
        &self,
        mut items: Vec<i64>,
        whole: Span,
        budget: &Budget,
    ) -> Result<List<W>, GaveUp> {
        let mut meter = budget.meter();
        let spans = Span::of_suffixes(&items);
        let entry_bytes = size_of::<(i64, W)>() + items.len() / 64 * 8;
        let (mut sums, mut ways) = (vec![0], vec![W::ONE]);
        let (mut new_sums, mut new_ways) = (Vec::new(), Vec::new());
        while let Some(item) = items.pop_if(|_| 2 * sums.len() * entry_bytes <= MAX_LIST_BYTES) {
            meter.spend(2 * sums.len() as u64)?;
            new_sums.clear();
            new_ways.clear();
            new_sums.reserve_exact(2 * sums.len());
            new_ways.reserve_exact(2 * sums.len());
            let useful = whole.useful_sums(spans[items.len()], self.target);
            merge(&sums, item, useful, |sum, if_left, if_taken| {
                let mut total = ways[if_left.or(if_taken).unwrap_or_default()].clone();
                if let (Some(_), Some(also)) = (if_left, if_taken) {
                    total += &ways[also];
                }
                new_sums.push(sum);
                new_ways.push(total);
            });
            std::mem::swap(&mut sums, &mut new_sums);
            std::mem::swap(&mut ways, &mut new_ways);
        }
        Ok(List { sums, ways, unlisted: items })
    }
}

/// The rising sums of some items, with the number of ways to make each.
struct List<W> {
    sums: Vec<i64>,
    ways: Vec<W>,
    /// The items that there was no room for.
    unlisted: Vec<i64>,
}

impl<W: Ways> List<W> {
    /// The ways to make `target` from one sum in the chunk at `start` and one of `other`.
    fn pairs(&self, start: usize, other: &Self, target: i64) -> Count {
        let sums = &self.sums[..self.sums.len().min(start + CHUNK)];
        let mut total = Count::ZERO;
        let mut ours = start;
        let mut theirs = other.sums.partition_point(|other| sums[start] + other <= target);
        while ours < sums.len() && theirs > 0 {
            let both = sums[ours] + other.sums[theirs - 1];
            if both == target {
                total += &self.ways[ours].times(&other.ways[theirs - 1]);
            }
            ours += usize::from(both <= target);
            theirs -= usize::from(both >= target);
        }
        total
    }
}
