//! Combinations on the engine: each choice is a position to the right of the last one taken.

use backtrack_core::{Problem, Status};

use crate::Combinations;

/// The start of a choice of k items. A choice is an index into [`Combinations::items`].
#[derive(Debug, Clone)]
pub struct Selection<'a, T> {
    puzzle: &'a Combinations<T>,
    taken: Vec<usize>,
}

impl<'a, T> Selection<'a, T> {
    pub(crate) fn new(puzzle: &'a Combinations<T>) -> Self {
        Self { puzzle, taken: Vec::new() }
    }

    /// The positions taken so far, in rising order.
    pub fn taken(&self) -> &[usize] {
        &self.taken
    }

    /// The last position that leaves enough items after it, if any does.
    fn last_useful(&self) -> Option<usize> {
        self.puzzle.items.len().checked_sub(self.puzzle.k - self.taken.len())
    }
}

/// The first position of each different item, until one leaves too few after it.
#[derive(Debug, Clone)]
pub struct Positions<'a> {
    next: usize,
    next_different: &'a [usize],
}

impl Iterator for Positions<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let after = *self.next_different.get(self.next)?;
        Some(std::mem::replace(&mut self.next, after))
    }
}

impl<'a, T: Clone> Problem for Selection<'a, T> {
    type Choice = usize;
    type Choices = Positions<'a>;
    type Solution = Vec<T>;

    fn status(&self) -> Status {
        Status::solved_if(self.taken.len() == self.puzzle.k)
    }

    /// One position too many is offered, so that a trace shows why the rest are not.
    fn choices(&self) -> Positions<'a> {
        let end = self.last_useful().map_or(1, |last| last + 2).min(self.puzzle.items.len());
        let next = self.taken.last().map_or(0, |last| last + 1);
        Positions { next, next_different: &self.puzzle.next_different[..end] }
    }

    fn objection(&self, position: usize) -> Option<&'static str> {
        (Some(position) > self.last_useful()).then_some("too few items remain")
    }

    fn choose(&mut self, position: usize) {
        self.taken.push(position);
    }

    fn undo(&mut self, _: usize) {
        self.taken.pop();
    }

    fn solution(&self) -> Vec<T> {
        self.taken.iter().map(|&position| self.puzzle.items[position].clone()).collect()
    }
}
