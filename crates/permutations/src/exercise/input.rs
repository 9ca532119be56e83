//! Lists of items: where fresh ones come from, and how they shrink.

use backtrack_core::tally;
use backtrack_model::inputs::items::{every_pattern, made_of, shaped, simpler_lists, small_lists};
use backtrack_model::inputs::{Palette, SeededRng, built_by, require, work};
use backtrack_model::task::{Input, Value};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_ITEMS, SCALE_ITEMS};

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
        vec![built_by(|rng| Self { items: shaped(rng.size(3..=MAX_ITEMS), rng) })]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        Some(Self { items: made_of(palette, rng.size(2..=MAX_ITEMS - 1), rng)? })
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
