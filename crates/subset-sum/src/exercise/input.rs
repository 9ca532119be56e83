//! Items and a target: which are allowed, where fresh ones come from, and how they shrink.

use std::ops::RangeInclusive;

use backtrack_model::inputs::simpler::{sequences, shorter, towards_zero};
use backtrack_model::inputs::{Palette, SeededRng, built_by, lists, require};
use backtrack_model::task::{Input, Value};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_ITEMS, SCALE_ITEMS};
use crate::SubsetSum;

/// A full list of such items, and a target that they reach, still fit.
const HUGE: i64 = 1 << 58;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub items: Vec<i64>,
    pub target: i64,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        SubsetSum::new(&self.items, self.target).map_err(|error| error.to_string())?;
        require(self.items.len() < 64, "there are over 63 items, so a count might not fit")
    }

    fn small() -> Vec<Self> {
        let targets =
            |items: Vec<i64>| [0, 1, -1, 2, 3].map(|target| Self { items: items.clone(), target });
        (0..=3).flat_map(|length| sequences(&[1, 2, 0, -1], length)).flat_map(targets).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            // Many solutions, zeros and repeats: exposes stopping early, and merging equal items.
            built_by(|rng| planted(-3..=3, rng)),
            // Few solutions: exposes greed, and positions that belong to a sorted copy.
            built_by(|rng| planted(1..=60, rng)),
            // Sums that overshoot and come back: exposes bounds that assume one sign.
            built_by(|rng| planted(-60..=60, rng)),
            built_by(|rng| planted(-40..=-1, rng)),
            built_by(few_that_matter),
            // Exposes 32-bit sums and floating point.
            built_by(|rng| planted(-HUGE..=HUGE, rng)),
            built_by(|rng| aimed(lists::shaped(length(rng), rng), rng)),
            built_by(|rng| aimed(lists::shaped(length(rng), rng), rng)),
            built_by(nearly_overflowing),
        ]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        // The fewer the numbers, the larger each may be.
        let count = length(rng) + 1;
        let most = i64::MAX / (count as i64 + 1);
        let mut items = palette.numbers(count, -most..=most, rng)?;
        let target = items.pop()?;
        Some(if rng.chance(25) { Self { items, target } } else { aimed(items, rng) })
    }

    fn simpler(&self) -> Vec<Self> {
        let Self { items, target } = self;
        let total: i64 = items.iter().sum();
        let mut puzzles = Vec::new();
        // What an item loses, the target may lose too, so that a solution stays one.
        let mut offer = |items: Vec<i64>| {
            let lost = total - items.iter().sum::<i64>();
            puzzles.push(Self { items: items.clone(), target: target - lost });
            puzzles.push(Self { items, target: *target });
        };
        shorter(items).into_iter().for_each(&mut offer);
        for (position, &item) in items.iter().enumerate() {
            for smaller in towards_zero(item) {
                offer([&items[..position], &[smaller], &items[position + 1..]].concat());
            }
        }
        let nearer = towards_zero(*target).into_iter();
        puzzles.extend(nearer.map(|target| Self { items: items.clone(), target }));
        puzzles
    }

    fn published(_: &str, n: &Value) -> Self {
        let n = n.as_i64().expect("a size");
        Self { items: (1..=n).collect(), target: n * (n + 1) / 4 }
    }
}

impl Puzzle {
    pub fn library(&self) -> SubsetSum {
        SubsetSum::new(&self.items, self.target).expect("the input was checked")
    }
}

fn length(rng: &mut SeededRng) -> usize {
    if rng.chance(50) { rng.large(2..=MAX_ITEMS) } else { rng.size(2..=MAX_ITEMS) }
}

fn planted(values: RangeInclusive<i64>, rng: &mut SeededRng) -> Puzzle {
    let items = (0..length(rng)).map(|_| rng.number(values.clone())).collect();
    aimed(lists::arranged(items, rng), rng)
}

/// A target that some of the items reach, or that misses theirs by one or by an item.
pub fn aimed(items: Vec<i64>, rng: &mut SeededRng) -> Puzzle {
    let percent = rng.pick(&[25, 50, 50, 75, 100]);
    let sum: i64 = items.iter().filter(|_| rng.chance(percent)).sum();
    Puzzle { target: sum + rng.pick(&[0, 0, 0, 0, 0, 1, -1, items[0]]), items }
}

/// A few small items make the target, and the rest are too large: exposes a search that confuses
/// the many states in which nothing has changed.
fn few_that_matter(rng: &mut SeededRng) -> Puzzle {
    let Puzzle { mut items, target } =
        aimed((0..rng.size(1..=4)).map(|_| rng.number(1..=25)).collect(), rng);
    let large = rng.pick(&[100, 1000]);
    items.resize_with(rng.large(items.len()..=MAX_ITEMS), || large + rng.number(0..=20));
    Puzzle {
        items: if rng.chance(50) { rng.shuffled(items) } else { lists::arranged(items, rng) },
        target,
    }
}

/// All the room that the statement leaves: exposes sums that are doubled, shifted or packed.
fn nearly_overflowing(rng: &mut SeededRng) -> Puzzle {
    let Puzzle { items, target } = planted(rng.pick(&[-9..=9, 0..=9, -9..=0]), rng);
    let factor = i64::MAX / items.iter().fold(target.abs(), |sum, item| sum + item.abs()).max(1);
    Puzzle { items: items.iter().map(|item| item * factor).collect(), target: target * factor }
}

/// As many items as the `scale` tier has, and a target that `aim` works out from them.
pub fn many(values: RangeInclusive<i64>, aim: fn(&[i64]) -> i64, rng: &mut SeededRng) -> Puzzle {
    let items: Vec<i64> = (0..SCALE_ITEMS).map(|_| rng.number(values.clone())).collect();
    Puzzle { target: aim(&items), items }
}
