//! Permutations on the engine: each choice is the value for the next place.

use std::ops::Range;

use backtrack_core::{Problem, Status};

use crate::Permutations;

/// The start of an arrangement. A choice is an index into [`Permutations::values`].
#[derive(Debug, Clone)]
pub struct Arrangement<'a, T> {
    values: &'a [T],
    row: Vec<usize>,
    left: Vec<usize>,
    /// Every value before this one is used up.
    first_left: usize,
}

impl<'a, T> Arrangement<'a, T> {
    pub(crate) fn new(puzzle: &'a Permutations<T>) -> Self {
        Self { values: &puzzle.values, row: Vec::new(), left: puzzle.copies.clone(), first_left: 0 }
    }

    /// The items placed so far.
    pub fn placed(&self) -> impl Iterator<Item = &'a T> {
        self.row.iter().map(|&value| &self.values[value])
    }

    /// The items still to be placed.
    pub fn unused(&self) -> impl Iterator<Item = &'a T> {
        let values = self.values.iter().zip(&self.left);
        values.flat_map(|(value, &left)| std::iter::repeat_n(value, left))
    }
}

impl<T: Clone> Problem for Arrangement<'_, T> {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = Vec<T>;

    fn status(&self) -> Status {
        Status::solved_if(self.first_left == self.values.len())
    }

    fn choices(&self) -> Range<usize> {
        self.first_left..self.values.len()
    }

    fn objection(&self, value: usize) -> Option<&'static str> {
        (self.left[value] == 0).then_some("already placed")
    }

    fn choose(&mut self, value: usize) {
        self.row.push(value);
        self.left[value] -= 1;
        while self.left.get(self.first_left) == Some(&0) {
            self.first_left += 1;
        }
    }

    fn undo(&mut self, value: usize) {
        self.row.pop();
        self.left[value] += 1;
        self.first_left = self.first_left.min(value);
    }

    fn solution(&self) -> Vec<T> {
        self.placed().cloned().collect()
    }
}
