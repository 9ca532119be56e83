//! `grades.csv`, whose first columns are those of a Canvas gradebook.

use anyhow::Result;

use crate::report::Report;
use crate::text::one_line;

/// A row for each learner. An undecided mark is an empty cell, never a zero.
pub fn csv(report: &Report) -> Result<Vec<u8>> {
    let number = |mark: Option<u32>| mark.map(|mark| mark.to_string()).unwrap_or_default();
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let titles = ["Student", "ID", "Section"].into_iter().chain(report.exercises());
    sheet.write_record(titles.chain(["Total", "Maximum", "Notes"]))?;
    for learner in &report.submissions {
        let undecided = learner.exercises.iter().filter(|exercise| exercise.mark().is_none());
        let notes = undecided.map(|exercise| format!("{} has no mark yet", exercise.name));
        let notes: Vec<_> = notes.chain(learner.notices.iter().map(ToString::to_string)).collect();
        let id = learner.id.as_deref().unwrap_or_default();
        let mut row = vec![as_text(&learner.name), as_text(id), String::new()];
        row.extend(learner.exercises.iter().map(|exercise| number(exercise.mark())));
        row.extend([number(learner.mark()), learner.max_score.to_string()]);
        row.push(as_text(&notes.join(" | ")));
        sheet.write_record(row)?;
    }
    Ok(sheet.into_inner()?)
}

/// Keeps a spreadsheet from running `text` as a formula, even one that splits cells at `;`.
fn as_text(text: &str) -> String {
    let guard = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    one_line(text).split_inclusive(';').map(guard).collect()
}
