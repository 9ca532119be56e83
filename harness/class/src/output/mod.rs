//! The report in every form that a course uses. A learner's text stays text in all of them.

mod commands;
mod feedback_text;
mod folder;
pub mod github;
mod gradebook;
mod gradescope;
mod junit;
mod page;
pub mod table;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use backtrack_model::exercise::Catalog;
use backtrack_model::report::{ExerciseReport, Report, SubmissionReport, TaskReport, VERSION};
use backtrack_model::text;
use serde::Deserialize;

use self::folder::{CSV, FEEDBACK, Files, GRADESCOPE, JUNIT, PAGE, REPORT, SUMMARY};

pub(crate) use self::folder::would_displace;

/// What a run wrote.
#[derive(Debug, Clone)]
pub struct Graded {
    /// The report, from which every output is derived.
    pub report: Report,
    /// Where the results that it took the place of are now, if there were any.
    pub earlier: Option<PathBuf>,
}

/// Reads the report that [`write_all`] left in `folder`, and brings it to the current version.
///
/// # Errors
/// If there is none, or it is from a later `backtrack`.
pub fn read(catalog: Catalog, folder: &Path) -> Result<Report> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let path = folder.join(REPORT);
    let unusable = || format!("cannot use {}; run `backtrack grade` to its end", path.display());
    let bytes = fs::read(&path).with_context(unusable)?;
    let json = text::decode(&bytes);
    let Versioned { version } = serde_json::from_str(&json).with_context(unusable)?;
    ensure!(
        (1..=VERSION).contains(&version),
        "{} has version {version}, and this program reads 1 to {VERSION}. Use the one that wrote it",
        path.display()
    );
    let report = serde_json::from_str(&json).with_context(unusable)?;
    Ok(if version == 1 { from_version_1(catalog, report) } else { report })
}

/// Writes the report, and every file derived from it, in `folder`. Any other results that are there
/// are moved aside first.
///
/// # Errors
/// If a file cannot be written. No file is left half written, and no earlier one is lost.
pub fn write_all(whole: Report, folder: &Path) -> Result<Graded> {
    let report = &whole;
    let mut files = Files::from([
        (CSV.into(), gradebook::csv(report)?),
        (JUNIT.into(), junit::xml(report).into()),
        (SUMMARY.into(), github::summary(report).into()),
        (PAGE.into(), page::html(report).into()),
        (REPORT.into(), serde_json::to_vec(report)?),
    ]);
    for (learner, stem) in report.submissions.iter().zip(file_stems(report)) {
        let (feedback, results) =
            (feedback_text::whole(report, learner), gradescope::results(report, learner));
        files.insert(format!("{FEEDBACK}/{stem}.txt").into(), feedback.into());
        files
            .insert(format!("{GRADESCOPE}/{stem}/results.json").into(), results.to_string().into());
    }
    Ok(Graded { earlier: folder::publish(&files, folder)?, report: whole })
}

/// Version 1 had one seed, counted the bonus in its totals, gave an undecided mark as 0, and kept
/// no signatures.
fn from_version_1(catalog: Catalog, report: Report) -> Report {
    let submissions = report.submissions.into_iter().map(|mut learner| {
        for ExerciseReport { name, tasks } in &mut learner.exercises {
            for TaskReport { name: task, failure, .. } in tasks {
                let task = catalog.find(name).and_then(|exercise| exercise.task(task));
                if let (Ok(task), Some(failure)) = (task, failure) {
                    failure.signature = Some(task.spec.signature.clone());
                }
            }
        }
        let seeds = learner.files.keys().map(|exercise| (exercise.clone(), report.seed.clone()));
        SubmissionReport { seeds: seeds.collect(), ..learner }.scored()
    });
    Report { version: VERSION, submissions: submissions.collect(), ..report }
}

/// A different file name for each learner, which is safe on every system and in a shell.
fn file_stems(report: &Report) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let stems = report.submissions.iter().map(|submission| {
        let words =
            submission.name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let stem = if stem.is_empty() { "learner" } else { &stem[..stem.floor_char_boundary(100)] };
        let mut names =
            std::iter::once(stem.to_owned()).chain((2..).map(|n| format!("{stem}-{n}")));
        names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers never end")
    });
    stems.collect()
}
