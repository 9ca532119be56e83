//! The library against the model answer, and both against published values.

mod extras;
#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::Cell;
use backtrack_n_queens::{Board, reference};
use support::*;

fn boards() -> impl Strategy<Value = (usize, Vec<Cell>)> {
    (1..=8usize).prop_flat_map(|n| extras::squares(n, 2 * n - 1))
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_placements((n, blocked) in boards()) {
        let board = Board::new(n, &blocked)?;
        let model = sorted(reference::find_all(n, &blocked));
        prop_assert_eq!(&sorted(board.all()), &model);
        prop_assert_eq!(board.count(&unlimited())?, reference::count(n, &blocked));
        for first in [board.first(&unlimited())?, reference::place(n, &blocked)] {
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

fn board(n: usize) -> Board {
    Board::new(n, &[]).unwrap()
}

#[test]
fn a000170_all_placements() {
    let published = [
        1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
        95815104,
    ];
    check_terms(0, &published, |n| board(n).count(&unlimited()).unwrap());
    check_terms(0, &published[..12], |n| reference::count(n, &[]));
}

#[test]
fn a002562_placements_up_to_symmetry() {
    let published =
        [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939];
    check_terms(1, &published, |n| board(n).count_up_to_symmetry(&unlimited()).unwrap());
}

#[test]
fn a319284_placements_on_the_first_rows() {
    let published: [&[usize]; 7] = [
        &[1, 4, 6, 4, 2],
        &[1, 5, 12, 14, 12, 10],
        &[1, 6, 20, 36, 46, 40, 4],
        &[1, 7, 30, 76, 140, 164, 94, 40],
        &[1, 8, 42, 140, 344, 568, 550, 312, 92],
        &[1, 9, 56, 234, 732, 1614, 2292, 2038, 1066, 352],
        &[1, 10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724],
    ];
    for (n, profile) in (4..).zip(published) {
        let mut level = vec![board(n)];
        for (row, &count) in profile.iter().enumerate() {
            assert_eq!(level.len(), count, "n = {n}, {row} rows");
            let mut next = Vec::new();
            for board in level {
                let open = (0..n).map(|col| (row, col)).filter(|&square| !board.is_blocked(square));
                next.extend(open.map(|queen: Cell| board.clone().completing(&[queen]).unwrap()));
            }
            level = next;
        }
    }
}
