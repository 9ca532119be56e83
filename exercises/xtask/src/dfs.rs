//! One test for each task. `backtrack` holds the cases and gives the verdicts.

mod program;
mod verdicts;

#[test]
fn preorder() {
    verdicts::expect_pass("preorder");
}

#[test]
fn components() {
    verdicts::expect_pass("components");
}

#[test]
fn find_cycle() {
    verdicts::expect_pass("find_cycle");
}
