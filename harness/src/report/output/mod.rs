//! The report in every form that a course uses. A learner's text stays text in all of them.

mod attention;
mod folder;
pub mod github;
mod gradebook;
mod gradescope;
mod junit;
mod letter;
mod page;
mod summary;
pub mod table;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

pub(crate) use self::folder::would_displace;
use self::folder::{CSV, FEEDBACK, Files, GRADESCOPE, JUNIT, PAGE, REPORT, SUMMARY};
use super::{Report, SubmissionReport, VERSION};
use crate::text;

/// Reads the report that [`write_all`] left in `folder`, and brings it to the current version.
///
/// # Errors
/// If there is none, or it is from a later `backtrack`.
pub fn read(folder: &Path) -> Result<Report> {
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
    Ok(if version == 1 { from_version_1(report) } else { report })
}

/// Writes the report, and every file derived from it, in `folder`. Any other results that are there
/// are moved aside first, and their new place is returned.
///
/// # Errors
/// If a file cannot be written. No file is left half written, and no earlier one is lost.
pub fn write_all(report: &Report, folder: &Path) -> Result<Option<PathBuf>> {
    let mut files = Files::from([
        (CSV.into(), gradebook::csv(report)?),
        (JUNIT.into(), junit::xml(report).into()),
        (SUMMARY.into(), github::summary(report).into()),
        (PAGE.into(), page::html(report).into()),
        (REPORT.into(), serde_json::to_vec(report)?),
    ]);
    for (learner, stem) in report.submissions.iter().zip(file_stems(report)) {
        let (letter, results) =
            (letter::whole(report, learner), gradescope::results(report, learner));
        files.insert(format!("{FEEDBACK}/{stem}.txt").into(), letter.into());
        files
            .insert(format!("{GRADESCOPE}/{stem}/results.json").into(), results.to_string().into());
    }
    folder::publish(&files, folder)
}

/// Version 1 had one seed, counted the bonus in its totals, and gave an undecided mark as 0.
fn from_version_1(report: Report) -> Report {
    let submissions = report.submissions.into_iter().map(|learner| {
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
