//! The wait between an edit and its verdict, beside rustlings on its exercise `if3` (four tests).

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::row::{Row, stdout_of};
use crate::table::Table;

/// The tasks of n-queens.
const TASKS: usize = 3;

pub fn rows(table: &mut Table) {
    table.row("Verdict after an edit, backtrack check", 2.0, |row| {
        let Some(mut ours) = Course::backtrack(row) else { return };
        row.ours(|| ours.edit_and_await_verdicts());
        rustlings_run(row);
    });
    table.row("Verdict after an edit, and then the count of calls", None, |row| {
        let Some(mut ours) = Course::backtrack(row) else { return };
        row.ours(|| ours.edit_and_run("backtrack", &["check", "n-queens"]));
        rustlings_run(row);
    });
    table.row("Verdict after an edit, cargo test", None, |row| {
        let Some(mut ours) = Course::backtrack(row) else { return };
        row.ours(|| ours.edit_and_run("cargo", &["test", "--package", "n-queens"]));
        rustlings_run(row);
    });
    table.row("Save to verdict, watching", 2.0, |row| {
        let Some(mut ours) = Course::backtrack(row) else { return };
        let mut watch = Watch::start(&mut ours, "backtrack watch n-queens", "n-queens passes");
        row.ours(|| watch.save(&mut ours));
        drop(watch);

        let Some(mut peer) = Course::rustlings(row) else { return };
        // This makes `if3` the current exercise.
        fs::write(&peer.file, "fails").expect("the exercise is writable");
        peer.command("rustlings").args(["run", "if3"]).output().expect("rustlings starts");
        let mut watch = Watch::start(&mut peer, "rustlings", "Exercise done");
        row.peer("rustlings, watching", || watch.save(&mut peer));
    });
}

fn rustlings_run(row: &mut Row) {
    if let Some(mut peer) = Course::rustlings(row) {
        row.peer("rustlings run", || peer.edit_and_run("rustlings", &["run", "if3"]));
    }
}

/// A new workspace with one exercise solved.
struct Course {
    /// The folder of the program, which goes on the PATH.
    programs: PathBuf,
    root: PathBuf,
    file: PathBuf,
    solution: String,
    edits: u32,
    scratch: TempDir,
}

impl Course {
    fn backtrack(row: &Row) -> Option<Self> {
        let mut course = Self::init(row.backtrack()?, "exercises", "n-queens/src/lib.rs");
        course.solution = backtrack_n_queens::REFERENCE_SOURCE.into();
        Some(course)
    }

    fn rustlings(row: &Row) -> Option<Self> {
        let mut course =
            Self::init(&row.outside("rustlings")?, "rustlings", "exercises/03_if/if3.rs");
        let starter = fs::read_to_string(&course.file).expect("rustlings has if3");
        course.solution = starter.replace("2.0", "2").replacen("\"Unknown\"", "4", 1);
        Some(course)
    }

    fn init(program: &Path, folder: &str, file: &str) -> Self {
        let program = std::path::absolute(program).expect("the program has a path");
        let scratch = tempfile::tempdir().expect("a temporary folder can be made");
        stdout_of(Command::new(&program).arg("init").current_dir(&scratch));
        let root = scratch.path().join(folder);
        let (programs, file) = (program.with_file_name(""), root.join(file));
        Self { programs, root, file, solution: String::new(), edits: 0, scratch }
    }

    /// Saves the solution with a new last line, so that nothing can answer from a cache.
    fn edit(&mut self) {
        self.edits += 1;
        let text = format!("{}// edit {}\n", self.solution, self.edits);
        fs::write(&self.file, text).expect("the exercise is writable");
    }

    fn edit_and_run(&mut self, program: &str, args: &[&str]) -> &'static str {
        self.edit();
        stdout_of(self.command(program).args(args));
        "pass"
    }

    /// `check` goes on to count calls, so it is ended once the last verdict has been printed.
    fn edit_and_await_verdicts(&mut self) -> &'static str {
        self.edit();
        let check =
            self.command("backtrack").args(["check", "n-queens"]).stdout(Stdio::piped()).spawn();
        let mut check = check.expect("backtrack starts");
        let lines = BufReader::new(check.stdout.take().expect("it is piped")).lines();
        let passes =
            lines.map_while(Result::ok).filter(|line| line.contains('✓')).take(TASKS).count();
        assert_eq!(passes, TASKS);
        check.kill().and_then(|()| check.wait()).expect("it is our child");
        "pass"
    }

    fn command(&self, program: &str) -> Command {
        let path = format!("{}:{}", self.programs.display(), env::var("PATH").unwrap_or_default());
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("PATH", path).env_remove("CARGO_TARGET_DIR");
        command.env("TMPDIR", self.scratch.path());
        command
    }
}

/// A watching program, on a terminal that util-linux's `script` provides.
struct Watch {
    script: Child,
    screen: BufReader<ChildStdout>,
    on_pass: &'static str,
}

impl Watch {
    fn start(course: &mut Course, line: &str, on_pass: &'static str) -> Self {
        course.edit();
        let mut command = course.command("script");
        command.args(["-qfc", &format!("stty cols 80 rows 24; exec {line}"), "/dev/null"]);
        let script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut script = script.expect("`script` is installed");
        let screen = BufReader::new(script.stdout.take().expect("it is piped"));
        let mut watch = Self { script, screen, on_pass };
        watch.await_pass();
        watch
    }

    fn save(&mut self, course: &mut Course) -> &'static str {
        course.edit();
        self.await_pass();
        "pass"
    }

    fn await_pass(&mut self) {
        let mut lines = (&mut self.screen).lines().map_while(Result::ok);
        assert!(lines.any(|line| line.contains(self.on_pass)), "the watch ended without a pass");
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // rustlings ignores keys for a moment after each verdict.
        while matches!(self.script.try_wait(), Ok(None)) {
            let _ = self.script.stdin.as_ref().map(|mut keys| keys.write_all(b"q"));
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }
}
