//! Splitting a text by a pattern of letters, on the engine: each choice is the next piece.
//!
//! A letter that comes three times costs three times its piece's length. Keeping count of the bytes
//! that no letter has claimed bounds each new piece, and leaves the last new letter no choice.
//!
//! ```text
//! aab on the 10 bytes of "gogogadget"    length of a    1  2  3  4
//!                                        length of b    8  6  4  2
//! ```

use backtrack_core::{Budget, GaveUp, Problem, Search, Status, par_count, tally};

use crate::search::Prefixes;

/// A text to be cut into one non-empty piece for each letter of a pattern.
///
/// Equal letters take equal pieces. Different letters may do so too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Split<'a> {
    pub(crate) text: &'a str,
    pub(crate) pattern: &'a str,
    places: Vec<Place>,
    /// The place at which a letter comes for the first time, for the last time.
    last_new: usize,
}

/// What the search needs to know about the letter at one place in the pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Place {
    /// Where that letter first comes.
    first: usize,
    /// How often it comes.
    copies: usize,
}

impl<'a> Split<'a> {
    /// Any `char` may be a letter of the pattern.
    pub fn new(text: &'a str, pattern: &'a str) -> Self {
        let (letters, copies) = tally(pattern.chars());
        let mut firsts = vec![None; letters.len()];
        let places = pattern.chars().enumerate().map(|(place, letter)| {
            let index = letters.partition_point(|&other| other < letter);
            Place { first: *firsts[index].get_or_insert(place), copies: copies[index] }
        });
        let places = places.collect();
        Self { text, pattern, places, last_new: firsts.into_iter().flatten().max().unwrap_or(0) }
    }

    /// The uncut text as a problem for the engine.
    pub fn problem(&self) -> Pieces<'_, 'a> {
        let spare = self.text.len() as isize - self.places.len() as isize;
        Pieces { split: self, pieces: Vec::new(), covered: 0, spare }
    }

    /// The pieces of any split, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<Vec<&'a str>>, GaveUp> {
        self.all().next_within(budget)
    }

    /// Every split, lazily.
    pub fn all(&self) -> Search<Pieces<'_, 'a>> {
        Search::new(self.problem())
    }

    /// The number of splits, counted on the threads of the current rayon pool.
    pub fn count(&self, budget: &Budget) -> Result<u64, GaveUp> {
        par_count(self.problem(), budget)
    }
}

/// The pieces for the first few letters of a pattern.
#[derive(Debug, Clone)]
pub struct Pieces<'s, 'a> {
    split: &'s Split<'a>,
    pieces: Vec<&'a str>,
    /// The bytes of text that are cut off.
    covered: usize,
    /// The bytes that would be left over if each letter without a piece took just one.
    spare: isize,
}

impl<'a> Pieces<'_, 'a> {
    /// The pieces cut so far.
    pub fn pieces(&self) -> &[&'a str] {
        &self.pieces
    }

    /// The piece that the next letter already has.
    fn bound(&self) -> Option<&'a str> {
        self.pieces.get(self.split.places[self.pieces.len()].first).copied()
    }

    /// The spare bytes that it costs to give `piece` to the next letter.
    fn cost(&self, piece: &str) -> isize {
        let copies = self.split.places[self.pieces.len()].copies;
        if self.bound().is_some() { 0 } else { ((piece.len() - 1) * copies) as isize }
    }
}

impl<'a> Problem for Pieces<'_, 'a> {
    type Choice = &'a str;
    type Choices = Prefixes<'a>;
    type Solution = Vec<&'a str>;

    fn status(&self) -> Status {
        let is_complete = self.pieces.len() == self.split.places.len();
        if self.spare < 0 {
            Status::DeadEnd("the text is too short")
        } else if self.spare > 0 && (is_complete || self.pieces.len() > self.split.last_new) {
            Status::DeadEnd("the pieces cannot add up to the length of the text")
        } else {
            Status::solved_if(is_complete)
        }
    }

    fn choices(&self) -> Prefixes<'a> {
        let place = self.pieces.len();
        let longest = 1 + self.spare as usize / self.split.places[place].copies;
        let text = &self.split.text[self.covered..];
        let lengths = match self.bound() {
            Some(piece) => piece.len()..=piece.len(),
            None if place == self.split.last_new => longest..=longest,
            None => 1..=longest,
        };
        Prefixes { text, lengths }
    }

    fn objection(&self, piece: &'a str) -> Option<&'static str> {
        (self.bound()? != piece).then_some("this letter already stands for another piece")
    }

    fn choose(&mut self, piece: &'a str) {
        self.spare -= self.cost(piece);
        self.covered += piece.len();
        self.pieces.push(piece);
    }

    fn undo(&mut self, piece: &'a str) {
        self.pieces.pop();
        self.covered -= piece.len();
        self.spare += self.cost(piece);
    }

    fn solution(&self) -> Vec<&'a str> {
        self.pieces.clone()
    }
}
