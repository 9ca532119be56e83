//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn factorial() {
    verdicts::expect_pass("factorial");
}

#[test]
fn digits() {
    verdicts::expect_pass("digits");
}
