//! A step summary and annotations for GitHub Actions.

use super::letter;
use crate::report::Report;
use crate::text::{one_line, printable};

/// GitHub drops a step summary of more than 1 MiB.
const SUMMARY_BYTES: usize = 1_000_000;
/// GitHub shows ten annotations of each kind from a step.
const ANNOTATIONS: usize = 10;

/// The scores, the common mistakes and the files that were not graded, in Markdown.
pub fn summary(report: &Report) -> String {
    let mut text = format!("## Grades\n\nSeed: {}\n\n", code(&report.seed));
    text += "| Learner | Score | First failure |\n|---|--:|---|\n";
    for learner in &report.submissions {
        let failure = learner.headline().map(|headline| code(&headline)).unwrap_or_default();
        text += &format!("| {} | {} | {failure} |\n", code(&learner.name), learner.fraction());
    }
    let mistakes = report.common_mistakes();
    let mistakes = mistakes.iter().map(|mistake| {
        format!("- {} × {}: {}\n", mistake.learners, mistake.exercise, code(&mistake.what))
    });
    let notices = report.all_notices().map(|notice| format!("- {}\n", code(&notice.to_string())));
    let lists: [(_, String); 2] =
        [("Common mistakes", mistakes.collect()), ("Files not graded", notices.collect())];
    for (title, list) in lists.iter().filter(|(_, list)| !list.is_empty()) {
        text += &format!("\n### {title}\n\n{list}");
    }
    if text.len() > SUMMARY_BYTES {
        let end = text[..text.floor_char_boundary(SUMMARY_BYTES)].rfind('\n');
        text.truncate(end.unwrap_or_default());
        text += "\n\nThe rest is in `report.html`.\n";
    }
    text
}

/// The workflow commands that mark the first failures, and the first files that were not graded.
///
/// # Errors
/// If the report's seed is not a number.
pub fn annotations(report: &Report) -> anyhow::Result<String> {
    let seed = report.seed.parse()?;
    let failures = report.submissions.iter().flat_map(|learner| {
        learner.failures().map(move |(exercise, task)| {
            let file = learner.files.get(&exercise.name);
            let place = file.map(|file| format!("file={},line=1,", property(file)));
            let title = property(&format!("{}: {}", learner.name, task.title(exercise)));
            let evidence = data(&letter::evidence(learner, exercise, task, seed));
            format!("::error {}title={title}::{evidence}\n", place.unwrap_or_default())
        })
    });
    let notices = report.all_notices().map(|notice| {
        format!("::warning title=File not graded::{}\n", data(&one_line(&notice.to_string())))
    });
    Ok(failures.take(ANNOTATIONS).chain(notices.take(ANNOTATIONS)).collect())
}

/// A code span, in which Markdown makes no links, mentions or markup.
fn code(text: &str) -> String {
    let text = one_line(text).replace('`', "'").replace('|', "¦");
    format!("` {text} `")
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
