//! When we cannot do the job, the status is 2 and the message says what to do.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{backtrack, problem_file, run};

fn assert_refused(command: &mut Command, advice: &str) {
    let ran = run(command, "");
    assert_eq!(ran.status, Some(2), "{}", ran.stdout);
    assert!(ran.stderr.contains(advice), "{}", ran.stderr);
}

#[test]
fn mistyped_names_and_paths_are_explained() {
    assert_refused(
        &mut backtrack(&["check", "n-qeens", "--cmd", "true"]),
        "Did you mean `n-queens`?",
    );
    assert_refused(
        &mut backtrack(&["check", "n-queens", "--cmd", "true", "--task", "all"]),
        "place, find_all, count",
    );
    assert_refused(
        &mut backtrack(&["check", "n-queens", "--file", "absent.rs"]),
        "cannot read absent.rs",
    );
    assert_refused(&mut backtrack(&["check", "n-queens", "--file", "queens.java"]), "--cmd");
    if cfg!(unix) {
        assert_refused(
            &mut backtrack(&["check", "n-queens", "--cmd", "./absent"]),
            "Check the command",
        );
    }
}

#[test]
fn a_missing_tool_is_named() {
    for (file, advice) in [("textbook.rs", "Install Rust"), ("textbook.py", "Install Python")] {
        let mut command = backtrack(&["check", "n-queens", "--file"]);
        assert_refused(
            command.arg(problem_file("n-queens", "solvers").join(file)).env("PATH", ""),
            advice,
        );
    }
}

#[test]
fn giving_up_is_not_the_same_as_no_solution() {
    assert_refused(
        &mut backtrack(&["solve", "n-queens", "30", "--count", "--timeout", "50ms"]),
        "gave up",
    );
    let ran = run(&mut backtrack(&["solve", "n-queens", "3"]), "");
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), "no solution\n"));
}

#[test]
fn a_closed_pipe_ends_a_listing_quietly() {
    let mut command = backtrack(&["solve", "n-queens", "24", "--all", "--timeout", "60"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}
