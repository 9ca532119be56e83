//! Feedback for one learner, as plain text.

use anstream::adapter::strip_str;
use backtrack_grader::feedback;
use backtrack_model::report::{ExerciseReport, Report, SubmissionReport, TaskReport, Tier};
use backtrack_model::text::one_line;

use super::commands;

/// The score, and every exercise's results.
pub fn whole(report: &Report, learner: &SubmissionReport) -> String {
    let counted = learner.exercises.iter().map(|one| section(report, learner, one, ""));
    heading(learner) + &counted.collect::<String>() + &uncounted(report, learner)
}

/// The score, the bonus, and the files that were not graded.
pub fn heading(learner: &SubmissionReport) -> String {
    let (name, score) = (one_line(&learner.name), learner.mark(Tier::Correct));
    let mut text = format!("Feedback for {name}: {score}");
    if learner.max_bonus > 0 {
        text += &format!(", and a bonus of {}", learner.mark(Tier::Scale));
    }
    if learner.score.is_none() {
        text +=
            "\nThere is no total yet, which is not a zero. It needs your instructor's attention.";
    }
    if learner.failures().any(|(exercise, _)| learner.files.contains_key(&exercise.name)) {
        text += "\nTo see a failure again, run its `own file` command where you keep that work.";
    }
    let notices =
        learner.notices.iter().map(|one| format!("\nNot graded: {}", one_line(&one.to_string())));
    text + &notices.collect::<String>() + "\n"
}

/// The results of the exercises that do not count.
pub fn uncounted(report: &Report, learner: &SubmissionReport) -> String {
    learner.uncounted.iter().map(|one| section(report, learner, one, ", not counted")).collect()
}

/// Why one task did not pass. It is empty for a pass.
pub fn evidence(
    report: &Report,
    learner: &SubmissionReport,
    exercise: &ExerciseReport,
    task: &TaskReport,
) -> String {
    let commands = commands::of_mark(report, learner, &exercise.name);
    strip_str(&feedback::details(task, &commands, true)).to_string()
}

fn section(
    report: &Report,
    learner: &SubmissionReport,
    exercise: &ExerciseReport,
    remark: &str,
) -> String {
    let name = &exercise.name;
    let graded = learner.files.get(name).zip(learner.seeds.get(name));
    let graded = graded.map(|(file, seed)| format!(", for {file} with seed {seed}"));
    let mark = exercise.mark(Tier::Correct);
    let title = one_line(&format!("{name}: {mark}{remark}{}", graded.unwrap_or_default()));
    let tasks = feedback::tasks(exercise, &commands::of_mark(report, learner, name));
    format!("\n{title}\n{}", strip_str(&tasks))
}
