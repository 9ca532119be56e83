//! The rules of a split, checked by code that shares nothing with any solver.

use std::collections::BTreeMap;

use crate::Split;

/// The rule that a split breaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// There is not one piece a letter.
    #[error("the list of pieces has length {pieces}, but the pattern has length {letters}")]
    WrongLength {
        /// The number of pieces.
        pieces: usize,
        /// The number of letters in the pattern, repeats included.
        letters: usize,
    },
    /// The piece at this index is empty.
    #[error("piece {0} is empty")]
    Empty(usize),
    /// The piece at this index is not what comes next in the text.
    #[error("piece {0} is not what comes next in the text")]
    NotInText(usize),
    /// The pieces at these indices belong to one letter.
    #[error("pieces {0} and {1} differ, but the pattern has the same letter for both")]
    Differ(usize, usize),
    /// The text goes on after the last piece.
    #[error("the pieces stop before the end of the text")]
    LeftOver,
}

impl Split<'_> {
    /// Checks the pieces of a split, and names the first rule that they break.
    pub fn verify(&self, pieces: &[impl AsRef<str>]) -> Result<(), Violation> {
        let letters = self.pattern.chars().count();
        if pieces.len() != letters {
            return Err(Violation::WrongLength { pieces: pieces.len(), letters });
        }
        let mut rest = self.text;
        let mut firsts = BTreeMap::new();
        for (index, letter) in self.pattern.chars().enumerate() {
            let piece = pieces[index].as_ref();
            if piece.is_empty() {
                return Err(Violation::Empty(index));
            }
            rest = rest.strip_prefix(piece).ok_or(Violation::NotInText(index))?;
            let first = *firsts.entry(letter).or_insert(index);
            if pieces[first].as_ref() != piece {
                return Err(Violation::Differ(first, index));
            }
        }
        if rest.is_empty() { Ok(()) } else { Err(Violation::LeftOver) }
    }
}
