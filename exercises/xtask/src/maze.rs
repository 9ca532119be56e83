//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn path() {
    verdicts::expect_pass("path");
}

#[test]
fn shortest() {
    verdicts::expect_pass("shortest");
}

#[test]
fn all_paths() {
    verdicts::expect_pass("all_paths");
}
