//! Shortening a failure to fit the screen, so that the verdict never scrolls out of sight.

use anstream::adapter::strip_str;
use backtrack_grader::feedback::{self, Replay};
use backtrack_model::report::{ExerciseReport, Failure, Verdict};
use unicode_width::UnicodeWidthStr;

const MORE: &str = "Press m for more.\n";
/// What is `below` a failure leaves it at least this many rows.
const LEAST_ROWS: usize = 6;

/// The most of `report`, and then of the text `below` it, that fits in so many rows and columns.
/// What says least about the first failure goes first, and its picture and cause go last.
pub fn fit(
    report: &ExerciseReport,
    replay: Replay,
    below: &str,
    (rows, columns): (usize, usize),
) -> String {
    let height = |text: &str| -> usize {
        let width = |line| strip_str(line).map(str::width).sum::<usize>();
        text.lines().map(|line| width(line).div_ceil(columns).max(1)).sum()
    };
    let whole = feedback::exercise(report, replay) + below;
    if height(&whole) <= rows {
        return whole;
    }
    let first_rows = |text: &str, rows: usize| -> String {
        let mut used = 0;
        let fits = |line: &&str| {
            used += height(line);
            used <= rows
        };
        text.split_inclusive('\n').take_while(fits).collect()
    };
    let below = first_rows(below, rows.saturating_sub(LEAST_ROWS + 1));
    let rows = rows.saturating_sub(height(&below) + 1);

    let mut report = report.clone();
    let quiet = [Verdict::Pass, Verdict::Skipped, Verdict::NotImplemented];
    let failed = report.tasks.iter_mut().filter(|task| !quiet.contains(&task.verdict));
    failed.skip(1).for_each(|task| task.failure = None);

    let cuts: [fn(&mut Failure); 4] = [
        |_| {},
        |failure| failure.test = None,
        |failure| (failure.printed, failure.warnings) = Default::default(),
        |failure| failure.picture = None,
    ];
    let mut text = String::new();
    for (index, cut) in cuts.into_iter().enumerate() {
        report.tasks.iter_mut().filter_map(|task| task.failure.as_mut()).for_each(cut);
        text = format!("{}\n", feedback::exercise(&report, replay).trim_end());
        if height(&text) > rows && index > 0 {
            text = feedback::compact(&report, replay);
        }
        if height(&text) <= rows {
            break;
        }
    }
    first_rows(&text, rows) + &below + MORE
}
