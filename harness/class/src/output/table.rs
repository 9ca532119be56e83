//! The scores, for a terminal or a CI log.

use anstyle::{AnsiColor, Style};
use backtrack_model::report::{Report, Tier};
use backtrack_model::text::{one_line, wrap};

const BOLD: Style = Style::new().bold();

/// A line for each learner, then the common mistakes, what was not counted or not graded, and last
/// of all the marks that need attention.
///
/// No line starts with a learner's text, which a CI system could take for a command.
pub fn text(report: &Report) -> String {
    let item = |line: String| format!("  - {}\n", one_line(&line));
    let mistakes = report.common_mistakes();
    let mistakes = mistakes.iter().take(5).map(|mistake| {
        let lines = wrap(&format!("{}: {}", mistake.exercise, one_line(&mistake.what)), 72);
        format!("{:>4} × {}\n", mistake.learners, lines.join("\n       "))
    });
    let counting = report.counting_in_words().into_iter();
    let counting = counting.flat_map(|words| wrap(&one_line(&words), 78));
    let counting = counting.map(|line| format!("  {line}\n"));
    let lists: [(_, String); 4] = [
        ("Common mistakes", mistakes.collect()),
        ("Exercises", counting.chain(report.uncounted_marks().map(item)).collect()),
        ("Files not graded", report.all_notices().map(|one| item(one.to_string())).collect()),
        ("Needs attention", report.undecided().map(|one| item(one.to_string())).collect()),
    ];
    let mut text = scores(report);
    for (title, list) in lists.iter().filter(|(_, list)| !list.is_empty()) {
        text += &format!("\n{BOLD}{title}{BOLD:#}\n{list}");
    }
    text
}

fn scores(report: &Report) -> String {
    let names: Vec<_> = report.submissions.iter().map(|learner| one_line(&learner.name)).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).clamp(7, 28);
    let has_bonus = report.has_bonus();
    let bonus = |cell: &str| if has_bonus { format!("{cell:>7}") } else { String::new() };
    let mut text =
        format!("{BOLD}  Score{}  {:width$}  First failure{BOLD:#}\n", bonus("Bonus"), "Learner");
    for (learner, name) in report.submissions.iter().zip(names) {
        let headline = learner.headline();
        let colour = match (learner.score, &headline) {
            (None, _) => AnsiColor::Magenta,
            (_, None) => AnsiColor::Green,
            (Some(0), _) => AnsiColor::Red,
            _ => AnsiColor::Yellow,
        };
        let (colour, score) = (colour.on_default(), learner.mark(Tier::Correct));
        let bonus = bonus(&learner.mark(Tier::Scale).to_string());
        let failure = one_line(&headline.unwrap_or_default());
        text += format!("{colour}{score:>7}{colour:#}{bonus}  {name:width$}  {failure}").trim_end();
        text.push('\n');
    }
    text
}
