//! Items and a size to choose: where fresh ones come from, and how they shrink.

use backtrack_model::inputs::items::{every_pattern, made_of, shaped, simpler_lists, small_lists};
use backtrack_model::inputs::simpler::sequences;
use backtrack_model::inputs::{Palette, SeededRng, built_by, lists, require};
use backtrack_model::task::{Input, Value};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_ITEMS, MAX_K, SCALE_ITEMS};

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
    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        let few_values =
            lists::every_pattern(MAX_ITEMS).into_iter().filter(|items| items[MAX_ITEMS - 1] <= 3);
        few_values
            .step_by(3)
            .map(|items| Self { items: rng.shuffled(items), k: MAX_ITEMS / 2 })
            .collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![built_by(|rng| Self::among(shaped(rng.large(3..=MAX_ITEMS), rng), rng))]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        Some(Self::among(made_of(palette, rng.size(2..=MAX_ITEMS), rng)?, rng))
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
    fn among(items: Vec<i32>, rng: &mut SeededRng) -> Self {
        let too_many = rng.pick(&[items.len() + 1, 64, 256, 257, MAX_K]);
        Self { k: if rng.chance(4) { too_many } else { rng.size(1..=items.len()) }, items }
    }
}
