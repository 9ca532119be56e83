//! The orders in which items can stand in a row.
//!
//! [`Permutations::new`] tells items apart by position, so n items have n! arrangements even if
//! some are equal. [`Permutations::distinct`] gives each different arrangement once.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_permutations::Permutations;
//!
//! let spellings = Permutations::distinct("aab".chars());
//! assert!(spellings.all().map(String::from_iter).eq(["aab", "aba", "baa"]));
//! assert_eq!(Permutations::new("aab".chars()).all().count(), 6);
//!
//! let anagrams = Permutations::distinct("mississippi".chars()).count(&Budget::unlimited())?;
//! assert_eq!(anagrams.to_string(), "34650");
//! # Ok::<(), backtrack_core::GaveUp>(())
//! ```

#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod verify;
mod visit;

use backtrack_core::{Budget, GaveUp, Search, tally};
use num_bigint::BigUint;

pub use search::Arrangement;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The arrangements of some items. They come in dictionary order of [`values`](Self::values).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Permutations<T> {
    values: Vec<T>,
    /// How often each value stands in an arrangement.
    copies: Vec<usize>,
}

impl<T> Permutations<T> {
    /// All n! arrangements by position, so equal items give equal lists.
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<T> = items.into_iter().collect();
        Self { copies: vec![1; values.len()], values }
    }

    /// Each different arrangement once.
    pub fn distinct(items: impl IntoIterator<Item = T>) -> Self
    where
        T: Ord,
    {
        let (values, copies) = tally(items);
        Self { values, copies }
    }

    /// What there is to choose from: the items as given or, if distinct, each once in rising order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The length of an arrangement.
    pub fn size(&self) -> usize {
        self.copies.iter().sum()
    }

    /// The number of arrangements: n!, divided by c! for each value that has c copies.
    pub fn count(&self, budget: &Budget) -> Result<BigUint, GaveUp> {
        let mut meter = budget.meter();
        let mut count = BigUint::from(1u8);
        let nth_copies = self.copies.iter().flat_map(|&copies| 1..=copies);
        for (placed, nth_copy) in nth_copies.enumerate() {
            meter.spend(1 + count.bits() / 64)?;
            count *= placed + 1;
            if nth_copy > 1 {
                count /= nth_copy;
            }
        }
        Ok(count)
    }
}

impl<T: Clone> Permutations<T> {
    /// The empty row as a problem for the engine.
    pub fn problem(&self) -> Arrangement<'_, T> {
        Arrangement::new(self)
    }

    /// Every arrangement, lazily. [`visit`](Self::visit) is faster, as it allocates none.
    pub fn all(&self) -> Search<Arrangement<'_, T>> {
        Search::new(self.problem())
    }
}
