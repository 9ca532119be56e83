//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn find() {
    verdicts::expect_pass("find");
}

#[test]
fn count() {
    verdicts::expect_pass("count");
}
