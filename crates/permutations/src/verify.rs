//! The rules, checked by code that shares nothing with any solver.

use std::collections::BTreeMap;

use crate::Permutations;

/// The rule that an arrangement breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// It does not have a place for each item.
    #[error("the arrangement has length {found}, but the list of items has length {expected}")]
    WrongLength {
        /// The length of the arrangement.
        found: usize,
        /// The number of items.
        expected: usize,
    },
    /// The value at this index is none of the items.
    #[error("the value at index {0} is not one of the items")]
    Foreign(usize),
    /// The value at this index has used up its copies.
    #[error("the value at index {0} is used more often than the items hold it")]
    Overused(usize),
}

impl<T: Ord> Permutations<T> {
    /// Checks one arrangement, and names the first rule that it breaks.
    pub fn verify(&self, arrangement: &[T]) -> Result<(), Violation> {
        if arrangement.len() != self.size() {
            return Err(Violation::WrongLength { found: arrangement.len(), expected: self.size() });
        }
        let mut left = BTreeMap::<&T, usize>::new();
        for (value, copies) in self.values.iter().zip(&self.copies) {
            *left.entry(value).or_default() += copies;
        }
        for (index, value) in arrangement.iter().enumerate() {
            let copies = left.get_mut(value).ok_or(Violation::Foreign(index))?;
            *copies = copies.checked_sub(1).ok_or(Violation::Overused(index))?;
        }
        Ok(())
    }
}
