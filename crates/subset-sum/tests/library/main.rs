//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::{GaveUp, Search};
use backtrack_subset_sum::{SubsetSum, TooLarge, reference};
use num_bigint::BigUint;
use proptest::collection::vec;
use support::*;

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
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_subsets((items, target) in puzzles()) {
        let puzzle = SubsetSum::new(&items, target)?;
        let count = reference::count(&items, target);
        let ours = sorted(puzzle.all());
        prop_assert_eq!(&ours, &sorted(Search::new(puzzle.problem())));
        prop_assert_eq!(ours.len() as u64, count);
        prop_assert_eq!(puzzle.count(&unlimited())?, count.into());
        for first in [puzzle.first(&unlimited())?, reference::find(&items, target)] {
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
        assert_eq!(zeros.count(&unlimited()), Ok(BigUint::from(1u8) << n));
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
    assert_eq!(puzzle.first(&nodes(1000)), Err(GaveUp::Nodes));
    assert_eq!(puzzle.count(&nodes(1000)), Err(GaveUp::Nodes));
}

/// Checks the number of subsets of `items(n)` that add up to `target(n)`, for n = 0, 1, 2 and so on.
fn check(published: &[u64], items: impl Fn(i64) -> Vec<i64>, target: impl Fn(i64) -> i64) {
    for (n, &count) in (0..).zip(published) {
        let puzzle = SubsetSum::new(&items(n), target(n)).unwrap();
        assert_eq!(puzzle.count(&unlimited()), Ok(count.into()), "n = {n}");
        assert_eq!(reference::count(&items(n), target(n)), count, "n = {n}");
        if n <= 22 {
            assert_eq!(puzzle.all().count() as u64, count, "n = {n}");
        }
    }
}

#[test]
fn a025591_the_middle_sum() {
    let published = [
        1, 1, 1, 2, 2, 3, 5, 8, 14, 23, 40, 70, 124, 221, 397, 722, 1314, 2410, 4441, 8220, 15272,
        28460, 53222, 99820, 187692, 353743, 668273, 1265204, 2399784, 4559828, 8679280, 16547220,
        31592878, 60400688, 115633260, 221653776, 425363952, 817175698,
    ];
    check(&published, |n| (1..=n).collect(), |n| n * (n + 1) / 4);
}

#[test]
fn a063865_two_equal_halves() {
    let published = [
        1, 0, 0, 2, 2, 0, 0, 8, 14, 0, 0, 70, 124, 0, 0, 722, 1314, 0, 0, 8220, 15272, 0, 0, 99820,
        187692, 0, 0, 1265204, 2399784, 0, 0, 16547220, 31592878,
    ];
    // Doubled, so that half of the total is always a whole number.
    check(&published, |n| (1..=n).map(|item| 2 * item).collect(), |n| n * (n + 1) / 2);
}
