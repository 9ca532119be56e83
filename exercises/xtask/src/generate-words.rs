//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn words() {
    verdicts::expect_pass("words");
}

#[test]
fn on_board() {
    verdicts::expect_pass("on_board");
}
