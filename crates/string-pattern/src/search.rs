//! Wildcards on the engine: each choice is how much text the next pattern character takes.

use backtrack_core::{Problem, Status};

use crate::wildcard::{Wildcard, accepts};

/// The start of a pattern, matched to the start of a text.
///
/// Its solutions are all the ways to match, as the text that each pattern character takes.
#[derive(Debug, Clone)]
pub struct Alignment<'a> {
    text: &'a str,
    pattern: Vec<char>,
    taken: Vec<&'a str>,
    /// The bytes of text that are matched.
    covered: usize,
}

impl Wildcard {
    /// The plain search, which tries each length for each star, as a problem for the engine.
    pub fn problem<'a>(&'a self, text: &'a str) -> Alignment<'a> {
        Alignment::new(text, &self.pattern)
    }
}

impl<'a> Alignment<'a> {
    pub(crate) fn new(text: &'a str, pattern: &str) -> Self {
        Self { text, pattern: pattern.chars().collect(), taken: Vec::new(), covered: 0 }
    }

    /// The text that each pattern character has taken so far.
    pub fn taken(&self) -> &[&'a str] {
        &self.taken
    }

    fn rest(&self) -> &'a str {
        &self.text[self.covered..]
    }
}

/// The starts of a text whose lengths in bytes lie in a range, shortest first.
#[derive(Debug, Clone)]
pub struct Prefixes<'a> {
    pub(crate) text: &'a str,
    pub(crate) lengths: std::ops::RangeInclusive<usize>,
}

impl<'a> Iterator for Prefixes<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.lengths.find_map(|length| self.text.get(..length))
    }
}

impl<'a> Problem for Alignment<'a> {
    type Choice = &'a str;
    type Choices = Prefixes<'a>;
    type Solution = Vec<&'a str>;

    fn status(&self) -> Status {
        match (self.pattern.get(self.taken.len()), self.rest().is_empty()) {
            (None, true) => Status::Solved,
            (None, false) => Status::DeadEnd("the pattern ends before the text does"),
            (Some('*'), _) | (Some(_), false) => Status::Open,
            (Some(_), true) => Status::DeadEnd("the text ends before the pattern does"),
        }
    }

    fn choices(&self) -> Prefixes<'a> {
        let text = self.rest();
        let is_star = self.pattern[self.taken.len()] == '*';
        Prefixes {
            text,
            lengths: if is_star { 0..=text.len() } else { 1..=text.ceil_char_boundary(1) },
        }
    }

    fn objection(&self, piece: &'a str) -> Option<&'static str> {
        let wanted = self.pattern[self.taken.len()];
        (wanted != '*' && !accepts(wanted, piece.chars().next())).then_some("the characters differ")
    }

    fn choose(&mut self, piece: &'a str) {
        self.taken.push(piece);
        self.covered += piece.len();
    }

    fn undo(&mut self, piece: &'a str) {
        self.taken.pop();
        self.covered -= piece.len();
    }

    fn solution(&self) -> Vec<&'a str> {
        self.taken.clone()
    }
}
