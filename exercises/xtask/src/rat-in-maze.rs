//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn route() {
    verdicts::expect_pass("route");
}

#[test]
fn count() {
    verdicts::expect_pass("count");
}
