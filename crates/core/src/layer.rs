//! Counting without listing: the number of ways to reach each state, one step at a time.
//!
//! Partial solutions that have the same future are one state, with a count. A step deals the
//! successors into shards by hash, and then adds up each shard on its own, in a table small enough
//! to stay in cache. Neither half needs a lock, so both run on the current rayon pool. A state and
//! its count lie side by side in a flat array, and counts gain a word when they might need one.
//!
//! ```text
//! state × ways    its successors     added up    (the last bit of a string with no 11)
//! 0 × 2           0 × 2    1 × 2     0 × 3
//! 1 × 1           0 × 1              1 × 2
//! ```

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
    shards: Vec<Shard>,
    state_words: usize,
    count_words: usize,
}

/// Takes the states that one state of a [`Layer`] leads to.
#[derive(Debug)]
pub struct Successors<'a> {
    ways: &'a [u64],
    /// Whether some count has outgrown the words of `ways`.
    overflowed: bool,
    shards: Vec<Shard>,
}

/// States end to end, each followed by its count.
type Shard = Vec<u64>;

/// Why a step was abandoned.
enum Halt {
    /// A count needs another word.
    Overflow,
    GaveUp(GaveUp),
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
        let size = self.state_words + self.count_words;
        let mut entries = self.shards.iter().flat_map(|shard| shard.chunks_exact(size));
        let found = entries.find(|entry| entry[..self.state_words] == *state);
        let ways = found.into_iter().flat_map(|entry| &entry[self.state_words..]);
        ways.flat_map(|word| word.to_le_bytes()).collect()
    }

    /// Replaces every state by those that `expand` adds for it, which have `state_words` words.
    pub fn advance(
        &mut self,
        state_words: usize,
        budget: &Budget,
        expand: &(dyn Fn(&[u64], &mut Successors) + Sync),
    ) -> Result<(), GaveUp> {
        self.advance_through(state_words, budget, &[expand])
    }

    /// Takes several steps for the price of one deal: each shard takes the later ones by itself.
    /// So the first must [group](Successors::add_to_group) the states that may yet become equal.
    pub fn advance_through(
        &mut self,
        state_words: usize,
        budget: &Budget,
        steps: &[impl Fn(&[u64], &mut Successors) + Sync],
    ) -> Result<(), GaveUp> {
        let Some((first, later)) = steps.split_first() else { return Ok(()) };
        loop {
            match self.after(state_words, budget, first, later) {
                Ok(shards) => {
                    (self.shards, self.state_words) = (shards, state_words);
                    return Ok(());
                }
                Err(Halt::Overflow) => self.widen(),
                Err(Halt::GaveUp(reason)) => return Err(reason),
            }
        }
    }

    /// The shards after these steps.
    fn after<E: Fn(&[u64], &mut Successors) + Sync>(
        &self,
        words: usize,
        budget: &Budget,
        first: &E,
        later: &[E],
    ) -> Result<Vec<Shard>, Halt> {
        let shard_count = (self.states() / STATES_PER_SHARD).next_power_of_two().min(MAX_SHARDS);
        let [words_dealt, words_kept] = [0, 0].map(AtomicUsize::new);
        let deal =
            |from| self.deal(from, self.state_words, first, shard_count, &words_dealt, budget);
        let share = self.shards.len().div_ceil(8 * rayon::current_num_threads());
        let hands = self.shards.par_chunks(share).with_max_len(1).map(deal);
        let dealt: Vec<_> = hands.collect::<Result<_, _>>()?;

        // The commonest sizes are spelt out, so that their loops unroll.
        let add_up = |dealt: &[Vec<Shard>], index| match (words, self.count_words) {
            (1, 1) => add_up(1, 1, dealt, index),
            (2, 1) => add_up(2, 1, dealt, index),
            (2, 2) => add_up(2, 2, dealt, index),
            (_, count_words) => add_up(words, count_words, dealt, index),
        };
        let finish = |index| {
            let mut shard = add_up(&dealt, index)?;
            for expand in later {
                let held = AtomicUsize::new(words_kept.load(Relaxed));
                let hand = self.deal(&[shard], words, expand, 1, &held, budget)?;
                shard = add_up(&[hand], 0)?;
            }
            shard.shrink_to_fit();
            words_kept.fetch_add(shard.len(), Relaxed);
            Ok(shard)
        };
        (0..shard_count).into_par_iter().with_max_len(1).map(finish).collect()
    }

    /// Deals the successors of states of `words` words into shards, and adds their size to `held`.
    fn deal(
        &self,
        sources: &[Shard],
        words: usize,
        expand: &impl Fn(&[u64], &mut Successors),
        shard_count: usize,
        held: &AtomicUsize,
        budget: &Budget,
    ) -> Result<Vec<Shard>, Halt> {
        let size = words + self.count_words;
        let room = 2 * sources.iter().map(Vec::len).sum::<usize>() / shard_count;
        let shards = (0..shard_count).map(|_| Vec::with_capacity(room)).collect();
        let mut next = Successors { ways: &[], overflowed: false, shards };
        let (mut meter, mut reported) = (budget.meter(), 0);
        for batch in sources.iter().flat_map(|shard| shard.chunks(size * STATES_PER_SHARD)) {
            let cost = batch.len() / size * (1 + self.count_words / 8);
            meter.spend(cost as u64).map_err(Halt::GaveUp)?;
            for (state, ways) in batch.chunks_exact(size).map(|entry| entry.split_at(words)) {
                next.ways = ways;
                expand(state, &mut next);
            }
            let added = next.shards.iter().map(Vec::len).sum::<usize>() - reported;
            reported += added;
            if 8 * (held.fetch_add(added, Relaxed) + added) > Self::MEMORY_LIMIT {
                return Err(Halt::GaveUp(GaveUp::Memory));
            }
        }
        if next.overflowed { Err(Halt::Overflow) } else { Ok(next.shards) }
    }

    /// Gives every count another word.
    fn widen(&mut self) {
        let size = self.state_words + self.count_words;
        for shard in &mut self.shards {
            *shard = shard.chunks(size).flat_map(|old| old.iter().copied().chain([0])).collect();
        }
        self.count_words += 1;
    }
}

