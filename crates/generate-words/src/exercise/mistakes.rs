//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_model::task::rules::{same_entries, sole};

use super::board::Hunt;
use super::rack::Letters;
use crate::{Board, Steps, Violation};

const STOPS_AT_A_WORD: &str = "Exactly the words that start with another answer are missing. After \
    storing a word, go on: it may grow into a longer one.";

/// The mistake behind `got`, which is not `expected`.
pub fn behind_words(input: &Letters, expected: &[String], got: &[String]) -> Option<&'static str> {
    let rack = input.rack();
    let is_overused = |word: &String| match rack.verify(word) {
        Err(Violation::Overused(letter)) => input.pattern.contains(letter),
        _ => false,
    };
    sole([
        (
            input.letters.is_empty() && got.is_empty(),
            "The empty word is missing. Test the word before the first letter is chosen too.",
        ),
        (
            is_only(expected, got, &|word| word.len() == input.letters.len()),
            "Exactly the words that leave a letter unused are missing. Test the word in every call, \
             not only when the letters run out.",
        ),
        (stops_at_a_word(expected, got), STOPS_AT_A_WORD),
        (
            got.iter().any(is_overused)
                && got.iter().all(|word| expected.contains(word) || is_overused(word)),
            "Each wrong word overuses a letter that the pattern spells out. Those must come from \
             `letters` too.",
        ),
    ])
}

/// The mistake behind `got`, which is not `expected`.
pub fn behind_hunt(hunt: &Hunt, expected: &[String], got: &[String]) -> Option<&'static str> {
    let grid = hunt.grid();
    let without_corners = Board::with_steps(grid.clone(), Steps::Four);
    let needs_a_cell_twice = |word: &str| {
        let cells = |letter: char| grid.values().iter().filter(|&&cell| cell == letter).count();
        word.chars().any(|letter| (1..word.matches(letter).count()).contains(&cells(letter)))
    };
    sole([
        (
            is_only(expected, got, &|word| without_corners.verify(word).is_ok()),
            "Exactly the words that need a diagonal step are missing. A cell has eight neighbours.",
        ),
        (
            got.iter().any(|word| hunt.dictionary.contains(word) && needs_a_cell_twice(word)),
            "A word here holds a letter more often than the board does, so a cell was used twice. \
             Mark each cell while it is on the path.",
        ),
        (stops_at_a_word(expected, got), STOPS_AT_A_WORD),
    ])
}

/// Whether `got` is just those of `words` that are `kept`.
fn is_only(words: &[String], got: &[String], kept: &dyn Fn(&str) -> bool) -> bool {
    same_entries(got, &words.iter().filter(|word| kept(word)).cloned().collect::<Vec<_>>())
}

fn stops_at_a_word(expected: &[String], got: &[String]) -> bool {
    is_only(expected, got, &|word| {
        !expected.iter().any(|start| start != word && word.starts_with(start))
    })
}
