//! Items and a size to choose: where fresh ones come from, and how they shrink.

use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::SCALE_ITEMS;
use crate::problems::permutations::input::{
    awkward, repetitive, simpler_lists, small_lists, unsorted,
};
use crate::task::simpler::sequences;
use crate::task::{Dice, Input, require, rolled};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub items: Vec<i32>,
    pub k: usize,
}

impl Input for Choice {
    fn check(&self) -> Result<(), String> {
        require(self.items.len() <= SCALE_ITEMS, format!("there are over {SCALE_ITEMS} items"))
    }

    fn small() -> Vec<Self> {
        let every_k =
            |items: Vec<i32>| (0..items.len() + 3).map(move |k| Self { items: items.clone(), k });
        small_lists(3).into_iter().chain(sequences(&[1, 2], 4)).flat_map(every_k).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            rolled(|dice| Self::among(unsorted, dice)),
            rolled(|dice| Self::among(repetitive, dice)),
            rolled(|dice| Self::among(awkward, dice)),
        ]
    }

    fn simpler(&self) -> Vec<Self> {
        let lists = simpler_lists(&self.items).into_iter().chain([self.items.clone()]);
        let sizes = |items: Vec<i32>| {
            let sizes =
                self.k.checked_sub(1).into_iter().chain((items != self.items).then_some(self.k));
            sizes.map(move |k| Self { items: items.clone(), k })
        };
        lists.flat_map(sizes).collect()
    }

    fn published(_: &str, k: &Value) -> Self {
        let k = k.as_u64().expect("a size") as usize;
        Self { items: (1..).take(2 * k).collect(), k }
    }
}

impl Choice {
    /// Mostly short, because the answer may have nearly 2^n lists.
    fn among(items: fn(usize, &mut Dice) -> Vec<i32>, dice: &mut Dice) -> Self {
        let length = if dice.chance(10) { dice.size(8..=10) } else { dice.size(3..=7) };
        Self { items: items(length, dice), k: dice.size(1..=length) }
    }
}
