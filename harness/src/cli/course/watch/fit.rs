//! Shortening a failure to fit the screen, so that the verdict never scrolls out of sight.

use backtrack_grader::feedback::{self, Replay};
use backtrack_model::report::{ExerciseReport, Failure, Verdict};
use unicode_width::UnicodeWidthStr;

const MORE: &str = "Press m for more.\n";

/// The most of `report` that fits in so many rows and columns. Later failures go first, then the
/// test to paste, then the picture, and then lines from the end.
pub fn fit(report: &ExerciseReport, replay: Replay, (rows, columns): (usize, usize)) -> String {
    let height = |line: &str| {
        let width: usize = anstream::adapter::strip_str(line).map(str::width).sum();
        width.div_ceil(columns).max(1)
    };
    let fits = |text: &str| text.lines().map(height).sum::<usize>() <= rows;
    let whole = feedback::exercise(report, replay);
    if fits(&whole) {
        return whole;
    }

    let mut report = report.clone();
    let quiet = [Verdict::Pass, Verdict::Skipped, Verdict::NotImplemented];
    let failed = report.tasks.iter_mut().filter(|task| !quiet.contains(&task.verdict));
    failed.skip(1).for_each(|task| task.failure = None);

    let cuts: [fn(&mut Failure); 3] =
        [|_| {}, |failure| failure.test = None, |failure| failure.picture = None];
    let mut text = String::new();
    for cut in cuts {
        report.tasks.iter_mut().filter_map(|task| task.failure.as_mut()).for_each(cut);
        text = format!("{}\n", feedback::exercise(&report, replay).trim_end());
        if fits(&format!("{text}{MORE}")) {
            break;
        }
    }
    let mut used = 1;
    let kept = text.split_inclusive('\n').take_while(|line| {
        used += height(line.trim_end());
        used <= rows
    });
    kept.chain([MORE]).collect()
}
