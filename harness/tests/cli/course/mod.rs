//! The learner's course, driven through the program in a workspace of each test's own.

mod commands;
mod safety;
mod version_1;
mod watching;

use std::fs;

use serde_json::{Value, json};

use crate::room::*;

const FILE: &str = "n-queens/src/lib.rs";
const PROGRESS: &str = ".backtrack/progress.json";

/// The model answer for the queens, except that `count` starts with `statement`.
fn count_starting_with(statement: &str) -> String {
    let (before, after) = RIGHT.split_once("-> u64 {").expect("`count` returns a u64");
    format!("{before}-> u64 {{ {statement} {after}")
}

fn miscounting() -> String {
    count_starting_with("if n == 4 && blocked.len() == 2 { return 99; }")
}

impl Room {
    /// The entry for an exercise in `list`.
    fn listed(&self, name: &str) -> Value {
        let list: Value = serde_json::from_str(&self.run("list --format json", 0)).unwrap();
        let mut entries = list["exercises"].as_array().unwrap().iter();
        entries.find(|entry| entry["name"] == name).unwrap().clone()
    }

    /// How many cases a check that must fail runs for its first task.
    fn cases_until_failure(&self, arguments: &str) -> usize {
        let check = &mut self.backtrack(&format!("check {arguments} --format json"));
        let ran = crate::support::run(check, "");
        assert_eq!(ran.status, Some(1));
        ran.tasks()[0].cases
    }

    #[track_caller]
    fn cargo_test(&self, exercise: &str, status: i32) -> String {
        let mut cargo = self.command(env!("CARGO"), "test --color=never");
        cargo.current_dir(self.path(exercise)).env("RUST_BACKTRACE", "1").run(status)
    }
}
