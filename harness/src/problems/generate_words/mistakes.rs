//! Diagnosis by imitation: name a classic mistake only if it alone gives the learner's answer.

use backtrack_core::{Cell, Grid};
use backtrack_generate_words::{Board, Steps, Violation};

use super::board::Hunt;
use super::rack::Letters;
use crate::task::rules::{same_entries, sole};

const STOPS_AT_A_WORD: &str = "Exactly the words that start with another answer are missing. After \
    storing a word, go on: it may grow into a longer one.";

/// The mistake behind `got`, which is not `expected`.
pub fn behind_words(input: &Letters, expected: &[String], got: &[String]) -> Option<&'static str> {
    let rack = input.rack();
    let is_overused = |word: &String| matches!(rack.verify(word), Err(Violation::Overused(letter)) if input.pattern.contains(letter));
    sole([
        (
            is_only(expected, got, &|word| !word.is_empty()),
            "Only the empty word is missing. Test the word before the first letter is chosen too.",
        ),
        (
            !got.is_empty() && is_only(expected, got, &|word| word.len() == input.letters.len()),
            "Only words that use every letter are listed. Test the word in every call, not only \
             when the letters run out.",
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
    sole([
        (
            !got.is_empty() && is_only(expected, got, &|word| without_corners.verify(word).is_ok()),
            "These are the words that need no diagonal step. A cell has eight neighbours.",
        ),
        (
            is_only(&hunt.dictionary, got, &|word| is_traced_with_reuse(&grid, word)),
            "These are the words that can be traced if a cell may be used again. Mark each cell \
             while it is on the path.",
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

fn is_traced_with_reuse(grid: &Grid<char>, word: &str) -> bool {
    let cells = Grid::from_fn(grid.rows(), grid.cols(), |cell| cell);
    let touch = |a: Cell, b: Cell| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1;
    let mut ends: Option<Vec<Cell>> = None;
    for letter in word.chars() {
        let follows =
            |cell| ends.as_ref().is_none_or(|ends| ends.iter().any(|&end| touch(end, cell)));
        ends = Some(
            cells
                .values()
                .iter()
                .copied()
                .filter(|&cell| grid[cell] == letter && follows(cell))
                .collect(),
        );
    }
    ends.is_some_and(|ends| !ends.is_empty())
}
