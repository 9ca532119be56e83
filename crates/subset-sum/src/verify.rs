//! The rules, checked by code that shares nothing with any solver.

use crate::SubsetSum;

/// The rule that a subset breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// A position is past the end of the items.
    #[error("there is no item at position {0}")]
    NoSuchItem(usize),
    /// A position is listed twice.
    #[error("the item at position {0} is used twice")]
    Repeated(usize),
    /// The items miss the target.
    #[error("the chosen items add up to {sum}, but the target is {target}")]
    WrongSum {
        /// What they add up to.
        sum: i64,
        /// What they should add up to.
        target: i64,
    },
}

impl SubsetSum {
    /// Checks a subset, given as positions in any order, and names the first rule that it breaks.
    pub fn verify(&self, positions: &[usize]) -> Result<(), Violation> {
        let mut used = vec![false; self.items.len()];
        let mut sum = 0;
        for &position in positions {
            let item = self.items.get(position).ok_or(Violation::NoSuchItem(position))?;
            if std::mem::replace(&mut used[position], true) {
                return Err(Violation::Repeated(position));
            }
            sum += item;
        }
        if sum != self.target {
            return Err(Violation::WrongSum { sum, target: self.target });
        }
        Ok(())
    }
}
