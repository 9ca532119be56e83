//! Feedback for one learner, as plain text.

use std::path::Path;

use anstream::adapter::strip_str;

use crate::Language;
use crate::report::feedback::{self, Replay};
use crate::report::{ExerciseReport, SubmissionReport, TaskReport};
use crate::text::{one_line, shell_quote};

/// The score, and every exercise's results.
pub fn whole(learner: &SubmissionReport, seed: u64) -> String {
    let exercises = learner.exercises.iter().map(|exercise| {
        plain(learner, exercise, seed, |replay| {
            format!("\n{}", feedback::exercise(exercise, replay))
        })
    });
    heading(learner, seed) + &exercises.collect::<String>()
}

/// The score, and the files that were not graded.
pub fn heading(learner: &SubmissionReport, seed: u64) -> String {
    let name = one_line(&learner.name);
    let notices =
        learner.notices.iter().map(|one| format!("Not graded: {}\n", one_line(&one.to_string())));
    format!(
        "Feedback for {name}: {}, with seed {seed}\n{}",
        learner.fraction(),
        notices.collect::<String>()
    )
}

/// Why one task did not pass. It is empty for a pass.
pub fn evidence(
    learner: &SubmissionReport,
    exercise: &ExerciseReport,
    task: &TaskReport,
    seed: u64,
) -> String {
    plain(learner, exercise, seed, |replay| feedback::task(&exercise.name, task, replay))
}

/// What `render` writes, without colours, given how this learner replays this exercise.
fn plain(
    learner: &SubmissionReport,
    exercise: &ExerciseReport,
    seed: u64,
    render: impl FnOnce(Replay) -> String,
) -> String {
    let file = learner.files.get(&exercise.name).map_or("", String::as_str);
    let solver =
        format!(" --file {}", shell_quote(&one_line(&as_learner_has_it(file, &exercise.name))));
    let language = Language::of(Path::new(file));
    strip_str(&render(Replay { program: "backtrack", solver: &solver, language, seed })).to_string()
}

/// A graded file's path without the folders, zips and prefixes that handing it in added.
fn as_learner_has_it(file: &str, exercise: &str) -> String {
    match crate::class::own_name(file.rsplit('/').next().unwrap_or(file)) {
        "lib.rs" => format!("{exercise}/src/lib.rs"),
        name => name.into(),
    }
}
