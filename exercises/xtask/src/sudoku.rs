//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn solve() {
    verdicts::expect_pass("solve");
}

#[test]
fn count() {
    verdicts::expect_pass("count");
}
