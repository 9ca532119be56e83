//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn place() {
    verdicts::expect_pass("place");
}

#[test]
fn find_all() {
    verdicts::expect_pass("find_all");
}

#[test]
fn count() {
    verdicts::expect_pass("count");
}
