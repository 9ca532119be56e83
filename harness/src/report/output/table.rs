//! The scores, for a terminal or a CI log.

use anstyle::{AnsiColor, Style};

use crate::report::Report;
use crate::text::{one_line, wrap};

/// A line for each learner, then the common mistakes and the files that were not graded.
///
/// No line starts with a learner's text, which a CI system could take for a command.
pub fn text(report: &Report) -> String {
    let bold = Style::new().bold();
    let names: Vec<_> = report.submissions.iter().map(|learner| one_line(&learner.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).clamp(7, 28);
    let mut text = format!("{bold}  Score  {:width$}  First failure{bold:#}\n", "Learner");
    for (learner, name) in report.submissions.iter().zip(names) {
        let headline = learner.headline();
        let colour = match (learner.score, &headline) {
            (_, None) => AnsiColor::Green,
            (0, _) => AnsiColor::Red,
            _ => AnsiColor::Yellow,
        };
        let (colour, score) = (colour.on_default(), learner.fraction());
        let failure = one_line(&headline.unwrap_or_default());
        text += format!("{colour}{score:>7}{colour:#}  {name:width$}  {failure}").trim_end();
        text.push('\n');
    }
    let mistakes = report.common_mistakes();
    let mistakes = mistakes.iter().take(5).map(|mistake| {
        let lines = wrap(&format!("{}: {}", mistake.exercise, one_line(&mistake.what)), 72);
        format!("{:>4} × {}\n", mistake.learners, lines.join("\n       "))
    });
    let notices = report.all_notices().map(|one| format!("  - {}\n", one_line(&one.to_string())));
    let lists: [(_, String); 2] =
        [("Common mistakes", mistakes.collect()), ("Files not graded", notices.collect())];
    for (title, list) in lists.iter().filter(|(_, list)| !list.is_empty()) {
        text += &format!("\n{bold}{title}{bold:#}\n{list}");
    }
    text
}
