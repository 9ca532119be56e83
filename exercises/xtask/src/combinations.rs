//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn find_all() {
    verdicts::expect_pass("find_all");
}

#[test]
fn distinct() {
    verdicts::expect_pass("distinct");
}
