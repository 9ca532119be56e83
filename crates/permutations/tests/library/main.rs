//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::GaveUp;
use backtrack_permutations::{Permutations, reference};
use proptest::collection::vec;
use support::*;

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_arrangements(items in vec(0..6, 0..7), distinct: bool) {
        let (puzzle, model) = if distinct {
            (Permutations::distinct(items.clone()), reference::distinct(&sorted(items)))
        } else {
            (Permutations::new(items.clone()), reference::find_all(&items))
        };
        let mut visited = Vec::new();
        puzzle.visit(&unlimited(), keep(&mut visited))?;
        prop_assert_eq!(&visited, &model);
        prop_assert_eq!(puzzle.count(&unlimited())?, model.len().into());
        prop_assert_eq!(puzzle.all().collect::<Vec<_>>(), model);
    }

    #[test]
    fn verify_accepts_exactly_the_arrangements(items in vec(0..3, 0..4), row in vec(0..3, 0..4)) {
        let valid = reference::find_all(&items).contains(&row);
        prop_assert_eq!(Permutations::new(items.clone()).verify(&row).is_ok(), valid);
        prop_assert_eq!(Permutations::distinct(items).verify(&row).is_ok(), valid);
    }
}

#[test]
fn long_work_obeys_the_budget() {
    let puzzle = Permutations::new(0..5000);
    assert_eq!(puzzle.visit(&nodes(1000), keep(&mut Vec::new())), Err(GaveUp::Nodes));
    assert_eq!(puzzle.count(&nodes(1000)), Err(GaveUp::Nodes));
}

#[test]
fn a000680_arrangements_of_pairs() {
    #[rustfmt::skip]
    let published: [u128; 13] = [
        1, 1, 6, 90, 2520, 113400, 7484400, 681080400, 81729648000, 12504636144000,
        2375880867360000, 548828480360160000, 151476660579404160000,
    ];
    for (n, count) in (0..).zip(published) {
        let items: Vec<i32> = (0..n).chain(0..n).collect();
        let puzzle = Permutations::distinct(&items);
        assert_eq!(puzzle.count(&unlimited()), Ok(count.into()), "n = {n}");
        if n <= 5 {
            assert_eq!(puzzle.all().count() as u128, count, "n = {n}");
            assert_eq!(reference::distinct(&items).len() as u128, count, "n = {n}");
        }
    }
}
