//! Splitting a class, so that several machines can grade it.

use std::str::FromStr;

/// One of several equal parts of a class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    /// Which part, counting from 1.
    pub number: usize,
    /// How many parts there are.
    pub of: usize,
}

impl Shard {
    /// The whole class.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// This shard's share of the learners, who are dealt out in turn.
    pub(crate) fn share<T>(self, learners: &[T]) -> impl Iterator<Item = &T> {
        learners.iter().skip(self.number - 1).step_by(self.of)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/').map(|(number, of)| (number.parse(), of.parse()));
        match parts {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("write I/N with I from 1 to N, such as 2/4"),
        }
    }
}
