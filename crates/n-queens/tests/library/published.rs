use backtrack_core::Budget;
use backtrack_n_queens::{Board, reference};

#[test]
fn a000170_all_placements() {
    let published = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    for (n, count) in published.into_iter().enumerate() {
        assert_eq!(Board::new(n, &[]).unwrap().count(&Budget::unlimited()), Ok(count), "n = {n}");
        assert_eq!(reference::count(n, &[]), count, "n = {n}");
    }
}
