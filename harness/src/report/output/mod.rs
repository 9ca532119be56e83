//! The report in every form that a course uses. A learner's text stays text in all of them.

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
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Report, VERSION};
use crate::file;

/// The report's own file. Every other is derived from it.
const REPORT_FILE: &str = "report.json";

/// Reads the report that [`write_all`] left in `folder`.
///
/// # Errors
/// If there is none, or it is in another format.
pub fn read(folder: &Path) -> Result<Report> {
    let path = folder.join(REPORT_FILE);
    let unusable = || format!("cannot use {}; run `backtrack grade` to its end", path.display());
    let report: Report =
        serde_json::from_slice(&fs::read(&path).with_context(unusable)?).with_context(unusable)?;
    ensure!(report.version == VERSION, "{}: its version is {}", unusable(), report.version);
    Ok(report)
}

/// Writes the report, and every file derived from it, in `folder`.
///
/// # Errors
/// If a file cannot be written. No file is left half written.
pub fn write_all(report: &Report, folder: &Path) -> Result<()> {
    let own_files = |stem: &str| {
        [
            folder.join(format!("feedback/{stem}.txt")),
            folder.join(format!("gradescope/{stem}/results.json")),
        ]
    };
    let (stems, seed) = (file_stems(report), report.seed.parse()?);
    // An earlier run's marks must not outlive their learner's place in the class.
    let earlier = read(folder).map(|earlier| file_stems(&earlier)).unwrap_or_default();
    for stem in earlier.iter().filter(|stem| !stems.contains(stem)) {
        own_files(stem).iter().for_each(|path| drop(fs::remove_file(path)));
    }
    for (submission, stem) in report.submissions.iter().zip(&stems) {
        let [feedback, results] = own_files(stem);
        file::replace(&feedback, letter::whole(submission, seed))?;
        file::replace(&results, gradescope::results(submission, seed).to_string())?;
    }
    file::replace(&folder.join("grades.csv"), gradebook::csv(report)?)?;
    file::replace(&folder.join("junit.xml"), junit::xml(report, seed))?;
    file::replace(&folder.join("summary.md"), github::summary(report))?;
    file::replace(&folder.join("report.html"), page::html(report))?;
    file::replace(&folder.join(REPORT_FILE), serde_json::to_vec(report)?)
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
