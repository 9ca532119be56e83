//! Lists of items: where fresh ones come from, and how they shrink. Combinations use them too.

use backtrack_core::tally;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_ITEMS, SCALE_ITEMS};
use crate::task::simpler::{sequences, shorter};
use crate::task::{Dice, Input, all_different, require, rolled};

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
        let longest = (0..MAX_ITEMS as i32).map(|position| position % 3).collect();
        small_lists(4).into_iter().chain([longest]).map(|items| Self { items }).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            rolled(|dice| Self { items: unsorted(length(dice), dice) }),
            rolled(|dice| Self { items: repetitive(length(dice), dice) }),
            rolled(|dice| Self { items: awkward(length(dice), dice) }),
        ]
    }

    fn simpler(&self) -> Vec<Self> {
        simpler_lists(&self.items).into_iter().map(|items| Self { items }).collect()
    }

    fn published(id: &str, n: &Value) -> Self {
        let once: Vec<i32> = (1..=n.as_i64().expect("a size") as i32).collect();
        Self { items: once.repeat(if id == "permutations-of-pairs" { 2 } else { 1 }) }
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

/// Mostly short, because the answer has n! lists.
fn length(dice: &mut Dice) -> usize {
    if dice.chance(3) { 6 } else { dice.pick(&[2, 3, 3, 4, 4, 4, 4, 5]) }
}

/// Different values: exposes answers made of positions, and searches that need sorted items.
pub fn unsorted(length: usize, dice: &mut Dice) -> Vec<i32> {
    dice.shuffled(-9..=20)[..length].to_vec()
}

/// Equal values far apart: exposes skipping only a neighbour, and marking values for positions.
pub fn repetitive(length: usize, dice: &mut Dice) -> Vec<i32> {
    let values = unsorted(dice.size(2..=4), dice);
    (0..length).map(|_| dice.pick(&values)).collect()
}

/// Values that get used to mean "nothing", that run together as digits, or that agree in their low
/// bits: exposes sentinels, and careless keys in a set of what has been seen.
pub fn awkward(length: usize, dice: &mut Dice) -> Vec<i32> {
    let values = dice.pick(&[[i32::MIN, i32::MAX, -1, 0], [1, 11, 111, -1], [0, 64, 256, 65_536]]);
    (0..length).map(|_| dice.pick(&values)).collect()
}

/// Different values with these numbers of copies, shuffled.
pub fn with_copies(copies: &[usize], dice: &mut Dice) -> Vec<i32> {
    let values = unsorted(copies.len(), dice).into_iter().zip(copies);
    dice.shuffled(values.flat_map(|(value, &copies)| std::iter::repeat_n(value, copies)))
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
