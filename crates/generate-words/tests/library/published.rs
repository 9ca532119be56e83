use backtrack_core::{Budget, Grid};
use backtrack_generate_words::{Board, Steps};

fn check(steps: Steps, published: &[u64]) {
    for (n, &count) in (1..).zip(published) {
        let board = Board::with_steps(Grid::from_fn(n, n, |_| 'a'), steps);
        assert_eq!(board.count_trails(&Budget::unlimited()), Ok(count), "n = {n}");
    }
}

#[test]
fn a236690_trails_with_diagonal_steps() {
    check(Steps::Eight, &[1, 64, 10305, 12029640]);
}

#[test]
fn a236753_trails_without_diagonal_steps() {
    check(Steps::Four, &[1, 28, 653, 28512, 3060417]);
}
