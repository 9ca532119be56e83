//! Running the program, and reading what it said.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use backtrack_harness::report::{Report, TaskReport};
use backtrack_harness::{Language, exercise};

/// What a finished command did.
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The program, with these arguments and without colours.
pub fn backtrack(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backtrack"));
    command
        .args(arguments)
        .env("NO_COLOR", "1")
        .env_remove("BACKTRACK_FROM_XTASK")
        .env_remove("GITHUB_ACTIONS");
    command.env_remove("GITHUB_STEP_SUMMARY");
    command
}

/// Runs `command` to its end, with `input` on its standard input.
pub fn run(command: &mut Command, input: &str) -> Ran {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The first task of factorial, for a file named `name` that holds `text`. It is quick to grade.
pub fn check_factorial(name: &str, text: &str) -> TaskReport {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    let mut check = backtrack(&["check", "factorial", "--task", "factorial", "--format", "json"]);
    run(check.args(["--seed", "1", "--file", name]).current_dir(&folder), "").tasks().remove(0)
}

/// A right factorial that first runs `code`, in the language of the file `name`.
pub fn factorial_after(name: &str, code: &str) -> String {
    let text = match name.ends_with(".rs") {
        true => {
            "pub fn factorial(n: u32) -> Option<u64> {\nCODE;\n(1..=n as u64).try_fold(1, u64::checked_mul) }\n"
        }
        false => {
            "import math, os, sys\ndef factorial(n):\n    CODE\n    return math.factorial(n) if n <= 20 else None\n"
        }
    };
    text.replace("CODE", code)
}

/// A file in the crate of one problem.
pub fn problem_file(problem: &str, path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(problem).join(path)
}

impl Ran {
    /// The tasks of a `check --format json`.
    pub fn tasks(&self) -> Vec<TaskReport> {
        let report: Report =
            serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}", self.stderr));
        report.submissions[0].exercises[0].tasks.clone()
    }
}

/// The code that a learner starts from.
pub fn starter(name: &str) -> String {
    Language::OF_COURSE.writing().starter(exercise::find(name).unwrap())
}
