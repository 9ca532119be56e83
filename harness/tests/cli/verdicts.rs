//! Each way of going wrong gets its verdict, and costs only the task in which it happens.

use std::fs;

use backtrack_harness::report::Verdict::{self, *};
use backtrack_harness::report::{Failure, TaskReport};

use crate::support::{Ran, backtrack, problem_file, run};

/// Checks a file named `name` that holds `text`.
fn check(name: &str, text: &str, arguments: &[&str], environment: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let mut command = backtrack(&["check", "n-queens", "--seed", "1", "--file", name]);
    run(command.args(arguments).envs(environment.iter().copied()).current_dir(&folder), "")
}

fn tasks(name: &str, text: &str) -> Vec<TaskReport> {
    check(name, text, &["--format", "json"], &[]).tasks()
}

fn verdicts(name: &str, text: &str) -> Vec<Verdict> {
    tasks(name, text).iter().map(|task| task.verdict).collect()
}

fn textbook(file: &str) -> String {
    fs::read_to_string(problem_file("n-queens", "solvers").join(file)).unwrap()
}

/// The textbook solver, with `code` run at the start of `count`.
fn rust_with(code: &str) -> String {
    textbook("textbook.rs")
        .replace("find_all(n, blocked).len()", &format!("{code}; find_all(n, blocked).len()"))
}

fn python_with(code: &str) -> String {
    textbook("textbook.py").replace("return sum(", &format!("{code}\n    return sum("))
}

fn failure_of_count(name: &str, text: &str, verdict: Verdict) -> Failure {
    let mut tasks = tasks(name, text);
    let got: Vec<Verdict> = tasks.iter().map(|task| task.verdict).collect();
    assert_eq!(got, [Pass, Pass, verdict], "{text}\n{:?}", tasks[2].failure);
    tasks.remove(2).failure.unwrap()
}

