use backtrack_core::{Budget, Cell};
use backtrack_n_queens::{Board, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn boards() -> impl Strategy<Value = (usize, Vec<Cell>)> {
    (1..=8usize).prop_flat_map(|n| (Just(n), prop::collection::vec((0..n, 0..n), 0..2 * n)))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_find_the_same_placements((n, blocked) in boards()) {
        let board = Board::new(n, &blocked)?;
        let (mut ours, mut model) = (board.all().collect::<Vec<_>>(), reference::find_all(n, &blocked));
        ours.sort();
        model.sort();
        prop_assert_eq!(&ours, &model);
        prop_assert_eq!(board.count(&Budget::unlimited())?, reference::count(n, &blocked));
        for first in [board.first(&Budget::unlimited())?, reference::place(n, &blocked)] {
            prop_assert!(first.map_or(model.is_empty(), |placement| model.contains(&placement)));
        }
    }

    #[test]
    fn verify_accepts_exactly_the_solutions((n, blocked) in boards(), row: usize, col in 0..9usize) {
        let board = Board::new(n, &blocked)?;
        let solutions = reference::find_all(n, &blocked);
        for mut placement in reference::find_all(n, &[]) {
            prop_assert_eq!(board.verify(&placement).is_ok(), solutions.contains(&placement));
            placement[row % n] = col;
            prop_assert_eq!(board.verify(&placement).is_ok(), solutions.contains(&placement));
        }
    }
}
