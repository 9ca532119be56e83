//! Letters to spell with, and the pattern that a word must match.
//!
//! A pattern with n characters other than stars is in one of n + 1 states: how many of them are
//! matched. Stars leave that open, so a set of states is kept, as bits. A letter shifts the states
//! that accept it, and keeps those that stand on a star.
//!
//! ```text
//! pattern a*b    letter           a      b        c      b
//!                states    {0}    {1}    {1, 2}   {1}    {1, 2}    state 2 is a match
//! ```

use backtrack_core::tally;

use crate::WordList;

/// The most different letters on a rack.
pub const MAX_DIFFERENT_LETTERS: usize = 64;
/// The most characters in a pattern, stars aside.
pub const MAX_PATTERN_CHARS: usize = 63;

/// Letters that may each be used once, and a pattern in which `?` is any letter and `*` any run.
#[derive(Debug, Clone)]
pub struct Rack<'a> {
    /// The different letters, rising, and the copies of each.
    pub(crate) letters: Vec<char>,
    pub(crate) copies: Vec<usize>,
    pub(crate) pattern: String,
    /// For each letter, the states that it moves on.
    pub(crate) accepting: Vec<u64>,
    /// The states that stand on a star.
    pub(crate) starred: u64,
    /// The state in which the whole pattern is matched.
    pub(crate) last_state: usize,
    pub(crate) list: Option<&'a WordList>,
}

/// Why a [`Rack`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RackError {
    /// The letters hold `?` or `*`.
    #[error("`?` and `*` belong in the pattern, not among the letters")]
    WildLetter,
    /// There are more than [`MAX_DIFFERENT_LETTERS`].
    #[error("a rack holds at most {MAX_DIFFERENT_LETTERS} different letters")]
    TooManyLetters,
    /// The pattern is longer than [`MAX_PATTERN_CHARS`].
    #[error("a pattern has at most {MAX_PATTERN_CHARS} characters besides its stars")]
    PatternTooLong,
}

impl<'a> Rack<'a> {
    /// The pattern's own letters must come from the rack too.
    pub fn new(letters: &str, pattern: &str) -> Result<Self, RackError> {
        if letters.contains(['?', '*']) {
            return Err(RackError::WildLetter);
        }
        let (letters, copies) = tally(letters.chars());
        if letters.len() > MAX_DIFFERENT_LETTERS {
            return Err(RackError::TooManyLetters);
        }
        let (mut accepting, mut starred, mut state) = (vec![0; letters.len()], 0, 0);
        for wanted in pattern.chars() {
            if wanted == '*' {
                starred |= 1 << state;
                continue;
            }
            if state == MAX_PATTERN_CHARS {
                return Err(RackError::PatternTooLong);
            }
            for (states, &letter) in accepting.iter_mut().zip(&letters) {
                *states |= u64::from(wanted == '?' || wanted == letter) << state;
            }
            state += 1;
        }
        let pattern = pattern.into();
        Ok(Self { letters, copies, pattern, accepting, starred, last_state: state, list: None })
    }

    /// Spells only the words in `list`.
    pub fn only(self, list: &'a WordList) -> Self {
        Self { list: Some(list), ..self }
    }

    /// The different letters, in rising order.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }
}
