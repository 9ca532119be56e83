//! `solve generate-words`.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use backtrack_core::Grid;
use backtrack_generate_words::exercise::draw_trail;
use backtrack_generate_words::{Board, Rack, Steps, Traced, WordList};
use backtrack_model::text::short_line;
use rustc_hash::FxHashSet;
use serde_json::json;

use crate::solve::{Document, Job, Solve, Style, list, read};

const MAX_LIST_MEBIBYTES: u64 = 32;
const MAX_SIDE: usize = 256;

/// Spell words from some letters, or find them on a board
#[derive(clap::Args)]
pub struct Arguments {
    /// The letters. With --board: its rows, as in sta/xxr, or a file with one row a line
    letters: String,
    /// What a word must match: `?` is any one letter, and `*` is any run of them
    #[arg(long, default_value = "?*")]
    pattern: String,
    /// Allow only the words in this file, one a line. Letter case is then ignored
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Trace the words by steps between neighbouring cells, using no cell twice
    #[arg(long, requires = "words", conflicts_with = "pattern")]
    board: bool,
    /// Take no diagonal steps on the board
    #[arg(long, requires = "board")]
    straight: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let Some(path) = &self.words else {
            return spell(&Rack::new(&self.letters, &self.pattern)?, job);
        };
        let words = read(Some(path), MAX_LIST_MEBIBYTES)?;
        if !self.board {
            let letters = folded(&self.letters);
            let rack = Rack::new(&letters, &folded(&self.pattern))?;
            return spell(&rack.clone().only(&word_list(&words, rack.letters())?), job);
        }

        let file = list::file(std::slice::from_ref(&self.letters))?;
        let grid = grid(
            &file.unwrap_or_else(|| list::typed(self.letters.replace(['/', ' ', ','], "\n"))),
        )?;
        let list = word_list(&words, grid.values())?;
        let board =
            Board::with_steps(grid.clone(), if self.straight { Steps::Four } else { Steps::Eight });
        let style = Style::<Traced> {
            line: &|found, line| *line += &short_line(&found.word, usize::MAX),
            json: &|found| json!({ "word": found.word, "cells": found.cells }),
            draw: &|found| Some(draw_trail(&grid, &found.cells, None)),
        };
        let mut all = board.all(&list);
        job.answer(
            &style,
            |budget| board.all(&list).next_within(budget),
            |budget| all.next_within(budget),
            |budget| board.all(&list).count_within(budget),
        )
    }
}

fn spell(rack: &Rack, job: &Job) -> anyhow::Result<()> {
    let style = Style::<String> {
        line: &|word, line| *line += &short_line(word, usize::MAX),
        json: &|word| word.as_str().into(),
        draw: &|_| None,
    };
    let mut all = rack.all();
    job.answer(
        &style,
        |budget| rack.first(budget),
        |budget| all.next_within(budget),
        |budget| rack.count(budget),
    )
}

/// Lower case, letter by letter, so that a letter folds the same way wherever it stands.
fn folded(text: &str) -> String {
    text.chars().map(|letter| letter.to_lowercase().next().unwrap_or(letter)).collect()
}

/// The first field of each line, which leaves out a score or a meaning after it. Words with other
/// letters than these could never be found, so they are not stored.
fn word_list(document: &Document, letters: &[char]) -> anyhow::Result<WordList> {
    let (text, letters) = (folded(&document.text), FxHashSet::from_iter(letters));
    let firsts = text.lines().filter_map(|line| {
        let field =
            line.split(['\t', ',', ';', '"']).map(str::trim).find(|field| !field.is_empty())?;
        let scored = field.rsplit_once(' ').filter(|(_, score)| score.parse::<f64>().is_ok());
        Some(scored.map_or(field, |(word, _)| word.trim_end()))
    });
    let mut words = firsts.peekable();
    ensure!(words.peek().is_some(), "{} holds no words", document.name);
    Ok(WordList::new(words.filter(|word| word.chars().all(|letter| letters.contains(&letter)))))
}

/// One row a line. Spaces and the separators of a table may stand between the letters.
fn grid(document: &Document) -> anyhow::Result<Grid<char>> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for (number, line) in (1..).zip(document.text.lines()) {
        let row: Vec<char> =
            folded(line).chars().filter(|&c| !c.is_whitespace() && !",;|\"".contains(c)).collect();
        match rows.first() {
            _ if row.is_empty() => {}
            _ if row.len().max(rows.len() + 1) > MAX_SIDE => {
                bail!(
                    document
                        .error(number, format!("a board is at most {MAX_SIDE} letters each way"))
                );
            }
            Some(first) if first.len() != row.len() => {
                let cause = format!(
                    "this row has length {}, but the first has length {}",
                    row.len(),
                    first.len()
                );
                bail!(document.error(number, cause));
            }
            _ => rows.push(row),
        }
    }
    ensure!(!rows.is_empty(), "{} holds no letters", document.name);
    Ok(Grid::from_rows(rows)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::testing::{config, document, soup};

    #[test]
    fn boards_and_word_lists_are_read_as_people_save_them() {
        assert_eq!(grid(&document("S, T\r\n\r\nx r \r\n")).unwrap().values(), ['s', 't', 'x', 'r']);
        assert!(grid(&document("ab\n\nabc")).unwrap_err().to_string().contains("line 3"));
        let list =
            word_list(&document("AT\t2\r\n\r\n \"ta\",5\nto\na t\ntat 9\n"), &['a', 't']).unwrap();
        assert_eq!(list, WordList::new(["at", "ta", "tat"]));
    }

    proptest! {
        #![proptest_config(config(2000))]

        #[test]
        fn a_board_keeps_every_letter(text in soup("aİΣ, \n\r")) {
            if let Ok(grid) = grid(&document(&text)) {
                prop_assert_eq!(grid.values().len(), text.matches(char::is_alphabetic).count());
            }
        }
    }
}
