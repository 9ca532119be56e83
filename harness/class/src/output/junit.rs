//! JUnit XML: a suite for each learner, and a case for each task and tier.

use backtrack_model::report::{Report, SubmissionReport, Tier, Verdict};
use backtrack_model::text::{one_line, printable};

use super::feedback_text;

pub fn xml(report: &Report) -> String {
    let suites: String = report.submissions.iter().map(|one| suite(report, one)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"backtrack\">\n{suites}</testsuites>\n"
    )
}

/// A case's name, the element that says how it went unless it passed, and that element's text.
type Case = (String, Option<&'static str>, String);

fn suite(report: &Report, learner: &SubmissionReport) -> String {
    let (name, cases) = (escape(&one_line(&learner.name)), cases(report, learner));
    let count = |wanted| cases.iter().filter(|(_, kind, _)| *kind == Some(wanted)).count();
    let [failures, errors, skipped] = ["failure", "error", "skipped"].map(count);
    let mut xml = format!(
        "<testsuite name=\"{name}\" tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" \
         skipped=\"{skipped}\">\n",
        cases.len()
    );
    for (title, kind, text) in &cases {
        let (title, text) = (escape(title), escape(text));
        // Jenkins shows the attribute, and GitLab the body.
        let outcome = kind.map(|kind| format!("<{kind} message=\"{text}\">{text}</{kind}>"));
        let outcome = outcome.unwrap_or_default();
        xml += &format!("<testcase classname=\"{name}\" name=\"{title}\">{outcome}</testcase>\n");
    }
    xml + "</testsuite>\n"
}

/// Only lost points are a failure, and an undecided mark is an error. Any other miss is skipped.
fn cases(report: &Report, learner: &SubmissionReport) -> Vec<Case> {
    let cases = learner.every_task().map(|(exercise, task)| {
        let counts = learner.uncounted.iter().all(|other| other.name != exercise.name);
        let kind = match (task.verdict, task.tier) {
            (Verdict::Pass, _) => None,
            (Verdict::GraderError, _) => Some("error"),
            (Verdict::Skipped, Tier::Correct) if counts => Some("error"),
            (_, Tier::Correct) if counts => Some("failure"),
            _ => Some("skipped"),
        };
        let title = task.title(exercise) + if counts { "" } else { " (not counted)" };
        (title, kind, feedback_text::evidence(report, learner, exercise, task))
    });
    let no_total = report.counting_in_words().filter(|_| learner.exercises.is_empty());
    cases.chain(no_total.map(|why| ("total".into(), Some("error"), why))).collect()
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
