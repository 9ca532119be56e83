//! Subset sum on the engine: take or leave each item, while the rest can still close the gap.

use backtrack_core::{Problem, Status};

use crate::SubsetSum;
use crate::sums::Span;

/// What to do with the item at a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    /// It joins the subset.
    Take(usize),
    /// It stays out.
    Leave(usize),
}

/// A decision on each of the first few items.
#[derive(Debug, Clone)]
pub struct Picks<'a> {
    items: &'a [i64],
    spans: Vec<Span>,
    decided: usize,
    taken: Vec<usize>,
    missing: i64,
}

impl<'a> Picks<'a> {
    pub(crate) fn new(puzzle: &'a SubsetSum) -> Self {
        let (items, missing) = (&puzzle.items, puzzle.target);
        Self { items, spans: Span::of_suffixes(items), decided: 0, taken: Vec::new(), missing }
    }

    /// How many items have been taken or left.
    pub fn decided(&self) -> usize {
        self.decided
    }

    /// The positions taken so far.
    pub fn taken(&self) -> &[usize] {
        &self.taken
    }

    /// What the undecided items must add up to.
    pub fn missing(&self) -> i64 {
        self.missing
    }
}

impl Problem for Picks<'_> {
    type Choice = Decision;
    type Choices = std::array::IntoIter<Decision, 2>;
    type Solution = Vec<usize>;

    fn status(&self) -> Status {
        let rest = self.spans[self.decided];
        if self.missing < rest.lowest {
            Status::DeadEnd("the sum is too large, whatever else is taken")
        } else if self.missing > rest.highest {
            Status::DeadEnd("the sum is too small, whatever else is taken")
        } else {
            Status::solved_if(self.decided == self.items.len())
        }
    }

    fn choices(&self) -> Self::Choices {
        [Decision::Take(self.decided), Decision::Leave(self.decided)].into_iter()
    }

    fn choose(&mut self, decision: Decision) {
        self.decided += 1;
        if let Decision::Take(position) = decision {
            self.taken.push(position);
            self.missing -= self.items[position];
        }
    }

    fn undo(&mut self, decision: Decision) {
        self.decided -= 1;
        if let Decision::Take(position) = decision {
            self.taken.pop();
            self.missing += self.items[position];
        }
    }

    fn solution(&self) -> Vec<usize> {
        self.taken.clone()
    }
}
