//! Boards and dictionaries: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::{Cell, Grid, tally};
use backtrack_generate_words::Board;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MAX_CELLS;
use crate::picture::{Item, Mark, Picture};
use crate::problems::string_pattern::input::{all_strings, string};
use crate::task::simpler::{shorter, shorter_text};
use crate::task::{Dice, Input, Palette, all_different, require, rolled};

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
            rolled(|dice| small_hunt("abc", dice)),
            // One way at most: exposes a missing direction, a reused cell, and wrapping at an edge.
            rolled(|dice| small_hunt(ALPHABET, dice)),
            rolled(|dice| small_hunt("ab", dice)),
            // Nearly every neighbour matches, but few lead on: exposes giving up too soon.
            rolled(|dice| small_hunt("aaaaaaabc", dice)),
        ]
    }

    fn made_of(palette: &Palette, dice: &mut Dice) -> Option<Self> {
        Some(small_hunt(&palette.alphabet(dice)?, dice))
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

fn small_hunt(alphabet: &str, dice: &mut Dice) -> Hunt {
    let short = dice.pick(&[1, 2, 2, 3]);
    let long = dice.large(short..=MAX_CELLS / short);
    let shape = if dice.chance(50) { (short, long) } else { (long, short) };
    planted(shape, alphabet, dice.size(2..=14), dice)
}

/// A random board, and the words of `walks` walks on it. Some break a rule once, and some come with
/// a word that they start with.
pub fn planted((rows, cols): Cell, alphabet: &str, walks: usize, dice: &mut Dice) -> Hunt {
    let board = (0..rows).map(|_| string(alphabet, cols, dice)).collect();
    let mut hunt = Hunt { board, dictionary: Vec::new() };
    let grid = hunt.grid();
    let anywhere = |dice: &mut Dice| (dice.below(rows), dice.below(cols));
    for _ in 0..walks {
        let mut trail = vec![anywhere(dice)];
        for _ in 1..dice.large(1..=rows * cols) {
            let around = (0..9)
                .filter_map(|way| grid.step(trail[trail.len() - 1], (way / 3 - 1, way % 3 - 1)));
            let free: Vec<Cell> = around.filter(|cell| !trail.contains(cell)).collect();
            trail.extend((!free.is_empty()).then(|| dice.pick(&free)));
        }
        let mut word: Vec<char> = trail.iter().map(|&cell| grid[cell]).collect();
        match dice.below(8) {
            0 => word.push(grid[anywhere(dice)]),
            1 => word.extend(string(alphabet, 1, dice).chars()),
            2 => hunt.dictionary.push(word[..=dice.below(word.len())].iter().collect()),
            3 => word = dice.shuffled(word),
            4 => word[dice.below(trail.len())] = grid[anywhere(dice)],
            5 => hunt.dictionary.push(word.iter().rev().chain(&word[..1]).collect()),
            _ => {}
        }
        hunt.dictionary.push(String::from_iter(word));
    }
    hunt.dictionary = dice.shuffled(tally(hunt.dictionary).0);
    hunt
}
