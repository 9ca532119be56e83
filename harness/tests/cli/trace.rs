//! Whose code `trace` draws, and what it refuses.

use std::fs;

use backtrack_harness::exercise;
use backtrack_harness::trace::{DEFAULT_LIMIT, NodeKind};
use backtrack_model::signature::Type;
use serde_json::Value;

use crate::support::{backtrack, run};

#[test]
fn the_models_trace_gives_way_to_the_learners_once_there_is_code() {
    let course = tempfile::tempdir().unwrap();
    let here = |arguments: &[&str]| run(backtrack(arguments).current_dir(&course), "");
    assert_eq!(here(&["init", "."]).status, Some(0));
    let before = here(&["trace", "n-queens"]);
    assert!(
        before.stdout.contains("queen on (0, 0)") && before.stderr.contains("the model's trace")
    );

    let own = "pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
        if n == 0 { 1 } else { count(n - 1, blocked) }
    }";
    fs::write(course.path().join("n-queens/src/lib.rs"), own).unwrap();
    let after = here(&["trace", "n-queens"]);
    assert!(after.stdout.contains("└ count(n = 0)  → 1"), "{}", after.stdout);
    assert_eq!(here(&["trace", "n-queens", "--model"]).stdout, before.stdout);
    assert_eq!(here(&["trace", "n-queens", "--task", "place"]).status, Some(1));
}

#[test]
fn a_refused_input_is_answered_with_an_example() {
    for input in ["4", r#"{"n":4}"#, r#"{"n":4,"blocked":[[9,9]]}"#] {
        let ran = run(&mut backtrack(&["trace", "n-queens", "--input", input]), "");
        assert_eq!(ran.status, Some(2));
        assert!(ran.stderr.contains(r#"--input '{"n":4,"blocked":[]}'"#), "{}", ran.stderr);
    }
}

#[test]
fn an_answer_past_the_limits_is_shown_without_asking_the_model() {
    let folder = tempfile::tempdir().unwrap();
    let own = "pub fn count(n: usize, _: &[(usize, usize)]) -> u64 { n as u64 - 13 }";
    fs::write(folder.path().join("a.rs"), own).unwrap();
    let mut trace = backtrack(&["trace", "n-queens", "--task", "count", "--file", "a.rs"]);
    let ran = run(trace.args(["--input", r#"{"n":20,"blocked":[]}"#]).current_dir(&folder), "");
    assert!(
        ran.stdout.contains("Your answer: 7") && !ran.stdout.contains("wrong"),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_drawing_never_replaces_code() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("a.rs");
    fs::write(&own, "// Mine").unwrap();
    let mut trace = backtrack(&["trace", "n-queens", "--file", "a.rs", "--out", "./a.rs"]);
    assert_eq!(run(trace.current_dir(&folder), "").status, Some(2));
    assert_eq!(fs::read_to_string(own).unwrap(), "// Mine");
}

#[test]
fn a_models_trace_agrees_with_its_answer() {
    for exercise in exercise::all() {
        for task in exercise.tasks() {
            let case = task.case(task.traced_example()).unwrap();
            let trace = exercise.trace(task, &case, DEFAULT_LIMIT);
            let Some(solved) = trace.nodes.iter().find(|node| node.kind == NodeKind::Solution)
            else {
                continue;
            };
            let answer = &task.solved(vec![case]).unwrap()[0].expected;
            let (answer, name) = (serde_json::from_str::<Value>(answer).unwrap(), &trace.title);
            match task.spec.signature.answer {
                Type::Bool | Type::Option(_) => {
                    let last = trace.exit_picture(&trace.nodes[0]);
                    assert_eq!(last, trace.exit_picture(solved), "{name}");
                }
                Type::List(_) => {
                    assert_eq!(trace.results.len(), answer.as_array().unwrap().len(), "{name}");
                }
                _ => assert_eq!(answer, trace.totals().solutions, "{name}"),
            }
        }
    }
}

#[test]
fn a_search_that_fails_ends_on_the_marks_that_it_made() {
    let exercise = exercise::find("dfs").unwrap();
    let task = exercise.task("find_cycle").unwrap();
    let case = task.case(r#"{"graph":[[1],[]],"directed":true}"#).unwrap();
    let trace = exercise.trace(task, &case, 9);
    let last = trace.exit_picture(&trace.nodes[0]).to_string();
    assert!(last.contains("~0~") && last.contains("~1~"), "{last}");
}
