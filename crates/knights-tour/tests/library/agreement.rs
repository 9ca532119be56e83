use backtrack_core::{Budget, Cell, GaveUp};
use backtrack_knights_tour::{Board, BoardError, reference};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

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

fn check(board: &Board, mut model: Vec<Vec<Cell>>) {
    let mut ours: Vec<_> = board.all().collect();
    ours.sort();
    model.sort();
    assert_eq!(ours, model);
    assert_eq!(board.count(&Budget::unlimited()), Ok(model.len() as u64));
    let first = board.first(&Budget::unlimited()).unwrap();
    assert_eq!(first.map(|tour| board.verify(&tour)), model.first().map(|_| Ok(())));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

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
    let board = |rows, cols| Board::new(rows, cols, &[]).unwrap();
    let boards = [
        board(200, 200),
        board(101, 77).starting_at((50, 30)).unwrap(),
        board(60, 61).starting_at((7, 9)).unwrap().closed(),
        board(3, 50).closed(),
        board(4, 40).starting_at((0, 17)).unwrap(),
        board(3, 61).starting_at((1, 39)).unwrap(),
    ];
    for board in boards {
        let tour = board.first(&Budget::unlimited().with_nodes(20_000_000)).unwrap();
        assert_eq!(board.verify(&tour.unwrap()), Ok(()));
    }
}

#[test]
fn hopeless_large_boards_need_no_search() {
    let boards = [
        Board::new(99, 99, &[]).unwrap().closed(),
        Board::new(99, 99, &[]).unwrap().starting_at((0, 1)).unwrap(),
        Board::new(4, 99, &[]).unwrap().starting_at((1, 5)).unwrap(),
        Board::new(99, 4, &[]).unwrap().closed(),
        Board::new(2, 99, &[]).unwrap(),
    ];
    for board in boards {
        assert_eq!(board.first(&Budget::unlimited().with_nodes(0)), Ok(None));
        assert_eq!(board.count(&Budget::unlimited().with_nodes(0)), Ok(0));
    }
}

#[test]
fn limits_are_kept() {
    assert_eq!(Board::new(usize::MAX, 0, &[]), Err(BoardError::TooLarge));
    assert_eq!(Board::new(1, 1, &[(0, 0)]), Err(BoardError::Empty));
    let budget = Budget::unlimited().with_nodes(10_000);
    assert_eq!(Board::new(8, 8, &[]).unwrap().count(&budget), Err(GaveUp::Nodes));
}
