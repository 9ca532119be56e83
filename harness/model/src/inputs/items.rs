//! Building blocks for lists of items to arrange or choose, where only their equality and order matter.

use std::ops::RangeInclusive;

use backtrack_core::tally;

use super::simpler::{sequences, shorter};
use super::{Palette, SeededRng, all_different, lists};

/// Every list of 1, 2 and 3 up to this length. Those without repeats come first, so that a failure
/// is shown with equal items only if they are to blame.
pub fn small_lists(longest: usize) -> Vec<Vec<i32>> {
    let mut lists: Vec<_> =
        (0..=longest).flat_map(|length| sequences(&[1, 2, 3], length)).collect();
    lists.sort_by_key(|list| !all_different(list));
    lists
}

/// A list for each way in which so many items can repeat, in a mixed order.
pub fn every_pattern(lengths: RangeInclusive<usize>) -> impl Iterator<Item = Vec<i32>> {
    let mut rng = SeededRng::new(0, "every pattern");
    lengths.flat_map(lists::every_pattern).map(move |items| rng.shuffled(items))
}

/// See [`lists::shaped`].
pub fn shaped(length: usize, rng: &mut SeededRng) -> Vec<i32> {
    lists::shaped(length, rng).into_iter().map(|item| item as i32).collect()
}

/// Items that are made of the palette's numbers.
pub fn made_of(palette: &Palette, length: usize, rng: &mut SeededRng) -> Option<Vec<i32>> {
    let items = palette.numbers(length, i32::MIN.into()..=i32::MAX.into(), rng)?;
    Some(items.into_iter().map(|item| item as i32).collect())
}

/// Shorter lists, and then the same list with its values renamed 1, 2, 3 in their order.
pub fn simpler_lists(items: &[i32]) -> Vec<Vec<i32>> {
    let (values, _) = tally(items);
    let rank = |item| values.partition_point(|&value| value <= item) as i32;
    let ranks: Vec<i32> = items.iter().map(rank).collect();
    let mut lists = shorter(items);
    lists.extend((ranks != items).then_some(ranks));
    lists
}
