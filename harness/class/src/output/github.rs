//! A step summary and annotations for GitHub Actions.

use backtrack_model::report::{Report, Tier};
use backtrack_model::text::{one_line, printable};

use super::feedback_text;

/// GitHub drops a step summary of more than 1 MiB.
const SUMMARY_BYTES: usize = 1_000_000;
/// GitHub shows ten annotations of each kind from a step.
const ANNOTATIONS: usize = 10;

/// What needs attention, the scores, the common mistakes, and what was not counted or not graded,
/// in Markdown.
pub fn summary(report: &Report) -> String {
    let item = |line: String| format!("- {}\n", code(&line));
    let (seeds, attention) = (code(&report.seeds_in_words()), report.attention_in_words());
    let mut text = format!("## Grades\n\n{seeds}. {attention}\n\n");
    text.extend(report.undecided().map(|one| item(one.to_string())));

    let has_bonus = report.has_bonus();
    let mut row = |cells: [&str; 4]| {
        let [learner, score, bonus, failure] = cells;
        let bonus = if has_bonus { format!(" {bonus} |") } else { String::new() };
        text += &format!("\n| {learner} | {score} |{bonus} {failure} |");
    };
    row(["Learner", "Score", "Bonus", "First failure"]);
    row(["---", "--:", "--:", "---"]);
    for learner in &report.submissions {
        let failure = learner.headline().map(|headline| code(&headline)).unwrap_or_default();
        let [score, bonus] =
            [Tier::Correct, Tier::Scale].map(|tier| learner.mark(tier).to_string());
        row([&code(&learner.name), &score, &bonus, &failure]);
    }
    text.push('\n');

    let mistakes = report.common_mistakes();
    let mistakes = mistakes.iter().map(|mistake| {
        format!("- {} × {}: {}\n", mistake.learners, mistake.exercise, code(&mistake.what))
    });
    let counting = report.counting_in_words().map(|words| one_line(&words) + "\n\n").into_iter();
    let lists: [(_, String); 3] = [
        ("Common mistakes", mistakes.collect()),
        ("Exercises", counting.chain(report.uncounted_marks().map(item)).collect()),
        ("Files not graded", report.all_notices().map(|one| item(one.to_string())).collect()),
    ];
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

/// The workflow commands that mark what needs attention, then the first failures, and the first
/// files that were not graded.
pub fn annotations(report: &Report) -> String {
    let no_totals = report.counting_in_words().filter(|_| report.exercises().next().is_none());
    let undecided = no_totals.into_iter().chain(report.undecided().map(|one| one.to_string()));
    let undecided =
        undecided.map(|why| format!("::error title=Needs attention::{}\n", data(&one_line(&why))));
    let failures = report.submissions.iter().flat_map(|learner| {
        learner.failures().map(move |(exercise, task)| {
            let file = learner.files.get(&exercise.name);
            let place = file.map(|file| format!("file={},line=1,", property(file)));
            let title = property(&format!("{}: {}", learner.name, task.title(exercise)));
            let evidence = data(&feedback_text::evidence(report, learner, exercise, task));
            format!("::error {}title={title}::{evidence}\n", place.unwrap_or_default())
        })
    });
    let notices = report.all_notices().map(|notice| {
        format!("::warning title=File not graded::{}\n", data(&one_line(&notice.to_string())))
    });
    undecided.chain(failures).take(ANNOTATIONS).chain(notices.take(ANNOTATIONS)).collect()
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
