use backtrack_core::{Budget, Grid};
use backtrack_generate_words::{Board, Rack, RackError, WordList, reference};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// `a`, `!` and `á` share a bit in a word list.
const LETTERS: &str = "aab!á";

fn strings(
    alphabet: &str,
    lengths: std::ops::Range<usize>,
) -> impl Strategy<Value = String> + use<> {
    vec(select(Vec::from_iter(alphabet.chars())), lengths).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_spell_the_same_words(
        letters in strings(LETTERS, 0..7),
        pattern in strings("abá**??", 0..5),
        listed in btree_set(strings(LETTERS, 0..5), 0..40),
    ) {
        let rack = Rack::new(&letters, &pattern)?;
        let mut model = reference::words(&letters, &pattern);
        model.sort();
        prop_assert_eq!(&rack.all().collect::<Vec<_>>(), &model);
        prop_assert_eq!(rack.count(&Budget::unlimited())?, model.len() as u64);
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
        rows in (1..4usize).prop_flat_map(|cols| vec(strings(LETTERS, cols..cols + 1), 1..4)),
        listed in btree_set(strings(LETTERS, 1..7), 0..20),
    ) {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let (board, listed) = (Board::new(Grid::from_rows(rows.clone())?), Vec::from_iter(listed));
        let mut ours: Vec<_> = board.all(&WordList::new(&listed)).map(|found| found.word).collect();
        let mut model = reference::on_board(&rows, &listed);
        ours.sort();
        model.sort();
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
