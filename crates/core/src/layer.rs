//! Counting without listing: the number of ways to reach each state, one step at a time.
//!
//! Partial solutions that have the same future are one state, with a count. A step deals the
//! successors into shards by hash, and then adds up each shard on its own, in a table small enough
//! to stay in cache. Neither half needs a lock, so both run on the current rayon pool. A state and
//! its count lie side by side in a flat array, and counts gain a word when they might need one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::{Budget, GaveUp};

const STATES_PER_SHARD: usize = 1024;
const MAX_SHARDS: usize = 512;

/// A set of states, each a few words, with the exact number of ways to reach it.
///
/// ```
/// use backtrack_core::{Budget, Layer};
///
/// // Strings of 100 bits with no two ones in a row. The state is the last bit.
/// let mut layer = Layer::new();
/// for _ in 0..100 {
///     layer.advance(1, &Budget::unlimited(), &|last, next| {
///         next.add(&[0], 1);
///         if last != [1] {
///             next.add(&[1], 1);
///         }
///     })?;
/// }
/// layer.advance(0, &Budget::unlimited(), &|_, next| next.add(&[], 1))?;
/// let ways: [u8; 16] = layer.ways_to(&[]).try_into().unwrap();
/// assert_eq!(u128::from_le_bytes(ways), 927_372_692_193_078_999_176);
/// # Ok::<(), backtrack_core::GaveUp>(())
/// ```
#[derive(Debug, Clone)]
pub struct Layer {
    shards: Vec<Vec<u64>>,
    state_words: usize,
    count_words: usize,
}

/// Takes the states that one state of a [`Layer`] leads to.
#[derive(Debug)]
pub struct Successors<'a> {
    ways: &'a [u64],
    /// Whether some count has outgrown the words of `ways`.
    overflowed: bool,
    shards: Vec<Vec<u64>>,
}

impl Layer {
    /// A step whose successors need more bytes than this gives up with [`GaveUp::Memory`].
    pub const MEMORY_LIMIT: usize = 1 << 29;

    /// One way to reach the state of no words.
    #[allow(clippy::new_without_default, reason = "a default layer would be taken for empty")]
    pub fn new() -> Self {
        Self { shards: vec![vec![1]], state_words: 0, count_words: 1 }
    }

    /// The number of different states.
    pub fn states(&self) -> usize {
        self.shards.iter().map(Vec::len).sum::<usize>() / (self.state_words + self.count_words)
    }

    /// The number of ways to reach `state`, as little-endian bytes.
    pub fn ways_to(&self, state: &[u64]) -> Vec<u8> {
        let found = self.entries(&self.shards).find(|entry| entry.0 == state);
        found.into_iter().flat_map(|(_, ways)| ways).flat_map(|word| word.to_le_bytes()).collect()
    }

    /// Replaces every state by those that `expand` adds for it, which have `state_words` words.
    pub fn advance(
        &mut self,
        state_words: usize,
        budget: &Budget,
        expand: &(dyn Fn(&[u64], &mut Successors) + Sync),
    ) -> Result<(), GaveUp> {
        loop {
            match self.step(state_words, budget, expand)? {
                Some(shards) => {
                    (self.shards, self.state_words) = (shards, state_words);
                    return Ok(());
                }
                None => self.widen(),
            }
        }
    }

