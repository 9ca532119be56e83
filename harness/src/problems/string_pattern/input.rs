//! Texts and patterns: which are allowed, where fresh ones come from, and how they shrink.

use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_PATTERN, MAX_TEXT, SCALE_TEXT};
use crate::task::simpler::{sequences, shorter_text};
use crate::task::{Dice, Input, Limit, Palette, require, rolled};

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
        let (text, pattern) = self.lengths();
        let rule = format_args!("a string has over {SCALE_TEXT} characters");
        require(text.max(pattern) <= SCALE_TEXT, rule)?;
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
            rolled(|dice| Self::planted("abc", dice)),
            // Nearly every piece is there, but in the wrong place: exposes pieces that overlap.
            rolled(|dice| Self::unrelated("ab", dice)),
            rolled(|dice| Self::unrelated("abc", dice)),
        ]
    }

    fn made_of(palette: &Palette, dice: &mut Dice) -> Option<Self> {
        let make = dice.pick(&[Self::planted, Self::planted, Self::unrelated]);
        if WILD && dice.chance(20) {
            let (Self { text, pattern }, phrase) = (make("ab", dice), palette.phrase(6, dice)?);
            return Some(Self { text: text + &phrase, pattern: pattern + &phrase });
        }
        Some(make(&palette.alphabet(dice)?, dice))
    }

    fn simpler(&self) -> Vec<Self> {
        let pairs = shorter_pairs(&self.text, &self.pattern).into_iter();
        pairs.map(|(text, pattern)| Self { text, pattern }).collect()
    }
}

impl<const WILD: bool> Pair<WILD> {
    pub fn limits() -> Vec<Limit<Self>> {
        vec![
            Limit::new("the text has at most {} characters", MAX_TEXT, |pair| pair.lengths().0),
            Limit::new("the pattern has at most {} characters", MAX_PATTERN, |pair| {
                pair.lengths().1
            }),
        ]
    }

    /// The characters in the text, and in the pattern.
    pub fn lengths(&self) -> (usize, usize) {
        (self.text.chars().count(), self.pattern.chars().count())
    }

    /// A pattern with any text.
    fn unrelated(alphabet: &str, dice: &mut Dice) -> Self {
        Self {
            text: string(alphabet, dice.size(1..=MAX_TEXT), dice),
            ..Self::planted(alphabet, dice)
        }
    }

    /// Several patterns in a row, each with its text.
    pub fn chained(dice: &mut Dice) -> Self {
        let alphabet = dice.pick(&["ab", "aaab", "abc", "a*?é"]);
        let pairs = (0..dice.size(2..=4)).map(|_| Self::planted(alphabet, dice));
        let (text, pattern) = pairs.map(|pair| (pair.text, pair.pattern)).unzip();
        Self { text, pattern }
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
    let pattern = string(&symbols, dice.large(2..=MAX_PATTERN), dice);
    let longest = dice.pick(&[2, 3, 4, 6, MAX_TEXT]);
    let piece = |wanted| match wanted {
        '*' => string(alphabet, dice.below(longest), dice),
        '?' => string(alphabet, 1, dice),
        _ => wanted.to_string(),
    };
    let pieces = pattern.chars().map(piece).collect();
    (pattern, pieces)
}

fn lettered_pieces(alphabet: &str, dice: &mut Dice) -> (String, Vec<String>) {
    let length = dice.size(1..=MAX_PATTERN);
    let letters = dice.pick(&["ab", "ab", "azb", "azb", "mnop", "abcdef", "stuvwxyz"]).chars();
    let longest = (MAX_TEXT + 4) / length;
    let piece = |letter| (letter, string(alphabet, dice.size(1..=longest), dice));
    let meanings: Vec<_> = letters.map(piece).collect();
    let mut pieces: Vec<_> = (0..length).map(|_| dice.pick(&meanings)).collect();
    if dice.chance(10) {
        pieces = dice.shuffled(meanings.into_iter().take(length));
    }
    pieces.into_iter().unzip()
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
