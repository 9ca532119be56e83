use backtrack_core::Budget;
use backtrack_knights_tour::{Board, reference};

fn board(rows: usize, cols: usize) -> Board {
    Board::new(rows, cols, &[]).unwrap()
}

fn check(published: &[u64], board_number: impl Fn(usize) -> Board) {
    for (n, &count) in (1..).zip(published) {
        assert_eq!(board_number(n).count(&Budget::unlimited()), Ok(count), "n = {n}");
    }
}

#[test]
fn a165134_square_boards_from_any_start() {
    check(&[1, 0, 0, 0, 1728, 6637920], |n| board(n, n));
}

#[test]
fn a165134_five_by_five_from_each_start() {
    let published = [
        304, 0, 56, 0, 304, 0, 56, 0, 56, 0, 56, 0, 64, 0, 56, 0, 56, 0, 56, 0, 304, 0, 56, 0, 304,
    ];
    for (at, count) in published.into_iter().enumerate() {
        let start = (at / 5, at % 5);
        assert_eq!(board(5, 5).starting_at(start).unwrap().count(&Budget::unlimited()), Ok(count));
        assert_eq!(reference::count(5, 5, start, &[]), count);
    }
}

#[test]
fn a001230_closed_on_square_boards() {
    check(&[0, 0, 9862], |n| board(2 * n, 2 * n).closed());
}

#[test]
fn a070030_closed_on_three_rows() {
    check(&[0, 0, 0, 0, 16, 176, 1536, 15424, 147728], |n| board(3, 2 * n).closed());
}

#[test]
fn a175855_closed_on_five_rows() {
    check(&[0, 0, 8, 44202], |n| board(5, 2 * n).closed());
}

#[test]
fn a175881_closed_on_six_rows() {
    check(&[0, 0, 0, 0, 8, 9862, 1067638], |n| board(6, n).closed());
}
