//! The two tasks, and how their answers are judged.

use backtrack_generate_words::{Violation, WordList, reference};

use super::board::{ALPHABET, Hunt, draw_trail, planted};
use super::rack::{Letters, pinned};
use super::{MAX_CELLS, MAX_LETTERS, SCALE_LETTERS, SCALE_SIDE, mistakes, trace};
use crate::picture::Picture;
use crate::task::{Answers, Dice, Task, rules};
use crate::trace::{Traced, Tracer};

pub struct Words;

impl Task for Words {
    const NAME: &str = "words";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Letters;
    type Answer = Vec<String>;

    fn reference(input: &Letters) -> Vec<String> {
        reference::words(&input.letters, &input.pattern)
    }

    fn library(input: &Letters) -> anyhow::Result<Vec<String>> {
        Ok(input.rack().all().collect())
    }

    fn trace(input: &Letters, tracer: &mut Tracer) -> Traced {
        trace::words(input, tracer)
    }

    fn judge(input: &Letters, expected: &Vec<String>, got: &Vec<String>) -> Result<(), String> {
        rules::all_valid(expected, got, |word| input.rack().verify(word))
    }

    fn is_fair(input: &Letters) -> bool {
        input.letters.chars().count() <= MAX_LETTERS
    }

    /// A star comes only at the end, where few letters are left, so the simplest pruning is enough.
    fn scale(dice: &mut Dice) -> Vec<Letters> {
        let shapes =
            [(SCALE_LETTERS - 3, 2, ""), (SCALE_LETTERS - 4, 1, "*"), (SCALE_LETTERS, 3, "")];
        shapes.map(|(length, blanks, end)| pinned(length, blanks, end, dice)).into()
    }

    fn diagnose(
        input: &Letters,
        expected: &Vec<String>,
        got: &Vec<String>,
    ) -> Option<&'static str> {
        mistakes::behind_words(input, expected, got)
    }
}

pub struct OnBoard;

impl Task for OnBoard {
    const NAME: &str = "on_board";
    const ANSWERS: Answers = Answers::AnyOrder;
    type Input = Hunt;
    type Answer = Vec<String>;

    fn reference(hunt: &Hunt) -> Vec<String> {
        reference::on_board(&hunt.rows(), &hunt.dictionary)
    }

    fn library(hunt: &Hunt) -> anyhow::Result<Vec<String>> {
        Ok(hunt.library().all(&WordList::new(&hunt.dictionary)).map(|found| found.word).collect())
    }

    fn trace(hunt: &Hunt, tracer: &mut Tracer) -> Traced {
        trace::on_board(hunt, tracer)
    }

    fn judge(hunt: &Hunt, expected: &Vec<String>, got: &Vec<String>) -> Result<(), String> {
        rules::all_valid(expected, got, |word| match hunt.dictionary.contains(word) {
            true => hunt.library().verify(word),
            false => Err(Violation::NotListed),
        })
    }

    fn is_fair(hunt: &Hunt) -> bool {
        hunt.grid().values().len() <= MAX_CELLS
    }

    fn scale(dice: &mut Dice) -> Vec<Hunt> {
        let shapes = [(5, 5), (4, SCALE_SIDE), (SCALE_SIDE, SCALE_SIDE)];
        shapes.map(|shape| planted(shape, ALPHABET, 80, dice)).into()
    }

    fn diagnose(hunt: &Hunt, expected: &Vec<String>, got: &Vec<String>) -> Option<&'static str> {
        mistakes::behind_hunt(hunt, expected, got)
    }

    /// The board, with the trail of the least word that is missing.
    fn draw(hunt: &Hunt, got: &Vec<String>) -> Option<Picture> {
        let missing = WordList::new(hunt.dictionary.iter().filter(|word| !got.contains(word)));
        let least = hunt.library().all(&missing).min_by(|a, b| a.word.cmp(&b.word));
        Some(draw_trail(&hunt.grid(), &least.map_or(Vec::new(), |found| found.cells), None))
    }
}
