//! `grades.csv`, whose first columns are those of a Canvas gradebook.

use anyhow::Result;
use backtrack_model::report::{ExerciseReport, Report, SubmissionReport, Tier};
use backtrack_model::text::one_line;

/// A row for each learner. An undecided mark is an empty cell, never a zero. The exercises that
/// count come before `Total`, which is their sum, and the others after `Bonus`.
pub fn csv(report: &Report) -> Result<Vec<u8>> {
    let number = |mark: Option<u32>| mark.map(|mark| mark.to_string()).unwrap_or_default();
    let score = |exercise: &ExerciseReport| exercise.mark(Tier::Correct).score;
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let titles = ["Student", "ID", "Section"].into_iter().chain(report.exercises());
    let titles = titles.chain(["Total", "Maximum", "Bonus"]).map(String::from);
    let uncounted = report.uncounted().iter().map(|name| format!("{name} (not counted)"));
    sheet.write_record(titles.chain(uncounted).chain(["Notes".into()]))?;
    for learner in &report.submissions {
        let id = learner.id.as_deref().unwrap_or_default();
        let mut row = vec![as_text(&learner.name), as_text(id), String::new()];
        let counted = learner.exercises.iter().map(score);
        let totals = [learner.score, Some(learner.max_score), learner.bonus];
        let uncounted = report.uncounted().iter().map(|name| {
            learner.uncounted.iter().find(|exercise| exercise.name == *name).and_then(score)
        });
        row.extend(counted.chain(totals).chain(uncounted).map(number));
        row.push(as_text(&notes(learner).join(" | ")));
        sheet.write_record(row)?;
    }
    Ok(sheet.into_inner()?)
}

/// Why any cell is empty, and the files that were not graded.
fn notes(learner: &SubmissionReport) -> Vec<String> {
    let no_total = learner.exercises.is_empty().then(|| "no exercise counts yet".into());
    let undecided = learner.undecided().into_iter();
    let undecided = undecided.map(|one| format!("{}: {}", one.exercises.join(", "), one.reason));
    let notices = learner.notices.iter().map(ToString::to_string);
    no_total.into_iter().chain(undecided).chain(notices).collect()
}

/// Keeps a spreadsheet from running `text` as a formula, even one that splits cells at `;`.
fn as_text(text: &str) -> String {
    let guard = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    one_line(text).split_inclusive(';').map(guard).collect()
}
