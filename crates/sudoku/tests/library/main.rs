//! The library against the model answer, and both against published values.

mod reading;
#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::GaveUp;
use backtrack_sudoku::{Batch, Classic, Sudoku, SudokuError, reference};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use support::*;

/// The solution of a few random givens, with some cells emptied and perhaps one overwritten.
fn puzzles(side: usize, kept: std::ops::Range<usize>) -> impl Strategy<Value = Sudoku> {
    let cells = side * side;
    let order = Just((0..cells).collect::<Vec<_>>()).prop_shuffle();
    let typo = prop::option::weighted(0.3, 1..=side as u8);
    (order.clone(), order, kept, typo).prop_map(move |(seeds, order, kept, typo)| {
        let mut digits = vec![0; cells];
        for digit in 1..side.min(7) {
            digits[seeds[digit]] = digit as u8;
        }
        let solution = Sudoku::from_digits(digits).unwrap().all().next();
        let mut digits = solution.map_or(vec![0; cells], |grid| grid.digits().to_vec());
        order[kept..].iter().for_each(|&cell| digits[cell] = 0);
        digits[order[0]] = typo.unwrap_or(digits[order[0]]);
        Sudoku::from_digits(digits).unwrap()
    })
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn both_find_the_same_solutions(
        puzzle in prop_oneof![puzzles(4, 0..17), puzzles(9, 29..82)],
        limit in 1..20u64,
    ) {
        let (rows, budget) = (puzzle.to_rows(), unlimited());
        let count = reference::count(&rows, u64::MAX);
        prop_assert_eq!(puzzle.count(&budget)?, count);
        prop_assert_eq!(puzzle.count_up_to(limit, &budget)?, reference::count(&rows, limit));
        prop_assert_eq!(puzzle.is_unique(&budget)?, count == 1);
        let all: std::collections::HashSet<_> = puzzle.all().map(|grid| grid.to_rows()).collect();
        prop_assert_eq!(all.len() as u64, count);
        prop_assert!(all.iter().all(|solution| puzzle.verify(solution).is_ok()));
        for first in [puzzle.first(&budget)?.map(|grid| grid.to_rows()), reference::solve(&rows)] {
            prop_assert!(first.map_or(count == 0, |solution| all.contains(&solution)));
        }
    }

    #[test]
    fn verify_accepts_exactly_the_solutions(
        puzzle in puzzles(4, 0..8), row in 0..4usize, col in 0..4usize, digit in 0..6u8,
    ) {
        let solutions: Vec<_> = puzzle.all().map(|grid| grid.to_rows()).collect();
        for grid in Sudoku::new(&[[0; 4]; 4])?.all().step_by(5) {
            let mut rows = grid.to_rows();
            prop_assert_eq!(puzzle.verify(&rows).is_ok(), solutions.contains(&rows));
            rows.swap(row, col);
            prop_assert_eq!(puzzle.verify(&rows).is_ok(), solutions.contains(&rows));
            rows[row][col] = digit;
            prop_assert_eq!(puzzle.verify(&rows).is_ok(), solutions.contains(&rows));
            rows[row].pop();
            prop_assert!(puzzle.verify(&rows).is_err());
        }
    }
}

#[test]
fn batches_agree_on_every_path() {
    let mut runner = TestRunner::new(config(1));
    let strategy = prop::collection::vec(puzzles(9, 20..45), 700);
    let puzzles = strategy.new_tree(&mut runner).unwrap().current();
    let grids: Vec<Classic> = puzzles.iter().map(|p| *p.digits().as_array().unwrap()).collect();
    let counts: Vec<u64> = puzzles.iter().map(|p| p.all().take(30).count() as u64).collect();
    for (puzzle, &count) in puzzles.iter().zip(&counts).step_by(7) {
        assert_eq!(reference::count(&puzzle.to_rows(), 30), count, "{puzzle}");
    }
    let batch = Batch::new(&grids).unwrap();
    for (batch, limit) in
        [0, 1, 2, 30].into_iter().flat_map(|n| [(batch, n), (batch.portable(), n)])
    {
        let outcomes = batch.solve(limit, &unlimited()).unwrap();
        for ((puzzle, &count), outcome) in puzzles.iter().zip(&counts).zip(outcomes) {
            assert_eq!(outcome.count(), count.min(limit), "{puzzle}");
            if let Some(solution) = outcome.solution() {
                assert_eq!(puzzle.verify(solution.as_chunks::<9>().0), Ok(()), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_16x16_puzzle_is_solved() {
    let empty = Sudoku::new(&[[0; 16]; 16]).unwrap();
    let mut digits = empty.all().next().unwrap().digits().to_vec();
    (0..256).filter(|cell| cell % 7 < 4).for_each(|cell| digits[cell] = 0);
    let puzzle = Sudoku::from_digits(digits).unwrap();
    let solution = puzzle.first(&unlimited()).unwrap().unwrap();
    assert_eq!(puzzle.verify(&solution.to_rows()), Ok(()));
}

#[test]
fn endless_counts_obey_the_budget() {
    for side in [9, 16] {
        let empty = Sudoku::from_digits(vec![0; side * side]).unwrap();
        assert_eq!(empty.count(&nodes(5000)), Err(GaveUp::Nodes));
    }
}

#[test]
fn bad_grids_are_refused() {
    assert_eq!(Sudoku::new(&[[0; 6]; 6]), Err(SudokuError::Shape));
    assert_eq!(Sudoku::new(&[[0; 8]; 2]), Err(SudokuError::Shape));
    assert_eq!(Sudoku::new(&[[0; 36]; 36]), Err(SudokuError::Shape));
    assert_eq!(Sudoku::new(&[[5; 4]; 4]), Err(SudokuError::Digit { digit: 5, side: 4 }));
    assert_eq!(Batch::new(&[[10; 81]]).unwrap_err(), SudokuError::Digit { digit: 10, side: 9 });
}

#[test]
fn a107739_completed_grids() {
    for (side, count) in [(0, 1), (1, 1), (4, 288)] {
        let empty = vec![vec![0; side]; side];
        assert_eq!(Sudoku::new(&empty).unwrap().count(&unlimited()), Ok(count));
        assert_eq!(reference::count(&empty, u64::MAX), count);
    }
}
