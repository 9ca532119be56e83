//! Visiting every choice in place, with the endings looked up.
//!
//! Nested loops spend their time leaving loops: for 13 of 26 the innermost runs twice on average.
//! So every choice from the last eight items is listed once, by size. The search runs only over the
//! items before those, and finishes each start with all the endings of the right size. An ending is
//! padded to eight items, so one copy of fixed length puts it in place.
//!
//! ```text
//! 3 of abcde, if only cde were listed    start     ab       a           b           none
//!                                        ending    c d e    cd ce de    cd ce de    cde
//! ```

use std::ops::ControlFlow;

use backtrack_core::{Budget, GaveUp};

use crate::Combinations;

/// How many of the last items have their choices listed.
const TAIL: usize = 8;

impl<T: Copy> Combinations<T> {
    /// Shows each choice to `visit`, in the order of [`all`](Self::all), until `visit` breaks with a
    /// value. For items that are not `Copy`, choose among references to them.
    ///
    /// ```
    /// # use {backtrack_combinations::Combinations, backtrack_core::Budget};
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let triangle = Combinations::new(1..20, 3).visit(&Budget::unlimited(), |s| {
    ///     if s[0] * s[0] + s[1] * s[1] == s[2] * s[2] { Break(s.to_vec()) } else { Continue(()) }
    /// });
    /// assert_eq!(triangle, Ok(Some(vec![3, 4, 5])));
    /// ```
    #[inline]
    pub fn visit<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> Result<Option<B>, GaveUp> {
        let (items, k) = (&self.items[..], self.k);
        if k == 0 || k > items.len() || self.has_repeats() {
            let mut chosen = Vec::new();
            return self.all().visit_within(budget, |selection| {
                chosen.clear();
                chosen.extend(selection.taken().iter().map(|&position| items[position]));
                visit(&chosen)
            });
        }

        let mut meter = budget.meter();
        let tail_start = items.len().saturating_sub(TAIL);
        let endings = endings(&items[tail_start..], k);
        let mut chosen = vec![items[0]; k + TAIL];
        let mut taken = vec![0; k];
        let (mut depth, mut next) = (0, 0);
        loop {
            let needed = k - depth;
            let flow = if needed == 1 {
                meter.spend((items.len() - next) as u64)?;
                finish(&mut chosen, depth, k, items[next..].as_chunks::<1>().0, &mut visit)
            } else if needed > items.len() - next {
                ControlFlow::Continue(())
            } else if next == tail_start {
                meter.spend(endings[needed].len() as u64)?;
                finish(&mut chosen, depth, k, &endings[needed], &mut visit)
            } else {
                (chosen[depth], taken[depth]) = (items[next], next);
                (depth, next) = (depth + 1, next + 1);
                continue;
            };
            if let ControlFlow::Break(value) = flow {
                return Ok(Some(value));
            }
            if depth == 0 {
                return Ok(None);
            }
            depth -= 1;
            next = taken[depth] + 1;
        }
    }
}

/// Visits the first `k` of `chosen` with each ending in turn written at `depth`.
#[inline]
fn finish<T: Copy, B, const WIDTH: usize>(
    chosen: &mut [T],
    depth: usize,
    k: usize,
    endings: &[[T; WIDTH]],
    visit: &mut impl FnMut(&[T]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for ending in endings {
        chosen[depth..][..WIDTH].copy_from_slice(ending);
        visit(&chosen[..k])?;
    }
    ControlFlow::Continue(())
}

/// For each size up to `k`, the padded choices from `tail` in dictionary order.
fn endings<T: Copy>(tail: &[T], k: usize) -> Vec<Vec<[T; TAIL]>> {
    let mut by_size = vec![vec![[tail[0]; TAIL]]];
    let mut resume_at = vec![0];
    for size in 0..k.min(tail.len()) {
        let (mut longer, mut resume_longer_at) = (Vec::new(), Vec::new());
        for (mut ending, from) in by_size[size].iter().copied().zip(resume_at) {
            for (position, &item) in tail.iter().enumerate().skip(from) {
                ending[size] = item;
                longer.push(ending);
                resume_longer_at.push(position + 1);
            }
        }
        by_size.push(longer);
        resume_at = resume_longer_at;
    }
    by_size
}
