//! Seeded randomness, for inputs that are easier to build step by step than from combinators.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use proptest::prelude::{BoxedStrategy, Just, Rng as _, Strategy};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// A strategy that builds each value with `build`, as when a solution must be planted.
pub fn built_by<T: Debug + 'static>(build: fn(&mut SeededRng) -> T) -> BoxedStrategy<T> {
    Just(()).prop_perturb(move |(), mut rng| build(&mut SeededRng::new(rng.next_u64(), ""))).boxed()
}

/// A seeded source of choices.
pub struct SeededRng {
    bits: fastrand::Rng,
    runner: Option<TestRunner>,
}

impl SeededRng {
    /// Choices that depend on nothing but `seed` and `purpose`.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let stir = |state, byte| fastrand::Rng::with_seed(state ^ u64::from(byte)).u64(..);
        Self { bits: fastrand::Rng::with_seed(purpose.bytes().fold(seed, stir)), runner: None }
    }

    /// A number in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits.u64(..)) * count as u128) >> 64) as usize
    }

    /// A size in this range.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// A size in this range, more often a large one, and the largest at least one time in five.
    pub fn large(&mut self, range: RangeInclusive<usize>) -> usize {
        if self.chance(20) { *range.end() } else { self.size(range.clone()).max(self.size(range)) }
    }

    /// A signed number in this range.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        let width = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add(((u128::from(self.bits.u64(..)) * width) >> 64) as i64)
    }

    /// True in `percent` cases out of a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// Drives proptest strategies. Every setting that shapes a value is fixed here, so that no
    /// `PROPTEST_*` variable changes a case.
    pub(crate) fn runner(&mut self) -> &mut TestRunner {
        self.runner.get_or_insert_with(|| {
            let config = Config {
                max_local_rejects: u32::MAX,
                max_default_size_range: 100,
                failure_persistence: None,
                verbose: 0,
                ..Config::default()
            };
            let seed = self.bits.u128(..).to_le_bytes();
            TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::XorShift, &seed))
        })
    }
}
