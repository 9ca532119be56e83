//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::{Cell, GaveUp};
use backtrack_knights_tour::{Board, BoardError, reference};
use proptest::sample::Index;
use support::*;

/// Rows, columns, a start, and the squares that a random walk from it leaves out, give or take one.
fn boards() -> impl Strategy<Value = (usize, usize, Cell, Vec<Cell>)> {
    let walk = prop::collection::vec(any::<Index>(), 2..22);
    (1..=6usize, 3..=5usize, walk, any::<Option<Index>>()).prop_map(|(rows, cols, walk, freed)| {
        let mut left: Vec<_> = (0..rows * cols).map(|at| (at / cols, at % cols)).collect();
        let start = left.remove(walk[0].index(left.len()));
        let mut here = start;
        for turn in &walk[1..] {
            let jumps: Vec<_> = left.iter().copied().filter(|&to| is_jump(here, to)).collect();
            if !jumps.is_empty() {
                here = *turn.get(&jumps);
                left.retain(|&square| square != here);
            }
        }
        if let Some(freed) = freed.filter(|_| !left.is_empty()) {
            left.remove(freed.index(left.len()));
        }
        (rows, cols, start, left)
    })
}

fn is_jump(from: Cell, to: Cell) -> bool {
    from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2
}

fn check(board: &Board, model: Vec<Vec<Cell>>) {
    assert_eq!(sorted(board.all()), sorted(model.clone()));
    assert_eq!(board.count(&unlimited()), Ok(model.len() as u64));
    let first = board.first(&unlimited()).unwrap();
    assert_eq!(first.map(|tour| board.verify(&tour)), model.first().map(|_| Ok(())));
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_tours((rows, cols, start, blocked) in boards()) {
        let from = |start| reference::find_all(rows, cols, start, &blocked);
        let board = Board::new(rows, cols, &blocked)?;
        let squares = (0..rows * cols).map(|at| (at / cols, at % cols));
        check(&board, squares.filter(|square| !blocked.contains(square)).flat_map(from).collect());

        let (board, mut model) = (board.starting_at(start)?, from(start));
        check(&board, model.clone());
        prop_assert_eq!(reference::count(rows, cols, start, &blocked), model.len() as u64);
        prop_assert_eq!(reference::tour(rows, cols, start, &blocked), model.first().cloned());

        model.retain(|tour| is_jump(tour[tour.len() - 1], start) && tour[1] < tour[tour.len() - 1]);
        check(&board.closed(), model);
    }

    #[test]
    fn verify_accepts_exactly_the_tours(
        (rows, cols, start, blocked) in boards(), at: Index,
        edit in prop::collection::vec((0..7usize, 0..6usize), 0..3),
    ) {
        let board = Board::new(rows, cols, &blocked)?.starting_at(start)?;
        let tours = reference::find_all(rows, cols, start, &blocked);
        for mut tour in tours.clone() {
            prop_assert_eq!(board.verify(&tour), Ok(()));
            let at = at.index(tour.len());
            tour.splice(at..=at, edit.clone());
            prop_assert_eq!(board.verify(&tour).is_ok(), tours.contains(&tour));
        }
    }
}

#[test]
fn large_boards_get_a_tour_in_few_steps() {
    let boards = [
        board(200, 200),
        board(101, 77).starting_at((50, 30)).unwrap(),
        board(60, 61).starting_at((7, 9)).unwrap().closed(),
        board(3, 50).closed(),
        board(4, 40).starting_at((0, 17)).unwrap(),
        board(3, 61).starting_at((1, 39)).unwrap(),
    ];
    for board in boards {
        let tour = board.first(&nodes(20_000_000)).unwrap();
        assert_eq!(board.verify(&tour.unwrap()), Ok(()));
    }
}

#[test]
fn hopeless_large_boards_need_no_search() {
    let boards = [
        board(99, 99).closed(),
        board(99, 99).starting_at((0, 1)).unwrap(),
        board(4, 99).starting_at((1, 5)).unwrap(),
        board(99, 4).closed(),
        board(2, 99),
    ];
    for board in boards {
        assert_eq!(board.first(&nodes(0)), Ok(None));
        assert_eq!(board.count(&nodes(0)), Ok(0));
    }
}

#[test]
fn limits_are_kept() {
    assert_eq!(Board::new(usize::MAX, 0, &[]), Err(BoardError::TooLarge));
    assert_eq!(Board::new(1, 1, &[(0, 0)]), Err(BoardError::Empty));
    assert_eq!(board(8, 8).count(&nodes(10_000)), Err(GaveUp::Nodes));
}

fn board(rows: usize, cols: usize) -> Board {
    Board::new(rows, cols, &[]).unwrap()
}

fn check_counts(published: &[u64], board_number: impl Fn(usize) -> Board) {
    check_terms(1, published, |n| board_number(n).count(&unlimited()).unwrap());
}

#[test]
fn a165134_square_boards_from_any_start() {
    check_counts(&[1, 0, 0, 0, 1728, 6637920], |n| board(n, n));
}

#[test]
fn a165134_five_by_five_from_each_start() {
    let published = [
        304, 0, 56, 0, 304, 0, 56, 0, 56, 0, 56, 0, 64, 0, 56, 0, 56, 0, 56, 0, 304, 0, 56, 0, 304,
    ];
    for (at, count) in published.into_iter().enumerate() {
        let start = (at / 5, at % 5);
        assert_eq!(board(5, 5).starting_at(start).unwrap().count(&unlimited()), Ok(count));
        assert_eq!(reference::count(5, 5, start, &[]), count);
    }
}

#[test]
fn a001230_closed_on_square_boards() {
    check_counts(&[0, 0, 9862], |n| board(2 * n, 2 * n).closed());
}

#[test]
fn a070030_closed_on_three_rows() {
    check_counts(&[0, 0, 0, 0, 16, 176, 1536, 15424, 147728], |n| board(3, 2 * n).closed());
}

#[test]
fn a175855_closed_on_five_rows() {
    check_counts(&[0, 0, 8, 44202], |n| board(5, 2 * n).closed());
}

#[test]
fn a175881_closed_on_six_rows() {
    check_counts(&[0, 0, 0, 0, 8, 9862, 1067638], |n| board(6, n).closed());
}
