use backtrack_core::{Budget, GaveUp, Search};
use backtrack_subset_sum::{SubsetSum, TooLarge, reference};
use num_bigint::BigUint;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Small or large numbers, and a target that some of them reach or just miss.
fn puzzles() -> impl Strategy<Value = (Vec<i64>, i64)> {
    let sizes = prop_oneof![Just(-4..5i64), Just(0..40), Just(-(1 << 58)..1 << 58)];
    (sizes.prop_flat_map(|size| vec((size, any::<bool>()), 0..13)), 0..2i64).prop_map(
        |(items, miss)| {
            let planted: i64 = items.iter().filter(|item| item.1).map(|item| item.0).sum();
            (items.into_iter().map(|item| item.0).collect(), planted + miss)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_find_the_same_subsets((items, target) in puzzles()) {
        let puzzle = SubsetSum::new(&items, target)?;
        let count = reference::count(&items, target);
        let mut ours: Vec<_> = puzzle.all().collect();
        let mut plain: Vec<_> = Search::new(puzzle.problem()).collect();
        ours.sort();
        plain.sort();
        prop_assert_eq!(&ours, &plain);
        prop_assert_eq!(ours.len() as u64, count);
        prop_assert_eq!(puzzle.count(&Budget::unlimited())?, count.into());
        for first in [puzzle.first(&Budget::unlimited())?, reference::find(&items, target)] {
            prop_assert!(first.map_or(count == 0, |subset| puzzle.verify(&subset).is_ok()));
        }
    }

    #[test]
    fn verify_accepts_exactly_the_subsets(items in vec(-1..2, 0..4), mut positions in vec(0..4usize, 0..3)) {
        let puzzle = SubsetSum::new(&items, 0)?;
        let accepted = puzzle.verify(&positions).is_ok();
        positions.sort();
        prop_assert_eq!(accepted, puzzle.all().any(|subset| subset == positions));
    }
}

#[test]
fn counts_outgrow_any_machine_word() {
    for n in [126, 127, 128, 300] {
        let zeros = SubsetSum::new(&vec![0; n], 0).unwrap();
        assert_eq!(zeros.count(&Budget::unlimited()), Ok(BigUint::from(1u8) << n));
    }
}

#[test]
fn numbers_that_could_overflow_are_refused() {
    assert_eq!(SubsetSum::new(&[i64::MAX], 1), Err(TooLarge));
    assert_eq!(SubsetSum::new(&[i64::MIN], 0), Err(TooLarge));
    assert_eq!(SubsetSum::new(&[u64::MAX], 0), Err(TooLarge));
    assert_eq!(SubsetSum::new(&[i64::MAX], 0).unwrap().all().count(), 1);
}

#[test]
fn long_work_obeys_the_budget() {
    let items: Vec<i64> = (1..=60).map(|n: i64| n.pow(9)).collect();
    let puzzle = SubsetSum::new(&items, items.iter().sum::<i64>() / 2).unwrap();
    let budget = || Budget::unlimited().with_nodes(1000);
    assert_eq!(puzzle.first(&budget()), Err(GaveUp::Nodes));
    assert_eq!(puzzle.count(&budget()), Err(GaveUp::Nodes));
}
