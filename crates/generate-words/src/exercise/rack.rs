//! Letters and a pattern: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_model::inputs::strings::{all_strings, shorter_pairs, string};
use backtrack_model::inputs::{Palette, SeededRng, built_by};
use backtrack_model::task::Input;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_LETTERS, SCALE_LETTERS};
use crate::Rack;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Letters {
    pub letters: String,
    pub pattern: String,
}

impl Input for Letters {
    fn check(&self) -> Result<(), String> {
        Rack::new(&self.letters, &self.pattern).map(drop).map_err(|error| error.to_string())
    }

    fn small() -> Vec<Self> {
        let racks = |pattern: String| {
            ["", "a", "ab", "aa", "aba"]
                .map(|letters| Self { letters: letters.into(), pattern: pattern.clone() })
        };
        let mut inputs: Vec<Self> = all_strings("ab?*", 3).into_iter().flat_map(racks).collect();
        inputs.sort_by_key(|input| input.letters.len() + input.pattern.len());
        inputs
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            // Repeats far apart, and stars that can share out one word in several ways.
            built_by(|rng| planted("abc", rng)),
            built_by(|rng| planted("aeinrst", rng)),
            built_by(|rng| planted("ab", rng)),
        ]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        if rng.chance(15) {
            let (phrase, blur) =
                (palette.phrase(MAX_LETTERS - 1, rng)?, rng.pick(&["a", "?", "*", ""]));
            return Some(Self {
                letters: format!("a{phrase}"),
                pattern: rng.shuffled([blur, &phrase]).concat(),
            });
        }
        Some(planted(&palette.alphabet(rng)?.replace(['?', '*'], "b"), rng))
    }

    fn simpler(&self) -> Vec<Self> {
        let pairs = shorter_pairs(&self.letters, &self.pattern).into_iter();
        pairs.map(|(letters, pattern)| Self { letters, pattern }).collect()
    }
}

impl Letters {
    /// The stars that no letter follows. Each multiplies the ways in which a word can be matched.
    pub fn loose_stars(&self) -> usize {
        self.pattern
            .split('*')
            .skip(1)
            .filter(|rest| rest.is_empty() || rest.starts_with('?'))
            .count()
    }

    pub fn stars(&self) -> usize {
        self.pattern.matches('*').count()
    }

    pub fn rack(&self) -> Rack<'static> {
        Rack::new(&self.letters, &self.pattern).expect("the input was checked")
    }
}

/// A pattern made by blurring a word of the rack. Now and then it asks for a letter too many.
fn planted(alphabet: &str, rng: &mut SeededRng) -> Letters {
    let count = rng.size(1..=MAX_LETTERS);
    let letters = string(alphabet, count, rng);
    let (plain, stars) =
        rng.pick(&[(0, 0), (0, 0), (50, 0), (90, 0), (90, 1), (90, 6 / (count + 1))]);
    let between = "*".repeat(stars);
    let mut pattern = between.clone();
    for letter in rng.shuffled(letters.chars()) {
        let (own, any) = (letter.to_string(), string(alphabet, 1, rng));
        let blurs =
            [&own, &own, "?", "?", "*", "*", "", &any, &format!("*{own}"), &format!("{own}*")];
        pattern += if rng.chance(plain) { &own } else { rng.pick(&blurs) };
        pattern += &between;
    }
    Letters { letters, pattern }
}

/// Different letters. The pattern spells `length` of them, but for `blanks`, and then has `end`.
pub fn pinned(length: usize, blanks: usize, end: &str, rng: &mut SeededRng) -> Letters {
    let letters = &rng.shuffled('a'..='z')[..SCALE_LETTERS];
    let mut word = rng.shuffled(letters.iter().copied())[..length].to_vec();
    rng.shuffled(0..length)[..blanks].iter().for_each(|&place| word[place] = '?');
    Letters { letters: letters.iter().collect(), pattern: String::from_iter(word) + end }
}

/// Letters that repeat, and a pattern that spells most of them.
pub fn repetitive(rng: &mut SeededRng) -> Letters {
    let letters = string("aabcé", rng.size(MAX_LETTERS + 1..=MAX_LETTERS + 3), rng);
    let mut word = rng.shuffled(letters.chars()).split_off(rng.below(3));
    for _ in 0..2 {
        let place = rng.below(word.len());
        word[place] = '?';
    }
    Letters { letters, pattern: String::from_iter(word) + rng.pick(&["", "*", "a"]) }
}
