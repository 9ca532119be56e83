//! What a group of items can add up to: roughly, as a span, and exactly, as a sorted list.
//!
//! With one more item, the sums are the old ones and the old ones plus that item. Both lists are in
//! order, so one merge gives the new list, and nothing is ever sorted or hashed.
//!
//! ```text
//! the sums of 2, 3    0  2  3  5
//! each plus 3               3  5  6  8
//! merged              0  2  3  5  6  8
//! ```

/// The least and the most that some items can add up to.
#[derive(Debug, Clone, Copy, Default)]
pub struct Span {
    pub lowest: i64,
    pub highest: i64,
}

impl Span {
    /// The span of `items[start..]` for each start, the empty end included.
    pub fn of_suffixes(items: &[i64]) -> Vec<Self> {
        let mut spans = vec![Self::default(); items.len() + 1];
        for (start, &item) in items.iter().enumerate().rev() {
            let Self { lowest, highest } = spans[start + 1];
            spans[start] = Self { lowest: lowest + item.min(0), highest: highest + item.max(0) };
        }
        spans
    }

    /// The sums of `part` of these items from which the others might reach `target`.
    pub fn useful_sums(self, part: Self, target: i64) -> Self {
        Self {
            lowest: target - (self.highest - part.highest),
            highest: target - (self.lowest - part.lowest),
        }
    }

    pub fn contains(self, sum: i64) -> bool {
        (self.lowest..=self.highest).contains(&sum)
    }
}

/// Reports in rising order each sum within `useful` that `sums` make with or without `item`. With
/// it come the indices of the old sums that give it by leaving the item, and by taking it.
#[inline]
pub fn merge(
    sums: &[i64],
    item: i64,
    useful: Span,
    mut report: impl FnMut(i64, Option<usize>, Option<usize>),
) {
    let within = |added: i64| {
        sums.partition_point(|sum| sum + added < useful.lowest)
            ..sums.partition_point(|sum| sum + added <= useful.highest)
    };
    let (mut left, mut taken) = (within(0), within(item));
    while !left.is_empty() && !taken.is_empty() {
        let (without, with) = (sums[left.start], sums[taken.start] + item);
        let (by_leaving, by_taking) = (without <= with, with <= without);
        report(
            without.min(with),
            by_leaving.then_some(left.start),
            by_taking.then_some(taken.start),
        );
        left.start += usize::from(by_leaving);
        taken.start += usize::from(by_taking);
    }
    left.for_each(|index| report(sums[index], Some(index), None));
    taken.for_each(|index| report(sums[index] + item, None, Some(index)));
}
