//! Listing subsets: a search that builds a table as it fails.
//!
//! The search decides the items from largest to smallest. For the last few, a table holds every sum
//! that they make, linked to the sums that it comes from, so the search ends with one look-up and
//! then follows only links that lead to solutions. Whenever the dead ends have cost as much as the
//! table's newest level, the table takes in one more item. An easy puzzle thus builds next to
//! nothing, large numbers meet in the middle, and small ones become dynamic programming.
//!
//! ```text
//! items 9, 7, 4, 1 and target 12, once the table for 4, 1 holds 0 1 4 5
//! take 9, leave 7    3 is missing, and is not in the table
//! leave 9, take 7    5 is missing, and its links say: take 4, take 1
//! ```

use backtrack_core::{Budget, GaveUp, Meter};

use crate::SubsetSum;
use crate::sums::{Span, merge};

/// The table stops growing at this many sums, of 16 bytes each. The search then goes on alone.
const MAX_SUMS: usize = 1 << 24;
/// A dead end costs about as much as this many sums of the table.
const DEAD_END_COST: usize = 4;
const NO_LINK: u32 = u32::MAX;

/// A lazy iterator over the subsets, each as its rising positions. It holds at most 256 MB.
#[derive(Debug, Clone)]
pub struct Subsets {
    /// The items, largest first, and where each stood.
    items: Vec<i64>,
    positions: Vec<usize>,
    spans: Vec<Span>,
    target: i64,
    /// `levels[count]` is about the last `count` items.
    levels: Vec<Level>,
    room: usize,
    dead_ends: usize,
    /// The decision at each position, as far as the search has come.
    is_taken: Vec<bool>,
    pending: Vec<Branch>,
}

/// The useful sums of the last few items, rising.
#[derive(Debug, Clone)]
struct Level {
    sums: Vec<i64>,
    /// For each sum, its index in the level below if the first of the items is left, and if taken.
    links: Vec<[u32; 2]>,
}

/// A state that is yet to be explored.
#[derive(Debug, Clone, Copy)]
struct Branch {
    decided: usize,
    took_last: bool,
    missing: i64,
}

impl Subsets {
    pub(crate) fn new(puzzle: &SubsetSum) -> Self {
        let mut positions: Vec<usize> = (0..puzzle.items.len()).collect();
        positions.sort_unstable_by_key(|&position| -puzzle.items[position].abs());
        let items: Vec<i64> = positions.iter().map(|&position| puzzle.items[position]).collect();
        let root = Branch { decided: 0, took_last: false, missing: puzzle.target };
        Self {
            spans: Span::of_suffixes(&items),
            target: puzzle.target,
            levels: vec![Level { sums: vec![0], links: Vec::new() }],
            room: MAX_SUMS,
            dead_ends: 0,
            is_taken: vec![false; items.len()],
            pending: if puzzle.misses_by_a_factor() { Vec::new() } else { vec![root] },
            items,
            positions,
        }
    }

    /// The next subset, or `Ok(None)` if there is certainly none.
    pub fn next_within(&mut self, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
        let mut meter = budget.meter();
        while let Some(&Branch { decided, took_last, missing }) = self.pending.last() {
            meter.tick()?;
            self.pending.pop();
            if decided > 0 {
                self.is_taken[self.positions[decided - 1]] = took_last;
            }
            let span = self.spans[decided];
            if span.contains(missing) {
                let Some(level) = self.levels.get(self.items.len() - decided) else {
                    // Most subsets add up to something mid-span, so steer there first.
                    let is_high = missing - span.lowest > span.highest - missing;
                    let take_first = is_high == (self.items[decided] > 0);
                    self.postpone(decided, !take_first, missing);
                    self.postpone(decided, take_first, missing);
                    continue;
                };
                if let Ok(index) = level.sums.binary_search(&missing) {
                    return Ok(Some(self.follow_links(decided, index)));
                }
            }
            self.learn_from_dead_end(&mut meter)?;
        }
        Ok(None)
    }

    fn postpone(&mut self, item: usize, take: bool, missing: i64) {
        let missing = missing - if take { self.items[item] } else { 0 };
        self.pending.push(Branch { decided: item + 1, took_last: take, missing });
    }

    /// Completes a subset from the table, and postpones the other ways to do so.
    fn follow_links(&mut self, decided: usize, mut index: usize) -> Vec<usize> {
        for item in decided..self.items.len() {
            let level = &self.levels[self.items.len() - item];
            let [if_left, if_taken] = level.links[index];
            if if_left.max(if_taken) != NO_LINK {
                self.postpone(item, if_left < if_taken, level.sums[index]);
            }
            self.is_taken[self.positions[item]] = if_left >= if_taken;
            index = if_left.min(if_taken) as usize;
        }
        // Write every position, and keep it only if taken: a branch here could not be predicted.
        let mut subset = vec![0; self.items.len()];
        let mut size = 0;
        for (position, &is_taken) in self.is_taken.iter().enumerate() {
            subset[size] = position;
            size += usize::from(is_taken);
        }
        subset.truncate(size);
        subset
    }

    fn learn_from_dead_end(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        self.dead_ends += 1;
        let Some(item) = self.items.len().checked_sub(self.levels.len()) else { return Ok(()) };
        let below = &self.levels[self.levels.len() - 1].sums;
        let most = 2 * below.len();
        if self.dead_ends * DEAD_END_COST < most || most > self.room {
            return Ok(());
        }
        meter.spend(most as u64)?;
        let (mut sums, mut links) = (Vec::with_capacity(most), Vec::with_capacity(most));
        let useful = self.spans[0].useful_sums(self.spans[item], self.target);
        merge(below, self.items[item], useful, |sum, if_left, if_taken| {
            sums.push(sum);
            links.push([if_left, if_taken].map(|link| link.map_or(NO_LINK, |index| index as u32)));
        });
        sums.shrink_to_fit();
        links.shrink_to_fit();
        self.room -= sums.len();
        self.levels.push(Level { sums, links });
        self.dead_ends = 0;
        Ok(())
    }
}

impl Iterator for Subsets {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        self.next_within(&Budget::unlimited()).expect("an unlimited budget never runs out")
    }
}
