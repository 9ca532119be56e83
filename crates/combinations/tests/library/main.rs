//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_combinations::{Combinations, reference};
use backtrack_core::GaveUp;
use proptest::collection::vec;
use support::*;

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_choices(mut items in vec(0..12, 0..15), k in 0..13usize, distinct: bool) {
        let (puzzle, model) = if distinct {
            let unsorted = reference::distinct(&items, k).len();
            let puzzle = Combinations::distinct(items.clone(), k);
            prop_assert_eq!(puzzle.all().count(), unsorted);
            items.sort();
            (puzzle, reference::distinct(&items, k))
        } else {
            (Combinations::new(items.clone(), k), reference::find_all(&items, k))
        };
        let mut visited = Vec::new();
        puzzle.visit(&unlimited(), keep(&mut visited))?;
        prop_assert_eq!(&visited, &model);
        prop_assert_eq!(puzzle.count(&unlimited())?, model.len().into());
        prop_assert_eq!(puzzle.all().collect::<Vec<_>>(), model);
    }

    #[test]
    fn verify_accepts_exactly_the_choices(items in vec(0..3, 0..5), k in 0..3usize, choice in vec(0..3, 0..3)) {
        let accepted = Combinations::new(items.clone(), k).verify(&choice).is_ok();
        prop_assert_eq!(accepted, reference::find_all(&sorted(items), k).contains(&sorted(choice)));
    }
}

#[test]
fn long_work_obeys_the_budget() {
    let twice = (0..2500).chain(0..2500);
    for puzzle in [Combinations::new(0..5000, 2500), Combinations::distinct(twice, 2500)] {
        assert_eq!(puzzle.visit(&nodes(1000), keep(&mut Vec::new())), Err(GaveUp::Nodes));
        assert_eq!(puzzle.count(&nodes(1000)), Err(GaveUp::Nodes));
    }
}

#[test]
fn a000984_half_of_the_items() {
    #[rustfmt::skip]
    let published: [u64; 21] = [
        1, 2, 6, 20, 70, 252, 924, 3432, 12870, 48620, 184756, 705432, 2704156, 10400600, 40116600,
        155117520, 601080390, 2333606220, 9075135300, 35345263800, 137846528820,
    ];
    for (n, count) in published.into_iter().enumerate() {
        let items: Vec<i32> = (0..).take(2 * n).collect();
        let puzzle = Combinations::new(&items, n);
        assert_eq!(puzzle.count(&unlimited()), Ok(count.into()), "n = {n}");
        if n <= 9 {
            assert_eq!(puzzle.all().count() as u64, count, "n = {n}");
            assert_eq!(reference::find_all(&items, n).len() as u64, count, "n = {n}");
        }
    }
}
