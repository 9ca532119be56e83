//! Items and a size to choose: where fresh ones come from, and how they shrink.

use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_ITEMS, MAX_K, SCALE_ITEMS};
use crate::problems::permutations::input::{
    every_pattern, made_of, shaped, simpler_lists, small_lists,
};
use crate::task::simpler::sequences;
use crate::task::{Dice, Input, Palette, lists, require, rolled};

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
        let lists = small_lists(3).into_iter().chain(sequences(&[1, 2], 4));
        lists.chain(every_pattern(4..=7)).flat_map(every_k).collect()
    }

    /// The longest list, with many copies of up to three values.
    fn landmarks(dice: &mut Dice) -> Vec<Self> {
        let few_values =
            lists::every_pattern(MAX_ITEMS).into_iter().filter(|items| items[MAX_ITEMS - 1] <= 3);
        few_values
            .step_by(3)
            .map(|items| Self { items: dice.shuffled(items), k: MAX_ITEMS / 2 })
            .collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![rolled(|dice| Self::among(shaped(dice.large(3..=MAX_ITEMS), dice), dice))]
    }

    fn made_of(palette: &Palette, dice: &mut Dice) -> Option<Self> {
        Some(Self::among(made_of(palette, dice.size(2..=MAX_ITEMS), dice)?, dice))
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
    /// Any `k` that has a choice, and now and then one that has none, even in its lowest byte.
    fn among(items: Vec<i32>, dice: &mut Dice) -> Self {
        let too_many = dice.pick(&[items.len() + 1, 64, 256, 257, MAX_K]);
        Self { k: if dice.chance(4) { too_many } else { dice.size(1..=items.len()) }, items }
    }
}
