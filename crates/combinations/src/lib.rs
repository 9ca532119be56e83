//! The ways to choose k items, when order does not matter.
//!
//! [`Combinations::new`] tells items apart by position, so equal items give equal choices.
//! [`Combinations::distinct`] gives each different multiset once.
//!
//! ```
//! use backtrack_combinations::Combinations;
//! use backtrack_core::Budget;
//!
//! let by_position = Combinations::new("aab".chars(), 2);
//! assert!(by_position.all().map(String::from_iter).eq(["aa", "ab", "ab"]));
//! let by_value = Combinations::distinct("aab".chars(), 2);
//! assert!(by_value.all().map(String::from_iter).eq(["aa", "ab"]));
//!
//! let hands = Combinations::new(0..52, 5).count(&Budget::unlimited())?;
//! assert_eq!(hands.to_string(), "2598960");
//! # Ok::<(), backtrack_core::GaveUp>(())
//! ```

mod count;
#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod verify;
mod visit;

use backtrack_core::{Search, tally};

pub use search::Selection;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The choices of k out of some items. They come in dictionary order of [`items`](Self::items).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Combinations<T> {
    items: Vec<T>,
    /// For each position, the next one whose item counts as a different one.
    next_different: Vec<usize>,
    k: usize,
}

impl<T> Combinations<T> {
    /// The items at every choice of `k` positions. There are none if `k` exceeds their number.
    pub fn new(items: impl IntoIterator<Item = T>, k: usize) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        Self { next_different: (1..=items.len()).collect(), items, k }
    }

    /// What there is to choose from: the items as given or, if distinct, in rising order.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Whether some items count as the same.
    fn has_repeats(&self) -> bool {
        self.next_different.windows(2).any(|pair| pair[0] == pair[1])
    }
}

impl<T: Clone> Combinations<T> {
    /// Each different multiset of `k` items once.
    pub fn distinct(items: impl IntoIterator<Item = T>, k: usize) -> Self
    where
        T: Ord,
    {
        let (values, copies) = tally(items);
        let (mut items, mut next_different) = (Vec::new(), Vec::new());
        for (value, copies) in values.into_iter().zip(copies) {
            let end = items.len() + copies;
            items.resize(end, value);
            next_different.resize(end, end);
        }
        Self { items, next_different, k }
    }

    /// The empty choice as a problem for the engine.
    pub fn problem(&self) -> Selection<'_, T> {
        Selection::new(self)
    }

    /// Every choice, lazily. [`visit`](Self::visit) is faster, as it allocates none.
    pub fn all(&self) -> Search<Selection<'_, T>> {
        Search::new(self.problem())
    }
}