impl Successors<'_> {
    /// Each way to reach the present state gives `times` ways to reach `state`.
    #[inline]
    pub fn add(&mut self, state: &[u64], times: u64) {
        self.add_to_group(state, state, times);
    }

    /// The same, and all states with one `group` share a shard. Equal states must have one group.
    #[inline]
    pub fn add_to_group(&mut self, group: &[u64], state: &[u64], times: u64) {
        let index = if self.shards.len() > 1 { hash(group) & (self.shards.len() - 1) } else { 0 };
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

/// Joins the equal states that were dealt to one shard.
#[inline(always)]
fn add_up(
    words: usize,
    count_words: usize,
    dealt: &[Vec<Shard>],
    shard: usize,
) -> Result<Shard, Halt> {
    let size = words + count_words;
    let total: usize = dealt.iter().map(|hand| hand[shard].len()).sum();
    let mut joined = Shard::with_capacity(total);
    // Where in `joined` each entry ends; 0 marks a free place.
    let mut ends = vec![0u32; (2 * total / size).next_power_of_two()];
    let mask = ends.len() - 1;
    for hand in dealt {
        for entry in hand[shard].chunks_exact(size) {
            let (state, ways) = entry.split_at(words);
            for place in hash(state) / MAX_SHARDS.. {
                let end = ends[place & mask] as usize;
                if end == 0 {
                    joined.extend_from_slice(entry);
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
                        return Err(Halt::Overflow);
                    }
                    break;
                }
            }
        }
    }
    Ok(joined)
}

#[inline]
fn hash(state: &[u64]) -> usize {
    let mix = |hash: u64, word: &u64| {
        let (low, high) = (hash ^ word).carrying_mul(0x9e37_79b9_7f4a_7c15, 0);
        low ^ high
    };
    mix(state.iter().fold(1, mix), &0) as usize
}
