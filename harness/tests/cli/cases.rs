//! Which inputs a solver is given: one of the user's own, and those made of its own literals.

use std::fs;

use backtrack_harness::report::Verdict;
use serde_json::json;

use crate::support::{Ran, backtrack, check_factorial, run};

/// Right, unless an item is the mark.
const MARKING: &str = "
from itertools import permutations
def find_all(items):
    return list(permutations(item for item in items if item != 48_271))
";

fn check(arguments: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), MARKING).unwrap();
    let mut check = backtrack(&["check", "permutations", "--task", "find_all", "--file", "a.py"]);
    run(check.args(arguments).current_dir(&folder), "")
}

#[test]
fn a_value_that_only_the_solver_knows_is_tried() {
    let task = check(&["--format", "json"]).tasks().remove(0);
    assert_eq!(task.verdict, Verdict::WrongAnswer);
    assert_eq!(task.failure.unwrap().input, json!({"items": [48271]}));
}

#[test]
fn one_input_is_graded_alone_and_shown_as_it_was_given() {
    let passed = check(&["--input", r#"{"items": [3, 1]}"#, "--format", "json"]);
    assert_eq!((passed.status, passed.tasks()[0].cases), (Some(0), 1));

    let failed = check(&["--input", r#"{"items":[3,48271]}"#]);
    assert_eq!(failed.status, Some(1));
    assert!(failed.stdout.contains("find_all([3, 48271])"), "{}", failed.stdout);
    assert!(failed.stdout.contains(r#"--file a.py --input '{"items":[3,48271]}' --task find_all"#));
}

#[test]
fn an_input_that_the_statement_does_not_allow_is_refused_with_its_rule() {
    for (input, rule) in [
        (r#"{"items":[1,2,3,4,5,6,7,8]}"#, "there are at most 7 items"),
        (r#"{"items":[4294967296]}"#, "expected i32"),
        (r#"{"numbers":[]}"#, "expected `items`"),
    ] {
        let ran = check(&["--input", input]);
        assert_eq!(ran.status, Some(2));
        assert!(ran.stderr.contains(rule), "{}", ran.stderr);
    }
}

#[test]
fn one_input_is_no_progress() {
    let course = tempfile::tempdir().unwrap();
    let here = |arguments: &[&str]| run(backtrack(arguments).current_dir(&course), "");
    here(&["init", "."]);
    let own = "pub fn factorial(_: u32) -> Option<u64> { Some(120) }";
    fs::write(course.path().join("factorial/src/lib.rs"), own).unwrap();
    let before = here(&["list", "--format", "json"]).stdout;
    let ran = here(&["check", "factorial", "--task", "factorial", "--input", r#"{"n":5}"#]);
    assert_eq!(ran.status, Some(0));
    assert_eq!(here(&["list", "--format", "json"]).stdout, before);
}

#[test]
fn an_integer_that_is_too_large_is_shown_exactly() {
    let task = check_factorial("a.py", "from math import factorial");
    let failure = task.failure.unwrap();
    assert_eq!(failure.got, "51090942171709440000");
    assert!(
        failure.reason.ends_with("fit in 64 bits. The right answer is None"),
        "{}",
        failure.reason
    );
}
