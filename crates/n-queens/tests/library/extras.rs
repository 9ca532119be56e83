//! The counting kernel on every path, symmetry, given queens and huge boards.

use std::collections::BTreeSet;

use backtrack_core::{Cell, GaveUp};
use backtrack_n_queens::{Board, BoardError, Lanes, construct, reference, verify_unblocked};

use crate::support::*;

pub fn squares(n: usize, most: usize) -> impl Strategy<Value = (usize, Vec<Cell>)> {
    (Just(n), prop::collection::vec((0..n, 0..n), 0..=most))
}

/// The squares under symmetry number `symmetry` of the eight.
fn image(n: usize, symmetry: u8, squares: &BTreeSet<Cell>) -> BTreeSet<Cell> {
    let reverse = |at: usize, bit: u8| if symmetry & bit == 0 { at } else { n - 1 - at };
    let transposed = squares.iter().map(|&(r, c)| if symmetry & 4 == 0 { (r, c) } else { (c, r) });
    transposed.map(|(row, col)| (reverse(row, 1), reverse(col, 2))).collect()
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn every_path_counts_like_the_model((n, blocked) in (4..=11usize).prop_flat_map(|n| squares(n, 3 * n))) {
        let model = reference::count(n, &blocked);
        for lanes in [Lanes::PORTABLE, Lanes::detect()] {
            prop_assert_eq!(Board::new(n, &blocked)?.count_on(lanes, &unlimited())?, model);
        }
    }

    #[test]
    fn symmetric_placements_count_once(
        (n, seeds) in (2..=8usize).prop_flat_map(|n| squares(n, 2)), made_symmetric in 0..8u8,
    ) {
        let mut blocked: BTreeSet<_> = seeds.into_iter().collect();
        for _ in 0..3 {
            blocked.extend(image(n, made_symmetric, &blocked));
        }
        let least_image = |placement: Vec<usize>| {
            let queens = placement.into_iter().enumerate().collect();
            let kept = (0..8).filter(|&symmetry| image(n, symmetry, &blocked) == blocked);
            kept.map(|symmetry| image(n, symmetry, &queens)).min()
        };
        let list = Vec::from_iter(blocked.clone());
        let classes: BTreeSet<_> = reference::find_all(n, &list).into_iter().map(least_image).collect();
        let count = Board::new(n, &list)?.count_up_to_symmetry(&unlimited())?;
        prop_assert_eq!(count, classes.len() as u64);
    }

    #[test]
    fn completions_are_the_placements_that_hold_the_queens(
        (n, queens) in (1..=8usize).prop_flat_map(|n| squares(n, 3)),
    ) {
        let mut model = reference::find_all(n, &[]);
        model.retain(|placement| queens.iter().all(|&(row, col)| placement[row] == col));
        let board = Board::new(n, &[])?.completing(&queens)?;
        prop_assert_eq!(board.count(&unlimited())?, model.len() as u64);
        prop_assert_eq!(BTreeSet::from_iter(board.all()), BTreeSet::from_iter(model));
    }
}

#[test]
fn the_portable_path_fills_several_blocks() {
    let board = Board::new(14, &[(3, 4)]).unwrap();
    let count = |lanes| board.count_on(lanes, &unlimited()).unwrap();
    let with_that_queen = Board::new(14, &[]).unwrap().completing(&[(3, 4)]).unwrap().all().count();
    let others = 365596 - with_that_queen as u64;
    assert_eq!([Lanes::PORTABLE, Lanes::detect()].map(count), [others; 2]);
}

/// From 18 rows on, the kernel needs more tables. Rows with one open square keep that quick.
#[test]
fn wide_boards_count_like_the_engine() {
    for n in [18, 20] {
        let placement = construct(n).unwrap();
        let squares = (0..n * n).map(|at| (at / n, at % n));
        let open = |(row, col): Cell| placement[row] == col || row % 5 > 1;
        let blocked: Vec<_> = squares.filter(|&square| !open(square)).collect();
        let board = Board::new(n, &blocked).unwrap();
        assert_eq!(board.count(&unlimited()), Ok(board.all().count() as u64), "n = {n}");
    }
}

#[test]
fn a_placement_is_constructed_whenever_there_is_one() {
    for n in (0..400).chain([1_000_000, 1_000_004, 1_000_005]) {
        let checked = construct(n).map(|placement| (placement.len(), verify_unblocked(&placement)));
        assert_eq!(checked, (n != 2 && n != 3).then_some((n, Ok(()))));
    }
}

#[test]
fn limits_are_kept() {
    let board = Board::new(18, &[]).unwrap();
    assert_eq!(board.count(&nodes(1000)), Err(GaveUp::Nodes));
    assert_eq!(board.completing(&[(0, 18)]), Err(BoardError::OffBoard((0, 18))));
}
