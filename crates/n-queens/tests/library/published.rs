use backtrack_core::{Budget, Cell};
use backtrack_n_queens::{Board, reference};

fn board(n: usize) -> Board {
    Board::new(n, &[]).unwrap()
}

#[test]
fn a000170_all_placements() {
    let published = [
        1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
        95815104,
    ];
    for (n, count) in published.into_iter().enumerate() {
        assert_eq!(board(n).count(&Budget::unlimited()), Ok(count), "n = {n}");
        assert!(n > 11 || reference::count(n, &[]) == count, "n = {n}");
    }
}

#[test]
fn a002562_placements_up_to_symmetry() {
    let published =
        [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939];
    for (n, count) in (1..).zip(published) {
        assert_eq!(board(n).count_up_to_symmetry(&Budget::unlimited()), Ok(count), "n = {n}");
    }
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