#[test]
fn runaway_rust_gets_the_right_verdict() {
    let fake = r#"println!("{{\"id\":0,\"answer\":10}}\n✓ count pass"); if n < 99 { return 7 }"#;
    for (code, verdict) in [
        ("while n < 99 { std::hint::spin_loop() }", TimeLimit),
        ("std::thread::sleep(std::time::Duration::from_secs(60))", TimeLimit),
        ("if n < 99 { return 1 + count(n, blocked) }", StackOverflow),
        ("assert!(n < 5)", Crash),
        ("std::hint::black_box(vec![1u8; 2 << 30])", MemoryLimit),
        (r#"for _ in 0..1_000_000 { println!("{:1000}", n) }"#, OutputLimit),
        ("if n < 99 { std::process::exit(0) }", Crash),
        ("if n < 99 { std::process::abort() }", Crash),
        ("if n < 99 { todo!() }", NotImplemented),
        (fake, WrongAnswer),
    ] {
        failure_of_count("a.rs", &rust_with(code), verdict);
    }
}

#[test]
fn runaway_python_gets_the_right_verdict() {
    for (code, verdict) in [
        ("count(n, blocked)", StackOverflow),
        ("hog = b'x' * (2 << 30)", MemoryLimit),
        ("for _ in range(100_000): print('x' * 10_000)", OutputLimit),
        ("import sys; sys.exit(0)", Crash),
        ("import os; os._exit(0)", Crash),
        ("input()", Crash),
        ("raise NotImplementedError", NotImplemented),
        ("return 'ten'", WrongAnswer),
        ("return object()", WrongAnswer),
        ("return float('nan')", WrongAnswer),
    ] {
        let ran = check("a.py", &python_with(code), &["--task", "count", "--format", "json"], &[]);
        assert_eq!(ran.tasks()[0].verdict, verdict, "{code}");
    }
}

#[test]
fn a_wrong_or_absent_signature_costs_that_task_only() {
    let rust = textbook("textbook.rs");
    let narrow = rust.replace("-> u64", "-> u32").replace("as u64", "as u32");
    let reason = failure_of_count("a.rs", &narrow, CompileError).reason;
    assert!(
        reason.contains("pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64"),
        "{reason}"
    );
    assert_eq!(
        verdicts("a.rs", &narrow.replace("fn place", "fn put")),
        [Missing, Pass, CompileError]
    );

    let python = textbook("textbook.py")
        .replace("count(n, blocked)", "count(n)")
        .replace("def place(", "def put(");
    assert_eq!(verdicts("a.py", &python), [Missing, Pass, CompileError]);
}

#[test]
fn a_syntax_error_is_shown_in_the_compilers_words() {
    let tasks = tasks("a.rs", "pub fn count() {");
    assert!(tasks.iter().all(|task| task.verdict == CompileError));
    let reason = &tasks[0].failure.as_ref().unwrap().reason;
    assert!(reason.contains("a.rs:1:") && !reason.contains("backtrack"), "{reason}");
    assert_eq!(verdicts("a.py", "def count(:"), [CompileError; 3]);
}

#[test]
fn right_solvers_pass_however_they_are_written_or_saved() {
    let noisy = rust_with(
        r#"print!("{{\"id\":0,\"answer\":0}}"); eprintln!(); dbg!(n); std::io::stdin().lines().count()"#,
    );
    let program = textbook("textbook.rs").replace("pub fn", "fn")
        + "fn main() { panic!() }\n// no line break";
    let from_windows = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for text in [noisy, program, from_windows(textbook("independent.rs"))] {
        assert_eq!(verdicts("My Queens.RS", &text), [Pass; 3], "{text}");
    }
    assert_eq!(verdicts("json.py", &from_windows(textbook("textbook.py"))), [Pass; 3]);
}

#[test]
fn modules_are_found_and_crate_paths_hold() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("solution")).unwrap();
    fs::write(folder.path().join("lib.rs"), "mod solution; pub use crate::solution::rows::*;")
        .unwrap();
    fs::write(folder.path().join("solution/mod.rs"), "pub(crate) mod rows;").unwrap();
    fs::write(folder.path().join("solution/rows.rs"), textbook("textbook.rs")).unwrap();
    let ran = run(backtrack(&["check", "n-queens", "--file", "lib.rs"]).current_dir(&folder), "");
    assert_eq!(ran.status, Some(0), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn python_brings_the_helpers_and_packages_that_it_imports() {
    let folder = tempfile::tempdir().unwrap();
    let root = "import sys\nSIZE = 1\nsys.path.append('lib')\nfrom solution import place\n\
                from textbook import count\nfrom .search import *\nfind_all = rows.find_all";
    for (name, text) in [
        ("a.py", root),
        ("solution.py", "from a import SIZE\nfrom queue import place"),
        ("lib/textbook.py", &textbook("textbook.py")),
        ("search/__init__.py", "__all__ = ['rows']"),
        ("search/rows.py", "from .deeper.last import find_all"),
        ("search/deeper/last.py", &textbook("textbook.py")),
    ] {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let check =
        || run(backtrack(&["check", "n-queens", "--file", "a.py"]).current_dir(&folder), "");
    fs::write(folder.path().join("queue.py"), "\nfrom search import absent").unwrap();
    let broken = check().stdout;
    assert!(broken.contains("queue.py:2") && !broken.contains("scratch"), "{broken}");

    fs::write(folder.path().join("queue.py"), textbook("textbook.py")).unwrap();
    let ran = check();
    assert_eq!(ran.status, Some(0), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn state_kept_between_calls_is_named() {
    let code = "static CALLS: std::sync::Mutex<u8> = std::sync::Mutex::new(0);
                let mut calls = CALLS.lock().unwrap(); *calls += 1; if *calls > 1 { return 99 }";
    let diagnosis = failure_of_count("a.rs", &rust_with(code), WrongAnswer).diagnosis.unwrap();
    assert!(diagnosis.contains("State is being kept"), "{diagnosis}");
}

#[test]
fn a_failure_is_shrunk_and_shows_what_was_printed() {
    let code = r#"println!("\x1b[2J::error::{n} {blocked:?}"); if n > 5 && blocked.len() > 1 { return 99 }"#;
    let ran = check("a.rs", &rust_with(code), &["--task", "count"], &[]);
    let printed =
        ran.stdout.lines().find_map(|line| line.strip_prefix("  │ \\u{1b}[2J::error::6 "));
    assert_eq!(printed.map(|blocked| blocked.matches('(').count()), Some(2), "{}", ran.stdout);
}

#[test]
fn the_test_to_paste_fails_on_the_wrong_solver_and_passes_on_right_ones() {
    let wrong = textbook("textbook.rs").replace("self.mark(row, col, false);", "");
    let pasted: String =
        tasks("a.rs", &wrong).into_iter().filter_map(|task| task.failure?.test).collect();
    for (solver, summary) in
        [(wrong, "0 passed; 3 failed"), (textbook("independent.rs"), "3 passed; 0 failed")]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut rustc = std::process::Command::new("rustc");
        rustc.args(["--edition=2024", "--test", "-o", "pasted", "-"]).current_dir(&folder);
        assert_eq!(run(&mut rustc, &(solver + &pasted)).stderr, "");
        assert!(
            run(&mut std::process::Command::new(folder.path().join("pasted")), "")
                .stdout
                .contains(summary)
        );
    }
}

#[test]
fn a_missing_undo_is_explained_whatever_the_environment_says() {
    let wrong = textbook("textbook.rs").replace("self.mark(row, col, false);", "");
    let lenient = [("INSTA_FORCE_PASS", "1"), ("INSTA_UPDATE", "always"), ("PROPTEST_CASES", "0")];
    let ran = check("a.rs", &wrong, &["--task", "place"], &lenient);
    assert_eq!(ran.status, Some(1));
    insta::assert_snapshot!("missing_undo", ran.stdout);
}