    /// The shards after one step, or `None` if a count overflowed.
    fn step(
        &self,
        state_words: usize,
        budget: &Budget,
        expand: &(dyn Fn(&[u64], &mut Successors) + Sync),
    ) -> Result<Option<Vec<Vec<u64>>>, GaveUp> {
        let shard_count = (self.states() / STATES_PER_SHARD).next_power_of_two().min(MAX_SHARDS);
        let words_dealt = AtomicUsize::new(0);
        let deal = |sources: &[Vec<u64>]| {
            let room = 2 * sources.iter().map(Vec::len).sum::<usize>() / shard_count;
            let shards = (0..shard_count).map(|_| Vec::with_capacity(room)).collect();
            let mut next = Successors { ways: &[], overflowed: false, shards };
            let (mut meter, mut reported) = (budget.meter(), 0);
            for (index, (state, ways)) in self.entries(sources).enumerate() {
                meter.spend(1 + self.count_words as u64 / 8)?;
                next.ways = ways;
                expand(state, &mut next);
                if index % STATES_PER_SHARD == 0 {
                    let added = next.shards.iter().map(Vec::len).sum::<usize>() - reported;
                    reported += added;
                    if 8 * (words_dealt.fetch_add(added, Relaxed) + added) > Self::MEMORY_LIMIT {
                        return Err(GaveUp::Memory);
                    }
                }
            }
            Ok((!next.overflowed).then_some(next.shards))
        };
        let share = self.shards.len().div_ceil(8 * rayon::current_num_threads());
        let dealt: Result<Option<Vec<_>>, _> =
            self.shards.par_chunks(share).with_max_len(1).map(deal).collect();
        let Some(dealt) = dealt? else { return Ok(None) };
        let add_up = |shard| self.add_up(state_words, &dealt, shard);
        Ok((0..shard_count).into_par_iter().with_max_len(1).map(add_up).collect())
    }

    /// Joins the equal states that were dealt to one shard, or gives `None` if a count overflows.
    fn add_up(&self, words: usize, dealt: &[Vec<Vec<u64>>], shard: usize) -> Option<Vec<u64>> {
        let size = words + self.count_words;
        let total: usize = dealt.iter().map(|hand| hand[shard].len()).sum();
        let mut joined: Vec<u64> = Vec::with_capacity(total);
        // Where in `joined` each entry ends; 0 marks a free place.
        let mut ends = vec![0u32; (2 * total / size).next_power_of_two()];
        let mask = ends.len() - 1;
        for entry in dealt.iter().flat_map(|hand| hand[shard].chunks_exact(size)) {
            let (state, ways) = entry.split_at(words);
            let mut place = hash(state) / MAX_SHARDS;
            loop {
                let end = ends[place & mask] as usize;
                if end == 0 {
                    entry.iter().for_each(|&word| joined.push(word));
                    ends[place & mask] = joined.len() as u32;
                    break;
                }
                let (known, sum) = joined[end - size..end].split_at_mut(words);
                if known.iter().zip(state).all(|(a, b)| a == b) {
                    let mut carry = false;
                    for (sum, &word) in sum.iter_mut().zip(ways) {
                        (*sum, carry) = sum.carrying_add(word, carry);
                    }
                    if carry {
                        return None;
                    }
                    break;
                }
                place += 1;
            }
        }
        joined.shrink_to_fit();
        Some(joined)
    }

    /// Gives every count another word.
    fn widen(&mut self) {
        let size = self.state_words + self.count_words;
        for shard in &mut self.shards {
            *shard = shard.chunks(size).flat_map(|old| old.iter().copied().chain([0])).collect();
        }
        self.count_words += 1;
    }

    fn entries<'a>(&self, shards: &'a [Vec<u64>]) -> impl Iterator<Item = (&'a [u64], &'a [u64])> {
        let (words, size) = (self.state_words, self.state_words + self.count_words);
        let entries = shards.iter().flat_map(move |shard| shard.chunks_exact(size));
        entries.map(move |entry| entry.split_at(words))
    }
}

impl Successors<'_> {
    /// Each way to reach the present state gives `times` ways to reach `state`.
    #[inline]
    pub fn add(&mut self, state: &[u64], times: u64) {
        let index = hash(state) & (self.shards.len() - 1);
        let shard = &mut self.shards[index];
        state.iter().for_each(|&word| shard.push(word));
        let mut carry = 0;
        for word in self.ways {
            let (low, high) = word.carrying_mul(times, carry);
            shard.push(low);
            carry = high;
        }
        self.overflowed |= carry != 0;
    }
}

#[inline]
fn hash(state: &[u64]) -> usize {
    let mix = |hash: u64, word: &u64| {
        let (low, high) = (hash ^ word).carrying_mul(0x9e37_79b9_7f4a_7c15, 0);
        low ^ high
    };
    mix(state.iter().fold(1, mix), &0) as usize
}
