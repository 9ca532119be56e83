//! JUnit XML: a suite for each learner, and a case for each task and tier.

use super::letter;
use crate::report::{Report, SubmissionReport, TaskReport, Verdict};
use crate::text::{one_line, printable};

pub fn xml(report: &Report, seed: u64) -> String {
    let suites: String = report.submissions.iter().map(|one| suite(one, seed)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"backtrack\">\n{suites}</testsuites>\n"
    )
}

fn suite(learner: &SubmissionReport, seed: u64) -> String {
    let name = escape(&one_line(&learner.name));
    let count = |kind| learner.tasks().filter(|(_, task)| element(task) == Some(kind)).count();
    let [failures, errors, skipped] = ["failure", "error", "skipped"].map(count);
    let mut xml = format!(
        "<testsuite name=\"{name}\" tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" \
         skipped=\"{skipped}\">\n",
        learner.tasks().count()
    );
    for (exercise, task) in learner.tasks() {
        let outcome = element(task).map_or(String::new(), |kind| {
            // Jenkins shows the attribute, and GitLab the body.
            let text = escape(&letter::evidence(learner, exercise, task, seed));
            format!("<{kind} message=\"{text}\">{text}</{kind}>")
        });
        let title = escape(&task.title(exercise));
        xml += &format!("<testcase classname=\"{name}\" name=\"{title}\">{outcome}</testcase>\n");
    }
    xml + "</testsuite>\n"
}

fn element(task: &TaskReport) -> Option<&'static str> {
    match task.verdict {
        Verdict::Pass => None,
        _ if !task.has_mark() => Some("error"),
        _ if task.is_failure() => Some("failure"),
        _ => Some("skipped"),
    }
}

/// Text for an attribute or a body. XML 1.0 cannot hold most control characters in any form.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        match character {
            '<' | '>' | '&' | '"' | '\n' => escaped += &format!("&#{};", u32::from(character)),
            '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
