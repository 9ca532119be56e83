//! Texts and patterns: which are allowed, where fresh ones come from, and how they shrink.

use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_PATTERN, MAX_TEXT, SCALE_TEXT};
use crate::task::simpler::{sequences, shorter_text};
use crate::task::{Dice, Input, require, rolled};

/// Characters of one to four bytes, two of which start or end with the same byte.
pub const WIDE: &str = "aéè©€🦀";

/// The arguments of either task. With `WILD` the pattern holds wildcards, and otherwise letters.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair<const WILD: bool> {
    pub text: String,
    pub pattern: String,
}

pub type Wild = Pair<true>;
pub type Lettered = Pair<false>;

impl<const WILD: bool> Input for Pair<WILD> {
    fn check(&self) -> Result<(), String> {
        require(
            self.fits(SCALE_TEXT, SCALE_TEXT),
            format!("a string has over {SCALE_TEXT} characters"),
        )?;
        let is_letters = self.pattern.bytes().all(|byte| byte.is_ascii_lowercase());
        require(WILD || is_letters, "the pattern holds something other than a to z")
    }

    fn small() -> Vec<Self> {
        let (texts, patterns) = if WILD {
            (
                [all_strings("ab", 3), all_strings("*?", 2).split_off(1)].concat(),
                all_strings("ab?*", 3),
            )
        } else {
            (all_strings("ab", 4), all_strings("xy", 3))
        };
        let pair =
            |text: &String, pattern: &String| Self { text: text.clone(), pattern: pattern.clone() };
        let mut pairs: Vec<Self> = texts
            .iter()
            .flat_map(|text| patterns.iter().map(|pattern| pair(text, pattern)))
            .collect();
        pairs.sort_by_key(|pair| pair.text.len() + pair.pattern.len());
        pairs
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            // False starts everywhere: exposes a choice that is never taken back.
            rolled(|dice| Self::planted("ab", dice)),
            rolled(|dice| Self::planted("aaab", dice)),
            // Exposes a comparison made before the test for a star.
            rolled(|dice| Self::planted("ab*?", dice)),
            // Exposes bytes taken for characters.
            rolled(|dice| Self::planted(WIDE, dice)),
            // Exposes escapes, case folding, and translation into a regular expression.
            rolled(|dice| Self::planted("aA.\\[] \n", dice)),
            // Exposes a shell's matcher, which reads brackets as a class of characters.
            rolled(|dice| Self::planted("[]a", dice)),
        ]
    }

    fn simpler(&self) -> Vec<Self> {
        let pairs = shorter_pairs(&self.text, &self.pattern).into_iter();
        pairs.map(|(text, pattern)| Self { text, pattern }).collect()
    }
}

impl<const WILD: bool> Pair<WILD> {
    pub fn is_fair(&self) -> bool {
        self.fits(MAX_TEXT, MAX_PATTERN)
    }

    fn fits(&self, text: usize, pattern: usize) -> bool {
        self.text.chars().count() <= text && self.pattern.chars().count() <= pattern
    }

    /// A text made to fit its pattern, and half of the time then spoilt in one place.
    fn planted(alphabet: &str, dice: &mut Dice) -> Self {
        let (pattern, pieces) =
            if WILD { wild_pieces(alphabet, dice) } else { lettered_pieces(alphabet, dice) };
        let mut text: Vec<char> = pieces.concat().chars().collect();
        if dice.chance(50) {
            let start = dice.below(text.len() + 1);
            let end = text.len().min(start + dice.below(2));
            text.splice(start..end, string(alphabet, dice.below(2), dice).chars());
        }
        Self { text: String::from_iter(text), pattern }
    }
}

fn wild_pieces(alphabet: &str, dice: &mut Dice) -> (String, Vec<String>) {
    let symbols = format!("{alphabet}{}?", "*".repeat(alphabet.chars().count().div_ceil(2)));
    let pattern = string(&symbols, dice.size(2..=MAX_PATTERN), dice);
    let piece = |wanted| match wanted {
        '*' => string(alphabet, dice.below(4), dice),
        '?' => string(alphabet, 1, dice),
        _ => wanted.to_string(),
    };
    let pieces = pattern.chars().map(piece).collect();
    (pattern, pieces)
}

fn lettered_pieces(alphabet: &str, dice: &mut Dice) -> (String, Vec<String>) {
    let meanings = dice.pick(&["ab", "azb", "mnop"]).chars();
    let meanings: Vec<_> =
        meanings.map(|letter| (letter, string(alphabet, dice.size(1..=3), dice))).collect();
    let length = if dice.chance(15) { MAX_PATTERN } else { dice.size(2..=5) };
    (0..length).map(|_| dice.pick(&meanings)).unzip()
}

/// Many stars on either side of `wanted`, in a text that is one letter except for `found`. Plain
/// recursion from either end tries every way to place the stars before it learns of a mismatch.
pub fn starry(wanted: &str, found: &str, dice: &mut Dice) -> Wild {
    let letter = string("abcde", 1, dice);
    let run = letter.repeat(dice.size(70..=SCALE_TEXT / 2 - 2));
    let stars = format!("*{letter}*?").repeat(dice.size(10..=14)) + "*";
    Pair { text: format!("{run}{found}{run}"), pattern: format!("{stars}{wanted}{stars}") }
}

/// `length` characters out of `alphabet`.
pub fn string(alphabet: &str, length: usize, dice: &mut Dice) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..length).map(|_| dice.pick(&alphabet)).collect()
}

/// Every string of at most `longest` characters out of `alphabet`, shortest first.
pub fn all_strings(alphabet: &str, longest: usize) -> Vec<String> {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..=longest).flat_map(|length| sequences(&alphabet, length)).map(String::from_iter).collect()
}

/// The pair with either string shorter, and then with both.
pub fn shorter_pairs(first: &str, second: &str) -> Vec<(String, String)> {
    let (firsts, seconds) = (shorter_text(first), shorter_text(second));
    let mut pairs: Vec<_> = firsts.iter().map(|first| (first.clone(), second.to_owned())).collect();
    for first in std::iter::once(first).chain(firsts.iter().map(String::as_str)) {
        pairs.extend(seconds.iter().map(|second| (first.to_owned(), second.clone())));
    }
    pairs
}
