//! The two tasks, and how their answers are judged.

use backtrack_core::Budget;
use backtrack_generate_words::{Violation, WordList, reference};

use super::board::{ALPHABET, Hunt, draw_trail, planted};
use super::rack::{Letters, pinned, repetitive};
use super::{
    MAX_CELLS, MAX_LENGTH, MAX_LETTERS, MAX_STARS, MAX_WORDS, SCALE_LETTERS, SCALE_SIDE, mistakes,
    trace,
};
use crate::picture::Picture;
use crate::task::{Answers, Dice, Limit, Task, listed, rules, work};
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

    fn library(input: &Letters, budget: &Budget) -> anyhow::Result<Vec<String>> {
        listed(input.rack().all(), budget)
    }

    fn trace(input: &Letters, tracer: &mut Tracer) -> Traced {
        trace::words(input, tracer)
    }

    fn judge(input: &Letters, expected: &Vec<String>, got: &Vec<String>) -> Result<(), String> {
        rules::all_valid(expected, got, |word| input.rack().verify(word))
    }

    fn limits() -> Vec<Limit<Letters>> {
        vec![
            Limit::new("there are at most {} letters", MAX_LETTERS, |input| {
                input.letters.chars().count()
            }),
            Limit::new("the pattern has at most {} characters", MAX_LENGTH, |input| {
                input.pattern.chars().count()
            }),
            Limit::new("the pattern has at most {} stars", MAX_STARS, Letters::stars),
        ]
    }

    fn work(input: &Letters, _: usize) -> usize {
        // Every word is made, and then every way to share it among the stars is tried.
        let (letters, stars) = (input.letters.chars().count(), input.loose_stars());
        work::orders(letters) * (3 + input.stars() + work::choices(letters + stars, stars) / 8)
    }

    /// A star comes only at the end, where few letters are left, so the simplest pruning is enough.
    fn scale(dice: &mut Dice) -> Vec<Letters> {
        let shapes = [
            (SCALE_LETTERS - 1, 1, ""),
            (SCALE_LETTERS - 3, 2, ""),
            (SCALE_LETTERS - 4, 1, "*"),
            (SCALE_LETTERS, 3, ""),
        ];
        shapes.map(|(length, blanks, end)| pinned(length, blanks, end, dice)).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Letters> {
        Some(repetitive(dice))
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

    fn library(hunt: &Hunt, budget: &Budget) -> anyhow::Result<Vec<String>> {
        let (board, list) = (hunt.library(), WordList::new(&hunt.dictionary));
        let (mut search, mut words) = (board.all(&list), Vec::new());
        while let Some(found) = search.next_within(budget)? {
            words.push(found.word);
        }
        Ok(words)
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

    fn limits() -> Vec<Limit<Hunt>> {
        let longest = |hunt: &Hunt| {
            hunt.dictionary.iter().map(|word| word.chars().count()).max().unwrap_or(0)
        };
        vec![
            Limit::new("the board has at most {} cells", MAX_CELLS, Hunt::cells),
            Limit::new("the dictionary has at most {} words", MAX_WORDS, |hunt| {
                hunt.dictionary.len()
            }),
            Limit::new("a word has at most {} characters", MAX_LENGTH, longest),
        ]
    }

    fn work(hunt: &Hunt, _: usize) -> usize {
        // Each cell about triples the trails, unless the board is one line.
        let is_a_line = hunt.board.len() == 1 || hunt.board.len() == hunt.cells();
        let trails = if is_a_line { 0 } else { 3usize.pow(hunt.cells() as u32) };
        work::filtering(2 * trails) + 8 * hunt.cells() * hunt.dictionary.len()
    }

    fn scale(dice: &mut Dice) -> Vec<Hunt> {
        let shapes = [(5, 5), (4, SCALE_SIDE), (SCALE_SIDE, SCALE_SIDE)];
        shapes.map(|shape| planted(shape, ALPHABET, 80, dice)).into()
    }

    fn beyond(dice: &mut Dice) -> Option<Hunt> {
        Some(planted((dice.size(2..=SCALE_SIDE), dice.size(3..=SCALE_SIDE)), "abcdefé", 6, dice))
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
