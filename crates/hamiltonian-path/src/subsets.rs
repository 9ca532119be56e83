//! Counting the routes of a small graph, however dense, by the subsets that they visit.
//!
//! A table holds, for each set of vertices and each vertex outside it, the number of paths that
//! cover the set and then arrive at the vertex. Building tables from both ends of the route, and
//! meeting in the middle, keeps every entry within 32 bits. An undirected path looks alike from
//! both ends, so one series of tables serves for both.
//!
//! ```text
//! 0 - 1    from the front: cover {1}, then arrive at 0       1 way
//! | \ |    from the back: cover {2, 3}, then arrive at 0     2 ways
//! 3 - 2    1 × 2 routes: 1 0 2 3 and 1 0 3 2
//! ```

use backtrack_core::{Bits, Budget, GaveUp};
use rayon::prelude::*;

use crate::{Shape, Tour};

/// The tables for this many vertices take under 1 GB. Half of a route has at most 12! orders.
const MAX_VERTICES: usize = 25;
/// The number of subsets that a thread takes at a time.
const BATCH: usize = 1024;

/// A number for each vertex, padded to whole vector registers.
type Row = [u32; MAX_VERTICES.next_multiple_of(4)];

/// The number of subsets to be visited, if this method can do the job.
pub fn work(tour: &Tour) -> Option<u64> {
    let n = tour.graph.vertex_count();
    (tour.required.is_empty() && (3..=MAX_VERTICES).contains(&n)).then(|| 1 << n)
}

pub fn count(tour: &Tour, budget: &Budget) -> Result<u128, GaveUp> {
    let (graph, directed) = (&tour.graph, tour.graph.is_directed());
    let (mut after, mut before) = ([Row::default(); MAX_VERTICES], [Row::default(); MAX_VERTICES]);
    for (from, to) in graph.arcs() {
        (after[from][to], before[to][from]) = (u32::MAX, u32::MAX);
    }
    // A cycle is a path through the other vertices that starts and ends beside the last one.
    let (n, firsts, lasts) = match (tour.shape, graph.vertex_count()) {
        (Shape::Path, n) => (n, [u32::MAX; _], [u32::MAX; _]),
        (Shape::Cycle, n) => (n - 1, after[n - 1], before[n - 1]),
    };
    let sets = SmallSets::new(n);
    let empty =
        |ends: Row| Table { size: 0, entries: ends[..n].iter().map(|end| end & 1).collect() };
    let fronts = sets.grow(&empty(firsts), (n - 1) / 2, &after, budget)?;
    let no_back = empty(lasts);
    let backs = sets.grow(if directed { &no_back } else { &fronts }, n / 2, &before, budget)?;

    let through = |(&front, arrivals): (&u32, &[u32])| -> u128 {
        let rest = sets.outside(front);
        let from_behind =
            |middle: usize| sets.entry(&backs, rest.0 as u32 & !(1 << middle), middle);
        rest.zip(arrivals)
            .map(|(middle, &ways)| u128::from(ways) * u128::from(from_behind(middle)))
            .sum()
    };
    let rows = fronts.entries.par_chunks(n - fronts.size);
    let total: u128 = sets.by_size[fronts.size].par_iter().zip(rows).map(through).sum();
    Ok(if tour.shape == Shape::Cycle && !directed { total / 2 } else { total })
}

/// For each subset of one size in turn, an entry for each vertex outside it.
#[derive(Clone)]
struct Table {
    size: usize,
    entries: Vec<u32>,
}

/// The subsets of up to half of the vertices.
struct SmallSets {
    n: usize,
    by_size: Vec<Vec<u32>>,
    /// Where each subset stands among those of its size.
    ranks: Vec<u32>,
}

impl SmallSets {
    fn new(n: usize) -> Self {
        let (mut by_size, mut ranks) = (vec![Vec::new(); n / 2 + 1], vec![0; 1 << n]);
        for (set, rank) in (0u32..).zip(&mut ranks) {
            if let Some(peers) = by_size.get_mut(set.count_ones() as usize) {
                *rank = peers.len() as u32;
                peers.push(set);
            }
        }
        Self { n, by_size, ranks }
    }

    fn outside(&self, set: u32) -> Bits {
        Bits(Bits::below(self.n).0 & !u64::from(set))
    }

    fn entry(&self, table: &Table, set: u32, vertex: usize) -> u32 {
        let column = (!set & ((1 << vertex) - 1)).count_ones() as usize;
        table.entries[self.ranks[set as usize] as usize * (self.n - table.size) + column]
    }

    /// The table for subsets of this size, from a smaller one. `steps[u][v]` is all ones if a path
    /// may go from `u` to `v`.
    fn grow(
        &self,
        from: &Table,
        size: usize,
        steps: &[Row],
        budget: &Budget,
    ) -> Result<Table, GaveUp> {
        (from.size + 1..=size).try_fold(from.clone(), |smaller, size| {
            let (sets, width) = (&self.by_size[size], self.n - size);
            let mut entries = vec![0; sets.len() * width];
            let batches = entries.par_chunks_mut(BATCH * width).zip(sets.par_chunks(BATCH));
            batches.try_for_each(|(rows, sets)| {
                for (row, &set) in rows.chunks_mut(width).zip(sets) {
                    let mut arrivals = Row::default();
                    for last in Bits(set.into()) {
                        let ways = self.entry(&smaller, set & !(1 << last), last);
                        arrivals
                            .iter_mut()
                            .zip(&steps[last])
                            .for_each(|(sum, step)| *sum += ways & step);
                    }
                    row.iter_mut()
                        .zip(self.outside(set))
                        .for_each(|(entry, next)| *entry = arrivals[next]);
                }
                budget.meter().spend(sets.len() as u64)
            })?;
            Ok(Table { size, entries })
        })
    }
}
