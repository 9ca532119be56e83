//! The grader: whole exercises, and cases a second.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::row::stdout_of;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    table.row("Grading, all 17 model answers, one `check` after another", None, |row| {
        let Some(backtrack) = row.backtrack() else { return };
        let crates =
            fs::read_dir(checkout().join("crates")).unwrap().map(|entry| entry.unwrap().path());
        let problems: Vec<PathBuf> = crates.filter(|folder| !folder.ends_with("core")).collect();
        row.ours(|| {
            problems.iter().map(|folder| check_model(backtrack, folder)).sum::<usize>() > 0
        });
    });

    // Our time includes compiling the solver and making the cases. That of `oj` includes neither.
    table.row("Grading, a case, confined", 100.0, |row| {
        let Some(backtrack) = row.backtrack() else { return };
        let folder = checkout().join("crates/tic-tac-toe");
        let cases = check_model(backtrack, &folder);
        row.per(cases);
        row.ours(|| check_model(backtrack, &folder));
        row.outside_peer("oj", &[&cases.to_string()]);
    });
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Checks the model answer in a problem's crate, and returns the number of cases that it passed.
/// A report has no comparison of calls, so only the grading is timed.
fn check_model(backtrack: &Path, folder: &Path) -> usize {
    let mut check = Command::new(backtrack);
    check
        .arg("check")
        .arg(folder.file_name().unwrap())
        .args(["--seed", "1", "--format", "json", "--file"]);
    let said = stdout_of(check.arg(folder.join("src/reference.rs")));
    let counts = said.lines().filter_map(|line| line.trim().strip_prefix("\"cases\": "));
    counts.map(|count| count.trim_end_matches(',').parse::<usize>().expect("it is a count")).sum()
}
