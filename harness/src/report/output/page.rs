//! One self-contained page: the score matrix, each failure drawn, and the common mistakes.
//!
//! The report travels as JSON, and the page's script only ever puts its text in text nodes.

use serde_json::json;

use crate::picture;
use crate::report::Report;

pub fn html(report: &Report) -> String {
    let marks = report.submissions.iter().map(|learner| {
        let exercises: Vec<_> = learner.exercises.iter().map(|one| one.mark()).collect();
        json!({ "total": learner.mark(), "exercises": exercises })
    });
    let facts = json!({ "mistakes": report.common_mistakes(), "marks": marks.collect::<Vec<_>>() });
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
