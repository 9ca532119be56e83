//! Visiting every arrangement in place, 24 at a time.
//!
//! The classic step to the next arrangement scans for a place to raise, scans for the item to raise
//! it with, and reverses the rest. Those short loops of changing length are what it spends its time
//! on. But whenever the last four items rise, the next 24 arrangements are always the same shuffles
//! of those four. They are written straight from registers, and the classic step runs once for all.
//!
//! ```text
//! 1 2345    1 2354    1 2435   …   1 5432    24 shuffles, with no scan
//! 2 1345                                     one classic step, and the last four rise again
//! ```

use std::ops::ControlFlow;

use backtrack_core::{Budget, GaveUp};

use crate::Permutations;

impl<T: Copy> Permutations<T> {
    /// Shows each arrangement to `visit`, in the order of [`all`](Self::all), until `visit` breaks
    /// with a value. For items that are not `Copy`, arrange references to them.
    ///
    /// ```
    /// # use {backtrack_core::Budget, backtrack_permutations::Permutations};
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let nobody_at_home = Permutations::new(0..4).visit(&Budget::unlimited(), |row| {
    ///     if (0..4).all(|place| row[place] != place) { Break(row.to_vec()) } else { Continue(()) }
    /// });
    /// assert_eq!(nobody_at_home, Ok(Some(vec![1, 0, 3, 2])));
    /// ```
    #[inline]
    pub fn visit<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> Result<Option<B>, GaveUp> {
        let mut meter = budget.meter();
        let copies = self.copies.iter().enumerate();
        let mut ranks: Vec<usize> =
            copies.flat_map(|(rank, &copies)| std::iter::repeat_n(rank, copies)).collect();
        let mut row: Vec<T> = ranks.iter().map(|&rank| self.values[rank]).collect();
        loop {
            let flow = match ranks.last_chunk_mut::<4>() {
                Some(last) if last.is_sorted_by(|a, b| a < b) => {
                    meter.spend(24)?;
                    last.reverse();
                    shuffle_last_four(&mut row, &mut visit)
                }
                _ => {
                    meter.tick()?;
                    visit(&row)
                }
            };
            if let ControlFlow::Break(value) = flow {
                return Ok(Some(value));
            }
            let Some(changed) = advance(&mut ranks) else { return Ok(None) };
            for (item, &rank) in row[changed..].iter_mut().zip(&ranks[changed..]) {
                *item = self.values[rank];
            }
        }
    }
}

/// Visits the 24 orders of the last four items, which leaves them reversed.
#[inline]
fn shuffle_last_four<T: Copy, B>(
    row: &mut [T],
    visit: &mut impl FnMut(&[T]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let start = row.len() - 4;
    let [a, b, c, d] = [row[start], row[start + 1], row[start + 2], row[start + 3]];
    for [first, x, y, z] in [[a, b, c, d], [b, a, c, d], [c, a, b, d], [d, a, b, c]] {
        row[start] = first;
        for [second, low, high] in [[x, y, z], [y, x, z], [z, x, y]] {
            (row[start + 1], row[start + 2], row[start + 3]) = (second, low, high);
            visit(row)?;
            (row[start + 2], row[start + 3]) = (high, low);
            visit(row)?;
        }
    }
    ControlFlow::Continue(())
}

/// Steps to the next arrangement, if there is one, and returns the first place that changed.
#[inline]
fn advance(ranks: &mut [usize]) -> Option<usize> {
    let place = ranks.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = ranks.iter().rposition(|&rank| rank > ranks[place])?;
    ranks.swap(place, larger);
    ranks[place + 1..].reverse();
    Some(place)
}
