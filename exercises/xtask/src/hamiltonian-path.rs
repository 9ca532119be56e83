//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn path() {
    verdicts::expect_pass("path");
}

#[test]
fn count() {
    verdicts::expect_pass("count");
}
