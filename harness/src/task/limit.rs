//! The limits of the `correct` tier. The statement, the cases and `--input` all read the same list.

use crate::text::grouped;

/// One thing that the statement promises about a task's inputs.
pub struct Limit<I> {
    pub(crate) bound: Bound,
    pub(crate) measure: fn(&I) -> usize,
}

/// A [`Limit`] in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bound {
    /// The promise, with `{}` where its number goes.
    words: &'static str,
    /// The largest measure that it allows.
    pub most: usize,
}

impl<I> Limit<I> {
    /// Allows the inputs whose `measure` is at most `most`, which `words` quote as `{}`. A measure
    /// may stop counting once it is past that, and may rely on the limits listed before it.
    pub fn new(words: &'static str, most: usize, measure: fn(&I) -> usize) -> Self {
        Self { bound: Bound { words, most }, measure }
    }
}

impl std::fmt::Display for Bound {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.words.replace("{}", &grouped(self.most)))
    }
}
