//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn matches() {
    verdicts::expect_pass("matches");
}

#[test]
fn bind() {
    verdicts::expect_pass("bind");
}
