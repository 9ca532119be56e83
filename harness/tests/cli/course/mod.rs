//! The learner's course, driven through the program in a workspace of each test's own.

mod commands;
mod safety;
mod watching;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_backtrack");
const RIGHT: &str = backtrack_n_queens::REFERENCE_SOURCE;
const FILE: &str = "n-queens/src/lib.rs";

/// The model answer for the queens, except that `count` starts with `statement`.
fn count_starting_with(statement: &str) -> String {
    let (before, after) = RIGHT.split_once("-> u64 {").expect("`count` returns a u64");
    format!("{before}-> u64 {{ {statement} {after}")
}

fn miscounting() -> String {
    count_starting_with("if n == 4 && blocked.len() == 2 { return 99; }")
}

struct Course {
    root: PathBuf,
    _scratch: TempDir,
}

impl Course {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        assert_eq!(outcome(Command::new(PROGRAM).arg("init").current_dir(&scratch)).0, 0);
        Self { root: scratch.path().join("exercises"), _scratch: scratch }
    }

    /// `program` in the workspace, with our `backtrack` on the PATH.
    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let rest = env::var_os("PATH").unwrap();
        let ours = Path::new(PROGRAM).with_file_name("");
        let path = env::join_paths([ours].into_iter().chain(env::split_paths(&rest))).unwrap();
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.root).env("PATH", path);
        command.env_remove("CARGO_TARGET_DIR").env_remove("BACKTRACK_FROM_XTASK");
        command
            .env_remove("GITHUB_ACTIONS")
            .env_remove("GITHUB_STEP_SUMMARY")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs `backtrack`, expects this status, and returns all that it printed.
    #[track_caller]
    fn run(&self, arguments: &[&str], status: i32) -> String {
        let (got, printed) = outcome(&mut self.command(PROGRAM, arguments));
        assert_eq!(got, status, "{printed}");
        printed
    }

    /// The entry for the queens in `list`.
    fn listed(&self) -> Value {
        let list: Value =
            serde_json::from_str(&self.run(&["list", "--format", "json"], 0)).unwrap();
        let mut entries = list["exercises"].as_array().unwrap().iter();
        entries.find(|entry| entry["name"] == "n-queens").unwrap().clone()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.root.join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root.join(name)).unwrap()
    }
}

fn outcome(command: &mut Command) -> (i32, String) {
    let ran = crate::support::run(command, "");
    (ran.status.unwrap(), ran.stdout + &ran.stderr)
}

#[track_caller]
fn assert_says(printed: &str, words: &str) {
    assert!(printed.contains(words), "no {words:?} in:\n{printed}");
}
