//! Lists of items: where fresh ones come from, and how they shrink. Combinations use them too.

use std::ops::RangeInclusive;

use backtrack_core::tally;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_ITEMS, SCALE_ITEMS};
use crate::task::simpler::{sequences, shorter};
use crate::task::{Dice, Input, Palette, all_different, lists, require, rolled, work};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Items {
    pub items: Vec<i32>,
}

impl Input for Items {
    fn check(&self) -> Result<(), String> {
        require(self.items.len() <= SCALE_ITEMS, format!("there are over {SCALE_ITEMS} items"))
    }

    fn small() -> Vec<Self> {
        let lists = small_lists(4).into_iter().chain(every_pattern(5..=MAX_ITEMS));
        lists.map(|items| Self { items }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![rolled(|dice| Self { items: shaped(dice.size(3..=MAX_ITEMS), dice) })]
    }

    fn made_of(palette: &Palette, dice: &mut Dice) -> Option<Self> {
        Some(Self { items: made_of(palette, dice.size(2..=MAX_ITEMS - 1), dice)? })
    }

    fn simpler(&self) -> Vec<Self> {
        simpler_lists(&self.items).into_iter().map(|items| Self { items }).collect()
    }

    fn published(id: &str, n: &Value) -> Self {
        let once: Vec<i32> = (1..=n.as_i64().expect("a size") as i32).collect();
        Self { items: once.repeat(if id == "permutations-of-pairs" { 2 } else { 1 }) }
    }
}

impl Items {
    /// The number of different arrangements.
    pub fn arrangements(&self) -> usize {
        let copies = tally(&self.items).1.into_iter();
        copies.fold(work::orders(self.items.len()), |orders, copies| orders / work::orders(copies))
    }
}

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
    let mut dice = Dice::new(0, "every pattern");
    lengths.flat_map(lists::every_pattern).map(move |items| dice.shuffled(items))
}

pub fn shaped(length: usize, dice: &mut Dice) -> Vec<i32> {
    lists::shaped(length, dice).into_iter().map(|item| item as i32).collect()
}

pub fn made_of(palette: &Palette, length: usize, dice: &mut Dice) -> Option<Vec<i32>> {
    let items = palette.numbers(length, i32::MIN.into()..=i32::MAX.into(), dice)?;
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
