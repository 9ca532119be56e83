//! Letters and a pattern: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_generate_words::Rack;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_LETTERS, SCALE_LETTERS};
use crate::problems::string_pattern::input::{all_strings, shorter_pairs, string};
use crate::task::{Dice, Input, Palette, rolled};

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
            rolled(|dice| planted("abc", dice)),
            rolled(|dice| planted("aeinrst", dice)),
            rolled(|dice| planted("ab", dice)),
        ]
    }

    fn made_of(palette: &Palette, dice: &mut Dice) -> Option<Self> {
        if dice.chance(15) {
            let (phrase, blur) =
                (palette.phrase(MAX_LETTERS - 1, dice)?, dice.pick(&["a", "?", "*", ""]));
            return Some(Self {
                letters: format!("a{phrase}"),
                pattern: dice.shuffled([blur, &phrase]).concat(),
            });
        }
        Some(planted(&palette.alphabet(dice)?.replace(['?', '*'], "b"), dice))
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
fn planted(alphabet: &str, dice: &mut Dice) -> Letters {
    let count = dice.size(1..=MAX_LETTERS);
    let letters = string(alphabet, count, dice);
    let (plain, stars) =
        dice.pick(&[(0, 0), (0, 0), (50, 0), (90, 0), (90, 1), (90, 6 / (count + 1))]);
    let between = "*".repeat(stars);
    let mut pattern = between.clone();
    for letter in dice.shuffled(letters.chars()) {
        let (own, any) = (letter.to_string(), string(alphabet, 1, dice));
        let blurs =
            [&own, &own, "?", "?", "*", "*", "", &any, &format!("*{own}"), &format!("{own}*")];
        pattern += if dice.chance(plain) { &own } else { dice.pick(&blurs) };
        pattern += &between;
    }
    Letters { letters, pattern }
}

/// Different letters. The pattern spells `length` of them, but for `blanks`, and then has `end`.
pub fn pinned(length: usize, blanks: usize, end: &str, dice: &mut Dice) -> Letters {
    let letters = &dice.shuffled('a'..='z')[..SCALE_LETTERS];
    let mut word = dice.shuffled(letters.iter().copied())[..length].to_vec();
    dice.shuffled(0..length)[..blanks].iter().for_each(|&place| word[place] = '?');
    Letters { letters: letters.iter().collect(), pattern: String::from_iter(word) + end }
}

/// Letters that repeat, and a pattern that spells most of them.
pub fn repetitive(dice: &mut Dice) -> Letters {
    let letters = string("aabcé", dice.size(MAX_LETTERS + 1..=MAX_LETTERS + 3), dice);
    let mut word = dice.shuffled(letters.chars()).split_off(dice.below(3));
    for _ in 0..2 {
        let place = dice.below(word.len());
        word[place] = '?';
    }
    Letters { letters, pattern: String::from_iter(word) + dice.pick(&["", "*", "a"]) }
}
