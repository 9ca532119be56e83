//! Spelling from a rack on the engine: each choice is the next letter.

use backtrack_core::{Bits, Budget, GaveUp, Problem, Search, Status, par_count};

use crate::Rack;
use crate::word_list::{Prefix, bit};

/// The start of a word. A choice is an index into [`Rack::letters`].
#[derive(Debug, Clone)]
pub struct Spelling<'a> {
    rack: &'a Rack<'a>,
    left: Vec<usize>,
    total_left: usize,
    /// One bit for each letter that has a copy left.
    available: u64,
    /// For each letter, the states of the pattern that accept only that letter.
    demanding: Vec<u64>,
    /// One bit for each letter that the pattern names.
    named: u64,
    /// Whether the pattern names a letter that is not on the rack.
    is_hopeless: bool,
    now: Matched,
    /// Each letter chosen, with what was matched before it.
    history: Vec<(usize, Matched)>,
}

/// How far a word has come in the pattern and in the word list.
#[derive(Debug, Clone, Copy)]
struct Matched {
    states: u64,
    prefix: Option<Prefix>,
}

impl Rack<'_> {
    /// The empty word as a problem for the engine.
    pub fn problem(&self) -> Spelling<'_> {
        Spelling::new(self)
    }

    /// The first word, or `Ok(None)` if there is none.
    pub fn first(&self, budget: &Budget) -> Result<Option<String>, GaveUp> {
        self.all().next_within(budget)
    }

    /// Every different word, lazily and in rising order.
    pub fn all(&self) -> Search<Spelling<'_>> {
        Search::new(self.problem())
    }

    /// The number of words, counted on the threads of the current rayon pool.
    pub fn count(&self, budget: &Budget) -> Result<u64, GaveUp> {
        par_count(self.problem(), budget)
    }
}

impl<'a> Spelling<'a> {
    pub(crate) fn new(rack: &'a Rack) -> Self {
        let (mut demanding, mut named, mut is_hopeless) = (vec![0; rack.letters.len()], 0, false);
        for (state, wanted) in rack.pattern.chars().filter(|&wanted| wanted != '*').enumerate() {
            match rack.letters.binary_search(&wanted) {
                Ok(letter) => {
                    demanding[letter] |= 1 << state;
                    named |= 1 << letter;
                }
                Err(_) => is_hopeless |= wanted != '?',
            }
        }
        Self {
            rack,
            left: rack.copies.clone(),
            total_left: rack.copies.iter().sum(),
            available: Bits::below(rack.letters.len()).0,
            demanding,
            named,
            is_hopeless,
            now: Matched { states: 1, prefix: Some(Prefix::EMPTY) },
            history: Vec::new(),
        }
    }

    /// The letters spelt so far.
    pub fn word(&self) -> impl Iterator<Item = char> {
        self.history.iter().map(|&(letter, _)| self.rack.letters[letter])
    }

    /// The letters that are still on the rack.
    pub fn unused(&self) -> impl Iterator<Item = char> {
        let letters = self.rack.letters.iter().zip(&self.left);
        letters.flat_map(|(&letter, &left)| std::iter::repeat_n(letter, left))
    }

    #[inline]
    fn states_after(&self, letter: usize) -> u64 {
        (self.now.states & self.rack.accepting[letter]) << 1 | self.now.states & self.rack.starred
    }

    /// Whether the letters left can finish the pattern. Its furthest state asks the least of them.
    #[inline]
    fn can_finish(&self) -> bool {
        let furthest = self.now.states.ilog2() as usize;
        let has_enough = |letter: usize| {
            (self.demanding[letter] >> furthest).count_ones() as usize <= self.left[letter]
        };
        !self.is_hopeless
            && self.rack.last_state - furthest <= self.total_left
            && Bits(self.named).all(has_enough)
    }
}

impl Problem for Spelling<'_> {
    type Choice = usize;
    type Choices = Bits;
    type Solution = String;

    #[inline]
    fn status(&self) -> Status {
        let Some(prefix) = self.now.prefix else {
            return Status::DeadEnd("no word starts this way");
        };
        if !self.can_finish() {
            return Status::DeadEnd("the letters left cannot finish the pattern");
        }
        let is_word = self.rack.list.is_none_or(|list| list.node(prefix).is_word);
        let matches = self.now.states >> self.rack.last_state != 0;
        if is_word && matches { Status::SolvedAndOpen } else { Status::Open }
    }

    /// Letters that the word list rules out are dropped here, all at once and without branching.
    #[inline]
    fn choices(&self) -> Bits {
        let (Some(list), Some(prefix)) = (self.rack.list, self.now.prefix) else {
            return Bits(self.available);
        };
        let next_letters = list.node(prefix).next_letters;
        let listed =
            self.rack.letters.iter().rev().fold(0, |listed, &letter| {
                listed << 1 | u64::from(next_letters & bit(letter) != 0)
            });
        Bits(self.available & listed)
    }

    #[inline]
    fn objection(&self, letter: usize) -> Option<&'static str> {
        (self.states_after(letter) == 0).then_some("the pattern does not allow it here")
    }

    #[inline]
    fn choose(&mut self, letter: usize) {
        self.history.push((letter, self.now));
        self.now.states = self.states_after(letter);
        if let (Some(list), Some(prefix)) = (self.rack.list, self.now.prefix) {
            self.now.prefix = list.extend(prefix, self.rack.letters[letter]);
        }
        self.left[letter] -= 1;
        self.total_left -= 1;
        self.available ^= u64::from(self.left[letter] == 0) << letter;
    }

    #[inline]
    fn undo(&mut self, letter: usize) {
        (_, self.now) = self.history.pop().expect("a letter was chosen");
        self.left[letter] += 1;
        self.total_left += 1;
        self.available |= 1 << letter;
    }

    fn solution(&self) -> String {
        self.word().collect()
    }
}
