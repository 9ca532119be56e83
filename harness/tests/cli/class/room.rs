//! A temporary folder to grade in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use backtrack_harness::exercise::BUILT_IN;
use backtrack_harness::report::{Report, SubmissionReport, Tier, Verdict, output};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const BACKTRACK: &str = env!("CARGO_BIN_EXE_backtrack");
pub const RIGHT: &str = backtrack_n_queens::REFERENCE_SOURCE;
/// Quick to grade, and wrong on the first case of each task.
pub const WRONG: &str =
    "def place(n, blocked): return 7\nfind_all = place\ndef count(n, blocked): return 7\n";

/// Earns all of hanoi's points, and its bonus.
pub const HANOI: &str = include_str!("version-1/class/python/hanoi.py");

/// Earns all of hanoi's points, and misses its bonus on the first case, which the seed chooses.
pub fn hanoi_without_bonus() -> String {
    HANOI.replace("    half, spare =", "    assert disks < 40\n    half, spare =")
}

pub struct Room(tempfile::TempDir);

impl Room {
    /// An empty room, whose settings leave out the slow `scale` tier.
    pub fn new() -> Self {
        let room = Self(tempfile::tempdir().unwrap());
        room.write("backtrack.toml", "scale = false");
        fs::create_dir(room.path("tmp")).unwrap();
        room
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program` with these arguments, which are split at spaces, to be run in the room.
    pub fn command(&self, program: impl Into<PathBuf>, arguments: &str) -> Command {
        let mut command = Command::new(program.into());
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command
            .env("TMPDIR", self.path("tmp"))
            .env_remove("GITHUB_ACTIONS")
            .env_remove("GITHUB_STEP_SUMMARY");
        command
    }

    /// What `backtrack` prints. It must exit with `status`.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> String {
        printed(&mut self.command(BACKTRACK, arguments), status)
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn report(&self, folder: &str) -> Report {
        output::read(BUILT_IN, &self.path(folder)).unwrap()
    }
}

/// What `command` prints on both streams. It must exit with `status`.
#[track_caller]
pub fn printed(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
pub fn learner<'a>(report: &'a Report, name: &str) -> &'a SubmissionReport {
    let found = report.submissions.iter().find(|learner| learner.name == name);
    found.unwrap_or_else(|| panic!("no {name} among {:?}", names(report)))
}

pub fn names(report: &Report) -> Vec<&str> {
    report.submissions.iter().map(|learner| &*learner.name).collect()
}

/// Asserts that every required task of this learner got `verdict`.
#[track_caller]
pub fn assert_all(report: &Report, name: &str, verdict: Verdict) {
    for (_, task) in learner(report, name).tasks().filter(|(_, task)| task.tier == Tier::Correct) {
        assert_eq!(task.verdict, verdict, "{name}: {task:#?}");
    }
}

/// A zip of these files. Contents that start with `->` make a symbolic link.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for &(name, bytes) in files {
        if let Some(target) = bytes.strip_prefix(b"->") {
            zip.add_symlink(name, str::from_utf8(target).unwrap(), SimpleFileOptions::default())
                .unwrap();
        } else {
            zip.start_file(name, options).unwrap();
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}
