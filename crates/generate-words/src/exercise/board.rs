//! Boards and dictionaries: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::{Cell, Grid, tally};
use backtrack_model::inputs::simpler::{shorter, shorter_text};
use backtrack_model::inputs::strings::{all_strings, string};
use backtrack_model::inputs::{Palette, SeededRng, all_different, built_by, require};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Value};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::MAX_CELLS;
use crate::Board;

pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunt {
    pub board: Vec<String>,
    pub dictionary: Vec<String>,
}

impl Input for Hunt {
    fn check(&self) -> Result<(), String> {
        let grid = Grid::from_rows(self.rows()).map_err(|error| error.to_string())?;
        require(!grid.values().is_empty(), "the board has no cells")?;
        require(!self.dictionary.contains(&String::new()), "the dictionary holds an empty word")?;
        require(all_different(&self.dictionary), "the dictionary holds a word twice")
    }

    /// Every board of a and b up to four cells, with no words, and with every word up to that length.
    fn small() -> Vec<Self> {
        let mut hunts = Vec::new();
        for letters in all_strings("ab", 4).split_off(1) {
            for cols in (1..=letters.len()).filter(|cols| letters.len() % cols == 0) {
                let board: Vec<String> = (0..letters.len())
                    .step_by(cols)
                    .map(|at| letters[at..][..cols].into())
                    .collect();
                let dictionaries = [0, 4].map(|longest| all_strings("ab", longest).split_off(1));
                hunts.extend(
                    dictionaries.map(|dictionary| Self { board: board.clone(), dictionary }),
                );
            }
        }
        hunts
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            // Many ways to start each word: exposes marks that stay, and words listed twice.
            built_by(|rng| small_hunt("abc", rng)),
            // One way at most: exposes a missing direction, a reused cell, and wrapping at an edge.
            built_by(|rng| small_hunt(ALPHABET, rng)),
            built_by(|rng| small_hunt("ab", rng)),
            // Nearly every neighbour matches, but few lead on: exposes giving up too soon.
            built_by(|rng| small_hunt("aaaaaaabc", rng)),
        ]
    }

    fn made_of(palette: &Palette, rng: &mut SeededRng) -> Option<Self> {
        Some(small_hunt(&palette.alphabet(rng)?, rng))
    }

    fn simpler(&self) -> Vec<Self> {
        let with_words = |dictionary| Self { board: self.board.clone(), dictionary };
        let with_board = |board| Self { board, dictionary: self.dictionary.clone() };
        let mut hunts: Vec<Self> = shorter(&self.dictionary).into_iter().map(with_words).collect();
        hunts.extend(shorter(&self.board).into_iter().map(with_board));
        let narrower: Vec<Vec<String>> = self.board.iter().map(|row| shorter_text(row)).collect();
        for way in 0..narrower[0].len() {
            hunts.push(with_board(narrower.iter().map(|row| row[way].clone()).collect()));
        }
        for (index, word) in self.dictionary.iter().enumerate() {
            let (before, after) = (&self.dictionary[..index], &self.dictionary[index + 1..]);
            hunts.extend(
                shorter_text(word)
                    .into_iter()
                    .map(|word| with_words([before, &[word], after].concat())),
            );
        }
        hunts
    }

    /// On a board of different letters, each trail spells its own word.
    fn published(_: &str, side: &Value) -> Self {
        let side = side.as_u64().expect("a size") as usize;
        let board = (0..side).map(|row| ALPHABET[row * side..][..side].into()).collect();
        Self { board, dictionary: all_strings(&ALPHABET[..side * side], side * side).split_off(1) }
    }

    fn draw(&self) -> Option<Picture> {
        Some(draw_trail(&self.grid(), &[], None))
    }
}

impl Hunt {
    pub fn cells(&self) -> usize {
        self.board.len() * self.board[0].chars().count()
    }

    pub fn rows(&self) -> Vec<Vec<char>> {
        self.board.iter().map(|row| row.chars().collect()).collect()
    }

    pub fn grid(&self) -> Grid<char> {
        Grid::from_rows(self.rows()).expect("the input was checked")
    }

    pub fn library(&self) -> Board {
        Board::new(self.grid())
    }
}

/// The board, with the letters of a trail numbered in order, and a cell that it was refused.
pub fn draw_trail(grid: &Grid<char>, trail: &[Cell], refused: Option<Cell>) -> Picture {
    Picture::grid(grid.rows(), grid.cols(), |cell| {
        let step = trail.iter().position(|&at| at == cell).map(|index| index + 1);
        let mark = match step {
            _ if refused == Some(cell) => Mark::Wrong,
            Some(step) if step == trail.len() => Mark::Current,
            Some(_) => Mark::Chosen,
            None => Mark::Plain,
        };
        Item::new(
            format!("{}{}", grid[cell], step.map_or(String::new(), |step| step.to_string())),
            mark,
        )
    })
}

fn small_hunt(alphabet: &str, rng: &mut SeededRng) -> Hunt {
    let short = rng.pick(&[1, 2, 2, 3]);
    let long = rng.large(short..=MAX_CELLS / short);
    let shape = if rng.chance(50) { (short, long) } else { (long, short) };
    planted(shape, alphabet, rng.size(2..=14), rng)
}

/// A random board, and the words of `walks` walks on it. Some break a rule once, and some come with
/// a word that they start with.
pub fn planted((rows, cols): Cell, alphabet: &str, walks: usize, rng: &mut SeededRng) -> Hunt {
    let board = (0..rows).map(|_| string(alphabet, cols, rng)).collect();
    let mut hunt = Hunt { board, dictionary: Vec::new() };
    let grid = hunt.grid();
    let anywhere = |rng: &mut SeededRng| (rng.below(rows), rng.below(cols));
    for _ in 0..walks {
        let mut trail = vec![anywhere(rng)];
        for _ in 1..rng.large(1..=rows * cols) {
            let around = (0..9)
                .filter_map(|way| grid.step(trail[trail.len() - 1], (way / 3 - 1, way % 3 - 1)));
            let free: Vec<Cell> = around.filter(|cell| !trail.contains(cell)).collect();
            trail.extend((!free.is_empty()).then(|| rng.pick(&free)));
        }
        let mut word: Vec<char> = trail.iter().map(|&cell| grid[cell]).collect();
        match rng.below(8) {
            0 => word.push(grid[anywhere(rng)]),
            1 => word.extend(string(alphabet, 1, rng).chars()),
            2 => hunt.dictionary.push(word[..=rng.below(word.len())].iter().collect()),
            3 => word = rng.shuffled(word),
            4 => word[rng.below(trail.len())] = grid[anywhere(rng)],
            5 => hunt.dictionary.push(word.iter().rev().chain(&word[..1]).collect()),
            _ => {}
        }
        hunt.dictionary.push(String::from_iter(word));
    }
    hunt.dictionary = rng.shuffled(tally(hunt.dictionary).0);
    hunt
}
