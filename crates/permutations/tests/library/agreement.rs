use std::ops::ControlFlow;

use backtrack_core::{Budget, GaveUp};
use backtrack_permutations::{Permutations, reference};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_find_the_same_arrangements(mut items in vec(0..6, 0..7), distinct: bool) {
        let (puzzle, model) = if distinct {
            let puzzle = Permutations::distinct(items.clone());
            items.sort();
            (puzzle, reference::distinct(&items))
        } else {
            (Permutations::new(items.clone()), reference::find_all(&items))
        };
        let mut visited = Vec::new();
        puzzle.visit(&Budget::unlimited(), |row| {
            visited.push(row.to_vec());
            ControlFlow::<()>::Continue(())
        })?;
        prop_assert_eq!(&visited, &model);
        prop_assert_eq!(puzzle.count(&Budget::unlimited())?, model.len().into());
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
    let (puzzle, budget) = (Permutations::new(0..5000), || Budget::unlimited().with_nodes(1000));
    assert_eq!(puzzle.visit(&budget(), |_| ControlFlow::<()>::Continue(())), Err(GaveUp::Nodes));
    assert_eq!(puzzle.count(&budget()), Err(GaveUp::Nodes));
}
