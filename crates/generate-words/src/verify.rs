//! The rules, checked by code that shares nothing with any solver.

use backtrack_core::Cell;

use crate::{Board, Rack, Steps};

/// The rule that a word breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// It needs more of this letter than there are.
    #[error("it uses {0:?} more often than the letters hold it")]
    Overused(char),
    /// It does not match the pattern.
    #[error("it does not match the pattern")]
    Mismatch,
    /// It is not in the word list.
    #[error("it is not in the dictionary")]
    NotListed,
    /// No trail on the board spells it. The longest start that one does spell has this many letters.
    #[error("it cannot be traced: every way stops after at most {0} of its letters")]
    NotOnBoard(usize),
}

impl Rack<'_> {
    /// Checks one word, and names the first rule that it breaks.
    pub fn verify(&self, word: &str) -> Result<(), Violation> {
        let mut left = self.copies.clone();
        for letter in word.chars() {
            match self.letters.binary_search(&letter) {
                Ok(index) if left[index] > 0 => left[index] -= 1,
                _ => return Err(Violation::Overused(letter)),
            }
        }
        // `fits[length]` says whether the pattern so far matches that many letters.
        let letters: Vec<char> = word.chars().collect();
        let mut fits = vec![false; letters.len() + 1];
        fits[0] = true;
        for wanted in self.pattern.chars() {
            if wanted == '*' {
                (1..fits.len()).for_each(|length| fits[length] |= fits[length - 1]);
                continue;
            }
            for (index, &letter) in letters.iter().enumerate().rev() {
                fits[index + 1] = fits[index] && (wanted == '?' || wanted == letter);
            }
            fits[0] = false;
        }
        if !fits[letters.len()] {
            return Err(Violation::Mismatch);
        }
        if self.list.is_some_and(|list| !list.contains(word)) {
            return Err(Violation::NotListed);
        }
        Ok(())
    }
}

impl Board {
    /// Checks that a word can be traced. That takes a search, which is long if a long word almost
    /// fits a board of few different letters.
    pub fn verify(&self, word: &str) -> Result<(), Violation> {
        let letters: Vec<char> = word.chars().collect();
        let cols = self.letters.cols();
        let mut longest = 0;
        let mut trails: Vec<Vec<Cell>> = vec![Vec::new()];
        while let Some(trail) = trails.pop() {
            let Some(wanted) = letters.get(trail.len()) else { return Ok(()) };
            longest = longest.max(trail.len());
            for (index, letter) in self.letters.values().iter().enumerate() {
                let cell = (index / cols, index % cols);
                let is_next = trail.last().is_none_or(|&last| self.are_neighbours(last, cell));
                if letter == wanted && is_next && !trail.contains(&cell) {
                    trails.push([&trail[..], &[cell]].concat());
                }
            }
        }
        Err(Violation::NotOnBoard(longest))
    }

    fn are_neighbours(&self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        if self.steps == Steps::Four { down + across == 1 } else { down.max(across) == 1 }
    }
}
