//! Texts and patterns: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_model::inputs::strings::{all_strings, shorter_pairs, string};
use backtrack_model::inputs::{Palette, SeededRng, built_by, require};
use backtrack_model::task::{Input, Limit};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_PATTERN, MAX_TEXT, SCALE_TEXT};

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
            built_by(|rng| Self::planted("ab", rng)),
            built_by(|rng| Self::planted("aaab", rng)),
            // Exposes a comparison made before the test for a star.
            built_by(|rng| Self::planted("ab*?", rng)),
            built_by(|rng| Self::planted("abc", rng)),
            // Nearly every piece is there, but in the wrong place: exposes pieces that overlap.
            built_by(|rng| Self::unrelated("ab", rng)),
            built_by(|rng| Self::unrelated("abc", rng)),
        ]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        let make = rng.pick(&[Self::planted, Self::planted, Self::unrelated]);
        if WILD && rng.chance(20) {
            let (Self { text, pattern }, phrase) = (make("ab", rng), palette.phrase(6, rng)?);
            return Some(Self { text: text + &phrase, pattern: pattern + &phrase });
        }
        Some(make(&palette.alphabet(rng)?, rng))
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
    fn unrelated(alphabet: &str, rng: &mut SeededRng) -> Self {
        Self { text: string(alphabet, rng.size(1..=MAX_TEXT), rng), ..Self::planted(alphabet, rng) }
    }

    /// Several patterns in a row, each with its text.
    pub fn chained(rng: &mut SeededRng) -> Self {
        let alphabet = rng.pick(&["ab", "aaab", "abc", "a*?é"]);
        let pairs = (0..rng.size(2..=4)).map(|_| Self::planted(alphabet, rng));
        let (text, pattern) = pairs.map(|pair| (pair.text, pair.pattern)).unzip();
        Self { text, pattern }
    }

    /// A text made to fit its pattern, and half of the time then spoilt in one place.
    fn planted(alphabet: &str, rng: &mut SeededRng) -> Self {
        let (pattern, pieces) =
            if WILD { wild_pieces(alphabet, rng) } else { lettered_pieces(alphabet, rng) };
        let mut text: Vec<char> = pieces.concat().chars().collect();
        if rng.chance(50) {
            let start = rng.below(text.len() + 1);
            let end = text.len().min(start + rng.below(2));
            text.splice(start..end, string(alphabet, rng.below(2), rng).chars());
        }
        Self { text: String::from_iter(text), pattern }
    }
}

fn wild_pieces(alphabet: &str, rng: &mut SeededRng) -> (String, Vec<String>) {
    let symbols = format!("{alphabet}{}?", "*".repeat(alphabet.chars().count().div_ceil(2)));
    let pattern = string(&symbols, rng.large(2..=MAX_PATTERN), rng);
    let longest = rng.pick(&[2, 3, 4, 6, MAX_TEXT]);
    let piece = |wanted| match wanted {
        '*' => string(alphabet, rng.below(longest), rng),
        '?' => string(alphabet, 1, rng),
        _ => wanted.to_string(),
    };
    let pieces = pattern.chars().map(piece).collect();
    (pattern, pieces)
}

fn lettered_pieces(alphabet: &str, rng: &mut SeededRng) -> (String, Vec<String>) {
    let length = rng.size(1..=MAX_PATTERN);
    let letters = rng.pick(&["ab", "ab", "azb", "azb", "mnop", "abcdef", "stuvwxyz"]).chars();
    let longest = (MAX_TEXT + 4) / length;
    let piece = |letter| (letter, string(alphabet, rng.size(1..=longest), rng));
    let meanings: Vec<_> = letters.map(piece).collect();
    let mut pieces: Vec<_> = (0..length).map(|_| rng.pick(&meanings)).collect();
    if rng.chance(10) {
        pieces = rng.shuffled(meanings.into_iter().take(length));
    }
    pieces.into_iter().unzip()
}

/// Many stars on either side of `wanted`, in a text that is one letter except for `found`. Plain
/// recursion from either end tries every way to place the stars before it learns of a mismatch.
pub fn starry(wanted: &str, found: &str, rng: &mut SeededRng) -> Wild {
    let letter = string("abcde", 1, rng);
    let run = letter.repeat(rng.size(70..=SCALE_TEXT / 2 - 2));
    let stars = format!("*{letter}*?").repeat(rng.size(10..=14)) + "*";
    Pair { text: format!("{run}{found}{run}"), pattern: format!("{stars}{wanted}{stars}") }
}
