//! Pick some of the numbers so that they add up to a target.
//!
//! A subset is its positions, so equal numbers make different subsets. Numbers may be zero or
//! negative, and the empty subset sums to 0. The work grows with the number of different sums, and
//! so is small for hundreds of small numbers, or for about 50 of any size.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_subset_sum::SubsetSum;
//!
//! let puzzle = SubsetSum::new(&[10, 7, 5, 18, 12, 20, 15], 35)?;
//! assert_eq!(puzzle.count(&Budget::unlimited())?, 4u8.into());
//! assert!(puzzle.all().any(|positions| positions == [0, 1, 3]));
//!
//! let broken = puzzle.verify(&[0, 1]).unwrap_err();
//! assert_eq!(broken.to_string(), "the chosen items add up to 17, but the target is 35");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod subsets;
mod sums;
mod verify;

use backtrack_core::{Budget, GaveUp};

pub use search::{Decision, Picks};
pub use subsets::Subsets;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// Some numbers and a target.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SubsetSum {
    items: Vec<i64>,
    target: i64,
}

/// Why a [`SubsetSum`] could not be built: some sum along the way might not fit 64 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("without their signs, the numbers and the target must add up to less than 2^63")]
pub struct TooLarge;

impl SubsetSum {
    /// A puzzle on integers of any type.
    pub fn new<T: Copy + TryInto<i64>>(items: &[T], target: T) -> Result<Self, TooLarge> {
        let mut total_size = 0i64;
        let mut admit = |number: T| {
            let number: i64 = number.try_into().or(Err(TooLarge))?;
            total_size = total_size.checked_add_unsigned(number.unsigned_abs()).ok_or(TooLarge)?;
            Ok(number)
        };
        let items = items.iter().map(|&item| admit(item)).collect::<Result<_, _>>()?;
        Ok(Self { items, target: admit(target)? })
    }

    /// The numbers, as given.
    pub fn items(&self) -> &[i64] {
        &self.items
    }

    /// The plain search, which takes or leaves each item in turn, as a problem for the engine.
    pub fn problem(&self) -> Picks<'_> {
        Picks::new(self)
    }

    /// The rising positions of any subset, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<usize>>, GaveUp> {
        self.all().next_within(budget)
    }

    /// Every subset, lazily.
    pub fn all(&self) -> Subsets {
        Subsets::new(self)
    }

    /// Whether the items share a factor that the target lacks, so that no search is needed.
    fn misses_by_a_factor(&self) -> bool {
        let common = self.items.iter().fold(0, |mut a, item| {
            let mut b = item.abs();
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a
        });
        common > 1 && self.target % common != 0
    }
}
