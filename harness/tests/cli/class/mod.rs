//! `backtrack grade`, run as an instructor runs it.
#![cfg(target_os = "linux")]

mod blame;
mod chaos;
mod confinement;
mod intake;
mod outputs;
mod replay;
mod reruns;
mod runs;
mod toolchains;
mod totals;
mod version_1;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use backtrack_harness::exercise::{self, BUILT_IN};
use backtrack_harness::report::Verdict::*;
use backtrack_harness::report::{Report, SubmissionReport, Tier, Verdict};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::room::*;
use crate::support::{factorial_after, starter};

/// Quick to grade, and wrong on the first case of each task.
const WRONG: &str =
    "def place(n, blocked): return 7\nfind_all = place\ndef count(n, blocked): return 7\n";
/// Earns all of hanoi's points, and its bonus.
const HANOI: &str = include_str!("version-1/class/python/hanoi.py");
/// Wrong for any disk at all.
const NO_MOVES: &str = "def moves(disks, source, destination): return []";
const FACTORIAL: &str = include_str!("../../../../crates/factorial/solvers/textbook.py");
/// Settings that include the `scale` tier.
const WITH_SCALE: (&str, &str) = ("backtrack.toml", "");

/// Earns all of hanoi's points, and misses its bonus on the first case, which the seed chooses.
fn hanoi_without_bonus() -> String {
    HANOI.replace("    half, spare =", "    assert disks < 40\n    half, spare =")
}

impl Room {
    fn feedback(&self, name: &str) -> String {
        self.read(&format!("results/feedback/{name}.txt"))
    }

    /// What the first command with this `label` in `feedback` prints. It must exit with `status`.
    #[track_caller]
    fn paste(&self, feedback: &str, label: &str, status: i32) -> String {
        let command = feedback.lines().find_map(|line| line.trim().strip_prefix(label));
        self.command("sh", "-c").arg(command.expect(feedback)).run(status)
    }

    /// Every file in a folder of results, but for what is hidden or earlier.
    fn outputs(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let mut found = files(&self.path(folder));
        found.retain(|path, _| !path.starts_with(".resume") && !path.starts_with("earlier"));
        assert!(!found.is_empty(), "{folder} is empty");
        found.into_iter().collect()
    }
}

#[track_caller]
fn learner<'a>(report: &'a Report, name: &str) -> &'a SubmissionReport {
    let found = report.submissions.iter().find(|learner| learner.name == name);
    found.unwrap_or_else(|| panic!("no {name} among {:?}", names(report)))
}

fn names(report: &Report) -> Vec<&str> {
    report.submissions.iter().map(|learner| &*learner.name).collect()
}

/// Asserts that every required task of these learners got `verdict`.
#[track_caller]
fn assert_all(report: &Report, names: &[&str], verdict: Verdict) {
    for name in names {
        let mut tasks = Vec::from_iter(learner(report, name).tasks().map(|(_, task)| task));
        tasks.retain(|task| task.tier == Tier::Correct);
        let all_got_it = tasks.iter().all(|task| task.verdict == verdict);
        assert!(all_got_it && !tasks.is_empty(), "{name}: {tasks:#?}");
    }
}

/// A zip of these files. Contents that start with `->` make a symbolic link.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    for &(name, bytes) in files {
        if let Some(target) = bytes.strip_prefix(b"->") {
            zip.add_symlink(name, str::from_utf8(target).unwrap(), options).unwrap();
        } else {
            zip.start_file(name, options.compression_level(Some(1))).unwrap();
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}
