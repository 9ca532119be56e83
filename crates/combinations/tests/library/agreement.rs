use std::ops::ControlFlow;

use backtrack_combinations::{Combinations, reference};
use backtrack_core::{Budget, GaveUp};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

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
        puzzle.visit(&Budget::unlimited(), |choice| {
            visited.push(choice.to_vec());
            ControlFlow::<()>::Continue(())
        })?;
        prop_assert_eq!(&visited, &model);
        prop_assert_eq!(puzzle.count(&Budget::unlimited())?, model.len().into());
        prop_assert_eq!(puzzle.all().collect::<Vec<_>>(), model);
    }

    #[test]
    fn verify_accepts_exactly_the_choices(mut items in vec(0..3, 0..5), k in 0..3usize, mut choice in vec(0..3, 0..3)) {
        let accepted = Combinations::new(items.clone(), k).verify(&choice).is_ok();
        items.sort();
        choice.sort();
        prop_assert_eq!(accepted, reference::find_all(&items, k).contains(&choice));
    }
}

#[test]
fn long_work_obeys_the_budget() {
    let budget = || Budget::unlimited().with_nodes(1000);
    let twice = (0..2500).chain(0..2500);
    for puzzle in [Combinations::new(0..5000, 2500), Combinations::distinct(twice, 2500)] {
        let visited = puzzle.visit(&budget(), |_| ControlFlow::<()>::Continue(()));
        assert_eq!(visited, Err(GaveUp::Nodes));
        assert_eq!(puzzle.count(&budget()), Err(GaveUp::Nodes));
    }
}
