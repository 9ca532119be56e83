//! Counting the routes of a small graph, however dense, by the subsets that they visit.
//!
//! The paths that cover a set of vertices and end at `v` are those that cover the rest of the set
//! and end just before `v`. Building that table from both ends of the route, and meeting in the
//! middle, keeps every entry within 32 bits. An undirected path looks alike from both ends, so it
//! needs only one table.

use backtrack_core::{Bits, Budget, GaveUp};
use rayon::prelude::*;

use crate::{Shape, Tour};

/// The tables for this many vertices take 700 MB. Half of a route has at most 12! orders.
const MAX_VERTICES: usize = 25;
/// The number of subsets that a thread takes at a time.
const BATCH: usize = 1024;

/// The number of subsets to be visited, if this method can do the job.
pub fn work(tour: &Tour) -> Option<u64> {
    let n = tour.graph.vertex_count();
    (tour.required.is_empty() && (3..=MAX_VERTICES).contains(&n)).then(|| 1 << n)
}

pub fn count(tour: &Tour, budget: &Budget) -> Result<u128, GaveUp> {
    let (graph, directed) = (&tour.graph, tour.graph.is_directed());
    let (mut after, mut before) = ([0; MAX_VERTICES], [0; MAX_VERTICES]);
    for from in 0..graph.vertex_count() {
        for to in graph.neighbours(from) {
            after[from] |= 1 << to;
            before[to] |= 1 << from;
        }
    }
    // A cycle is a path through the other vertices that starts and ends beside the last one.
    let (n, firsts, lasts) = match (tour.shape, graph.vertex_count()) {
        (Shape::Path, n) => (n, u64::MAX, u64::MAX),
        (Shape::Cycle, n) => (n - 1, after[n - 1], before[n - 1]),
    };
    let sets = Subsets::new(n);
    let half = n / 2;
    let fronts = sets.paths(half, firsts, &before, budget)?;
    let other_table = directed.then(|| sets.paths(half, lasts, &after, budget)).transpose()?;
    let backs = other_table.as_ref().unwrap_or(&fronts);

    let everything = Bits::below(n).0;
    let through = |(&front, ways): (&u32, &[u32])| -> u128 {
        let (front, rest) = (u64::from(front), everything & !u64::from(front));
        let joined_at = |middle: usize| {
            let arriving = sum_over(before[middle], front, ways);
            // With an even number of vertices, `middle` is the first of the back half.
            let leaving = if n % 2 == 0 {
                sum_over(1 << middle, rest, sets.row(backs, rest))
            } else {
                let back = rest & !(1 << middle);
                sum_over(after[middle], back, sets.row(backs, back))
            };
            u128::from(arriving) * u128::from(leaving)
        };
        Bits(rest).map(joined_at).sum()
    };
    let total: u128 = sets.by_size[half].par_iter().zip(fronts.par_chunks(half)).map(through).sum();
    Ok(if tour.shape == Shape::Cycle && !directed { total / 2 } else { total })
}

/// The sum of the entries of `row`, one for each member of `set`, whose members are `wanted`.
fn sum_over(wanted: u64, set: u64, row: &[u32]) -> u32 {
    Bits(set).zip(row).map(|(member, ways)| ways * (wanted >> member & 1) as u32).sum()
}

/// The subsets of up to half of the vertices.
struct Subsets {
    by_size: Vec<Vec<u32>>,
    /// Where each subset stands among those of its size.
    ranks: Vec<u32>,
}

impl Subsets {
    fn new(n: usize) -> Self {
        let (mut by_size, mut ranks) = (vec![Vec::new(); n / 2 + 1], vec![0; 1 << n]);
        for (set, rank) in (0u32..).zip(&mut ranks) {
            if let Some(peers) = by_size.get_mut(set.count_ones() as usize) {
                *rank = peers.len() as u32;
                peers.push(set);
            }
        }
        Self { by_size, ranks }
    }

    fn row<'a>(&self, table: &'a [u32], set: u64) -> &'a [u32] {
        let size = set.count_ones() as usize;
        &table[self.ranks[set as usize] as usize * size..][..size]
    }

    /// For each subset of this size and each member, the number of paths that start in `firsts`,
    /// cover the subset and end at that member.
    fn paths(
        &self,
        size: usize,
        firsts: u64,
        before: &[u64],
        budget: &Budget,
    ) -> Result<Vec<u32>, GaveUp> {
        let starts = self.by_size[1].iter().map(|&set| u32::from(u64::from(set) & firsts != 0));
        (2..=size).try_fold(starts.collect(), |shorter: Vec<u32>, size| {
            let mut table = vec![0; self.by_size[size].len() * size];
            let batches =
                table.par_chunks_mut(BATCH * size).zip(self.by_size[size].par_chunks(BATCH));
            batches.try_for_each(|(rows, sets)| {
                for (row, &set) in rows.chunks_mut(size).zip(sets) {
                    for (ways, end) in row.iter_mut().zip(Bits(set.into())) {
                        let rest = u64::from(set) & !(1 << end);
                        *ways = sum_over(before[end], rest, self.row(&shorter, rest));
                    }
                }
                budget.meter().spend(sets.len() as u64)
            })?;
            Ok(table)
        })
    }
}
