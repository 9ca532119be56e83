//! Every file of a new workspace.
//!
//! The manifests are made here because `cargo package` drops any folder that holds one.

use std::path::PathBuf;

use backtrack_grader::{Language, statement};
use backtrack_model::exercise::{Catalog, Exercise};

/// The line of a manifest that makes its folder a learner's workspace.
pub const MARK: &str = "[workspace.metadata.backtrack]";
/// What our commands and cargo leave behind.
const IGNORED: &str =
    "/.backtrack/\n/Cargo.lock\n/submission.zip\n/target/\nresults/\n*-trace.html\n";

/// The path and text of each file. The manifest is first, so that a second `init` knows the
/// folder that a killed one left.
pub fn files(catalog: Catalog) -> Vec<(PathBuf, String)> {
    let shared = [
        ("Cargo.toml", workspace_manifest(catalog)),
        ("README.md", contents(catalog)),
        (super::CHAPTER, include_str!("template/recursion.md").into()),
        (".gitignore", IGNORED.into()),
        (".cargo/config.toml", "[alias]\nxtask = \"run --quiet --package xtask --\"\n".into()),
        ("xtask/Cargo.toml", manifest("xtask", "[[bin]]\nname = \"xtask\"\ntest = false")),
        ("xtask/src/main.rs", include_str!("template/main.rs").into()),
        ("xtask/src/program.rs", include_str!("template/program.rs").into()),
        ("xtask/src/verdicts.rs", include_str!("template/verdicts.rs").into()),
    ];
    let mut files = Vec::from(shared.map(|(name, text)| (name.into(), text)));
    for exercise in catalog.iter() {
        let folder = PathBuf::from(exercise.name);
        // Beside the modules that they share, since rust-analyzer finds none in another package.
        let tests_file = format!("xtask/src/{}.rs", exercise.name);
        let targets = format!(
            "[lib]\ndoctest = false\n\n[[test]]\nname = \"tasks\"\npath = \"../{tests_file}\""
        );
        files.extend([
            (folder.join("Cargo.toml"), manifest(exercise.name, &targets)),
            (folder.join("README.md"), statement(exercise, Language::OF_COURSE)),
            (folder.join("lesson.md"), exercise.lesson.into()),
            (tests_file.into(), tests(exercise)),
            (source_file(exercise), starter(exercise)),
        ]);
    }
    files
}

/// Where the learner's code for `exercise` is.
pub fn source_file(exercise: &Exercise) -> PathBuf {
    [exercise.name, "src", "lib.rs"].iter().collect()
}

/// The code that a learner starts `exercise` from.
pub fn starter(exercise: &Exercise) -> String {
    Language::OF_COURSE.writing().starter(exercise)
}

fn workspace_manifest(catalog: Catalog) -> String {
    let members = catalog.iter().map(|exercise| format!("    {:?},\n", exercise.name));
    format!(
        r#"[workspace]
resolver = "3"
members = [
{}    "xtask",
]

# `backtrack` knows this folder by the next line.
{MARK}
version = 1
"#,
        members.collect::<String>()
    )
}

fn manifest(name: &str, targets: &str) -> String {
    format!(
        r#"[package]
name = "{name}"
edition = "2024"

{targets}
"#
    )
}

/// The workspace's front page, which ends with a table of the exercises.
fn contents(catalog: Catalog) -> String {
    let mut text = include_str!("template/README.md").to_owned();
    for exercise in catalog.iter() {
        let tasks: Vec<_> = exercise.tasks().iter().map(|task| task.name()).collect();
        let (name, tasks) = (exercise.name, tasks.join("`, `"));
        text +=
            &format!("| [{name}]({name}/README.md) | `{tasks}` | [lesson]({name}/lesson.md) |\n");
    }
    text
}

fn tests(exercise: &Exercise) -> String {
    let mut text = String::from(
        "//! One test for each task. `backtrack` holds the cases and gives the verdicts.\n\n\
         mod program;\nmod verdicts;\n",
    );
    for name in exercise.tasks().iter().map(|task| task.name()) {
        text += &format!("\n#[test]\nfn {name}() {{\n    verdicts::expect_pass({name:?});\n}}\n");
    }
    text
}
