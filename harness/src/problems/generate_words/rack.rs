//! Letters and a pattern: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_generate_words::Rack;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MAX_LETTERS, SCALE_LETTERS};
use crate::problems::string_pattern::input::{WIDE, all_strings, shorter_pairs, string};
use crate::task::{Dice, Input, rolled};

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
            // Exposes bytes taken for characters, and tables for a to z.
            rolled(|dice| planted(WIDE, dice)),
            rolled(|dice| planted("aAzZ.1", dice)),
        ]
    }

    fn simpler(&self) -> Vec<Self> {
        let pairs = shorter_pairs(&self.letters, &self.pattern).into_iter();
        pairs.map(|(letters, pattern)| Self { letters, pattern }).collect()
    }
}

impl Letters {
    pub fn rack(&self) -> Rack<'static> {
        Rack::new(&self.letters, &self.pattern).expect("the input was checked")
    }
}

/// A pattern made by blurring a word of the rack. Now and then it asks for a letter too many.
fn planted(alphabet: &str, dice: &mut Dice) -> Letters {
    let count = if dice.chance(8) { MAX_LETTERS } else { dice.size(2..=5) };
    let letters = string(alphabet, count, dice);
    let mut pattern = String::new();
    for letter in dice.shuffled(letters.chars()) {
        let (own, any) = (letter.to_string(), string(alphabet, 1, dice));
        pattern += dice.pick(&[&own, &own, &own, "?", "?", "*", "*", "", &any, &format!("*{own}")]);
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
