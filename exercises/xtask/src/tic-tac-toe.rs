//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn value() {
    verdicts::expect_pass("value");
}

#[test]
fn best_move() {
    verdicts::expect_pass("best_move");
}

#[test]
fn games() {
    verdicts::expect_pass("games");
}
