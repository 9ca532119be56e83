//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn moves() {
    verdicts::expect_pass("moves");
}

#[test]
fn move_at() {
    verdicts::expect_pass("move_at");
}
