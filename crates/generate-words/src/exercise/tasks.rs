//! The two tasks, and how their answers are judged.

use backtrack_model::inputs::{SeededRng, work};
use backtrack_model::oracle::Oracle;
use backtrack_model::picture::Picture;
use backtrack_model::task::{Limit, Task, listed};

use super::board::{ALPHABET, Hunt, draw_trail, planted};
use super::rack::{Letters, pinned, repetitive};
use super::{
    MAX_CELLS, MAX_LENGTH, MAX_LETTERS, MAX_STARS, MAX_WORDS, SCALE_LETTERS, SCALE_SIDE, mistakes,
    trace,
};
use crate::{Violation, WordList, reference};

pub fn words() -> impl Oracle {
    Task::any_order(
        |input: &Letters| reference::words(&input.letters, &input.pattern),
        |input, word| input.rack().verify(word),
    )
    .with_limits(limits_of_words())
    .with_work(work_of_words)
    .with_scale(large_inputs_of_words)
    .with_beyond(|rng| Some(repetitive(rng)))
    .with_diagnosis(|input, expected, got| mistakes::behind_words(input, expected, got))
    .with_trace(trace::words)
    .with_library(|input, budget| listed(input.rack().all(), budget))
}

fn limits_of_words() -> Vec<Limit<Letters>> {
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

fn work_of_words(input: &Letters, _: usize) -> usize {
    // Every word is made, and then every way to share it among the stars is tried.
    let (letters, stars) = (input.letters.chars().count(), input.loose_stars());
    work::orders(letters) * (3 + input.stars() + work::choices(letters + stars, stars) / 8)
}

/// A star comes only at the end, where few letters are left, so the simplest pruning is enough.
fn large_inputs_of_words(rng: &mut SeededRng) -> Vec<Letters> {
    let shapes = [
        (SCALE_LETTERS - 1, 1, ""),
        (SCALE_LETTERS - 3, 2, ""),
        (SCALE_LETTERS - 4, 1, "*"),
        (SCALE_LETTERS, 3, ""),
    ];
    shapes.map(|(length, blanks, end)| pinned(length, blanks, end, rng)).into()
}

pub fn on_board() -> impl Oracle {
    Task::any_order(
        |hunt: &Hunt| reference::on_board(&hunt.rows(), &hunt.dictionary),
        |hunt, word| match hunt.dictionary.contains(word) {
            true => hunt.library().verify(word),
            false => Err(Violation::NotListed),
        },
    )
    .with_limits(limits_of_on_board())
    .with_work(work_of_on_board)
    .with_scale(large_inputs_of_on_board)
    .with_beyond(|rng| {
        Some(planted((rng.size(2..=SCALE_SIDE), rng.size(3..=SCALE_SIDE)), "abcdefé", 6, rng))
    })
    .with_diagnosis(|hunt, expected, got| mistakes::behind_hunt(hunt, expected, got))
    .with_drawing(|input, got| drawing_of_on_board(input, got))
    .with_trace(trace::on_board)
    .with_library(|hunt, budget| {
        let (board, list) = (hunt.library(), WordList::new(&hunt.dictionary));
        let (mut search, mut words) = (board.all(&list), Vec::new());
        while let Some(found) = search.next_within(budget)? {
            words.push(found.word);
        }
        Ok(words)
    })
}

fn limits_of_on_board() -> Vec<Limit<Hunt>> {
    let longest =
        |hunt: &Hunt| hunt.dictionary.iter().map(|word| word.chars().count()).max().unwrap_or(0);
    vec![
        Limit::new("the board has at most {} cells", MAX_CELLS, Hunt::cells),
        Limit::new("the dictionary has at most {} words", MAX_WORDS, |hunt| hunt.dictionary.len()),
        Limit::new("a word has at most {} characters", MAX_LENGTH, longest),
    ]
}

fn work_of_on_board(hunt: &Hunt, _: usize) -> usize {
    // Each cell about triples the trails, unless the board is one line.
    let is_a_line = hunt.board.len() == 1 || hunt.board.len() == hunt.cells();
    let trails = if is_a_line { 0 } else { 3usize.pow(hunt.cells() as u32) };
    work::filtering(2 * trails) + 8 * hunt.cells() * hunt.dictionary.len()
}

fn large_inputs_of_on_board(rng: &mut SeededRng) -> Vec<Hunt> {
    let shapes = [(5, 5), (4, SCALE_SIDE), (SCALE_SIDE, SCALE_SIDE)];
    shapes.map(|shape| planted(shape, ALPHABET, 80, rng)).into()
}

/// The board, with the trail of the least word that is missing.
fn drawing_of_on_board(hunt: &Hunt, got: &[String]) -> Option<Picture> {
    let missing = WordList::new(hunt.dictionary.iter().filter(|word| !got.contains(word)));
    let least = hunt.library().all(&missing).min_by(|a, b| a.word.cmp(&b.word));
    Some(draw_trail(&hunt.grid(), &least.map_or(Vec::new(), |found| found.cells), None))
}
