//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::Grid;
use backtrack_generate_words::{Board, Rack, RackError, Steps, WordList, reference};
use proptest::collection::{btree_set, vec};
use support::*;

/// `a`, `!` and `á` share a bit in a word list.
const LETTERS: &str = "aab!á";

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn both_spell_the_same_words(
        letters in strings(LETTERS, 0..=6),
        pattern in strings("abá**??", 0..=4),
        listed in btree_set(strings(LETTERS, 0..=4), 0..40),
    ) {
        let rack = Rack::new(&letters, &pattern)?;
        let mut model = sorted(reference::words(&letters, &pattern));
        prop_assert_eq!(&rack.all().collect::<Vec<_>>(), &model);
        prop_assert_eq!(rack.count(&unlimited())?, model.len() as u64);
        for word in &listed {
            prop_assert_eq!(rack.verify(word).is_ok(), model.contains(word));
        }

        let list = WordList::new(&listed);
        let rack = rack.only(&list);
        for word in &model {
            prop_assert_eq!(rack.verify(word).is_ok(), listed.contains(word));
        }
        model.retain(|word| listed.contains(word));
        prop_assert_eq!(rack.all().collect::<Vec<_>>(), model);
    }

    #[test]
    fn both_trace_the_same_words(
        rows in (1..4usize).prop_flat_map(|cols| vec(strings(LETTERS, cols..=cols), 1..4)),
        listed in btree_set(strings(LETTERS, 1..=6), 0..20),
    ) {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let (board, listed) = (Board::new(Grid::from_rows(rows.clone())?), Vec::from_iter(listed));
        let ours = sorted(board.all(&WordList::new(&listed)).map(|found| found.word));
        let model = sorted(reference::on_board(&rows, &listed));
        prop_assert_eq!(&ours, &model);
        for word in &listed {
            prop_assert_eq!(board.verify(word).is_ok(), model.contains(word));
        }
    }
}

#[test]
fn racks_past_the_limits_are_refused() {
    assert_eq!(Rack::new("a?", "*").err(), Some(RackError::WildLetter));
    let letters: String = ('@'..).take(65).collect();
    assert_eq!(Rack::new(&letters, "*").err(), Some(RackError::TooManyLetters));
    assert_eq!(Rack::new("a", &"?".repeat(64)).err(), Some(RackError::PatternTooLong));
    let widest = Rack::new(&letters[1..], &format!("{}*", &letters[2..])).unwrap();
    assert_eq!(widest.all().count(), 2);
}

fn check(steps: Steps, published: &[u64]) {
    let board = |n| Board::with_steps(Grid::from_fn(n, n, |_| 'a'), steps);
    check_terms(1, published, |n| board(n).count_trails(&unlimited()).unwrap());
}

#[test]
fn a236690_trails_with_diagonal_steps() {
    check(Steps::Eight, &[1, 64, 10305, 12029640]);
}

#[test]
fn a236753_trails_without_diagonal_steps() {
    check(Steps::Four, &[1, 28, 653, 28512, 3060417]);
}
