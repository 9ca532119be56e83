//! The rules, checked by code that shares nothing with any solver.

use crate::Combinations;

/// The rule that a choice breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// It does not hold k items.
    #[error("the choice has length {found}, but k is {k}")]
    WrongLength {
        /// The length of the choice.
        found: usize,
        /// The length asked for.
        k: usize,
    },
    /// The value at this index is none of the items.
    #[error("the value at index {0} is not one of the items")]
    Foreign(usize),
    /// The value at this index has used up its copies.
    #[error("the value at index {0} is taken more often than the items hold it")]
    Overused(usize),
}

impl<T: Ord> Combinations<T> {
    /// Checks one choice, in any order, and names the first rule that it breaks.
    pub fn verify(&self, choice: &[T]) -> Result<(), Violation> {
        if choice.len() != self.k {
            return Err(Violation::WrongLength { found: choice.len(), k: self.k });
        }
        let (values, mut left) = backtrack_core::tally(&self.items);
        for (index, value) in choice.iter().enumerate() {
            let found = values.binary_search(&value).or(Err(Violation::Foreign(index)))?;
            left[found] = left[found].checked_sub(1).ok_or(Violation::Overused(index))?;
        }
        Ok(())
    }
}
