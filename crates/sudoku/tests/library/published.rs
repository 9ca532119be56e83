use backtrack_core::Budget;
use backtrack_sudoku::{Sudoku, reference};

#[test]
fn a107739_completed_grids() {
    for (side, count) in [(0, 1), (1, 1), (4, 288)] {
        let empty = vec![vec![0; side]; side];
        assert_eq!(Sudoku::new(&empty).unwrap().count(&Budget::unlimited()), Ok(count));
        assert_eq!(reference::count(&empty, u64::MAX), count);
    }
}
