//! One self-contained page: the score matrix, each failure drawn, and the common mistakes.
//!
//! The report travels as JSON, and the page's script only ever puts its text in text nodes.

use std::collections::BTreeMap;

use backtrack_model::picture;
use backtrack_model::report::{Report, SubmissionReport, Verdict};
use serde_json::json;

use super::commands;

pub fn html(report: &Report) -> String {
    let facts = json!({
        "exercises": Vec::from_iter(report.exercises()),
        "seeds": report.seeds_in_words(),
        "attention": report.attention_in_words(),
        "undecided": Vec::from_iter(report.undecided().map(|one| one.to_string())),
        "counting": report.counting_in_words(),
        "mistakes": report.common_mistakes(),
        "replays": Vec::from_iter(report.submissions.iter().map(|one| replays(report, one))),
    });
    let report = serde_json::to_string(report).expect("a report has only text keys");
    // Without `<`, nothing in the data can close its element.
    let data = format!("[{report},{facts}]").replace('<', "\\u003c");
    format!(
        include_str!("page.html"),
        style = [include_str!("page.css"), picture::STYLE].concat(),
        script = [picture::SCRIPT, include_str!("page.js")].concat(),
        data = data,
    )
}

/// The instructor's command for each task that ran and did not pass, by the task's title.
fn replays(report: &Report, learner: &SubmissionReport) -> BTreeMap<String, String> {
    let tasks = learner.every_task();
    let missed =
        tasks.filter(|(_, task)| !matches!(task.verdict, Verdict::Pass | Verdict::Skipped));
    let commands = missed.filter_map(|(exercise, task)| {
        let (_, command) =
            commands::of_mark(report, learner, &exercise.name).replays(task).next()?;
        Some((task.title(exercise), command))
    });
    commands.collect()
}
