//! Putting results in their folder without destroying any.
//!
//! New files are written to one side. Then whatever holds their names moves to `earlier/N`, and they
//! take its place. Files are only ever renamed, so a kill at any moment loses nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use backtrack_grader::file;

pub const FEEDBACK: &str = "feedback";
pub const GRADESCOPE: &str = "gradescope";
pub const CSV: &str = "grades.csv";
pub const JUNIT: &str = "junit.xml";
pub const SUMMARY: &str = "summary.md";
pub const PAGE: &str = "report.html";
pub const REPORT: &str = "report.json";

/// The report moves last, so a folder that has just gained one is complete.
const NAMES: [&str; 7] = [FEEDBACK, GRADESCOPE, CSV, JUNIT, SUMMARY, PAGE, REPORT];
const EARLIER: &str = "earlier";
const STAGED: &str = ".staged";

/// Contents, by path inside the folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Makes `files` the results in `folder`, and says where those that were there went.
pub fn publish(files: &Files, folder: &Path) -> Result<Option<PathBuf>> {
    // Comparing bytes also saves a file that somebody has edited, or that we can no longer read.
    let is_there = |(path, bytes): (&PathBuf, &Vec<u8>)| {
        fs::read(folder.join(path)).is_ok_and(|there| there == *bytes)
    };
    let found: usize = NAMES.iter().map(|name| count_files(&folder.join(name))).sum();
    if found == files.len() && files.iter().all(is_there) {
        return Ok(None);
    }

    let staged = folder.join(STAGED);
    let unwritable = || format!("cannot write in {}", folder.display());
    if staged.exists() {
        fs::remove_dir_all(&staged).with_context(unwritable)?;
    }
    files.iter().try_for_each(|(path, bytes)| file::replace(&staged.join(path), bytes))?;

    let earlier = names_in(folder).next().map(|_| place_for_earlier(folder));
    if let Some(earlier) = &earlier {
        let stuck = || format!("cannot move the earlier results to {}", earlier.display());
        move_results(folder, earlier).with_context(stuck)?;
    }
    move_results(&staged, folder)
        .and_then(|()| fs::remove_dir(&staged))
        .with_context(unwritable)?;
    Ok(earlier)
}

/// Whether results in `folder` would be written among the files of `input`, or in its place.
pub fn would_displace(folder: &Path, input: &Path) -> bool {
    folder.canonicalize().is_ok_and(|folder| {
        input == folder || NAMES.iter().any(|name| input.starts_with(folder.join(name)))
    })
}

/// The next of `earlier/1`, `earlier/2` and so on, or the last if a killed run left it half filled.
fn place_for_earlier(folder: &Path) -> PathBuf {
    let place = |number: u64| folder.join(EARLIER).join(number.to_string());
    let entries = fs::read_dir(folder.join(EARLIER)).into_iter().flatten().flatten();
    let last = entries.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok()).max();
    let last = last.map_or(0, u64::from);
    let is_half_filled =
        last > 0 && names_in(&place(last)).all(|name| name != REPORT && !holds(folder, name));
    place(if is_half_filled { last } else { last + 1 })
}

fn move_results(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    names_in(from).try_for_each(|name| fs::rename(from.join(name), to.join(name)))
}

fn names_in(folder: &Path) -> impl Iterator<Item = &'static str> {
    NAMES.into_iter().filter(|name| holds(folder, name))
}

fn holds(folder: &Path, name: &str) -> bool {
    folder.join(name).symlink_metadata().is_ok()
}

/// The files at or under `path`. Links are not followed.
fn count_files(path: &Path) -> usize {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            entries.map(|entry| count_files(&entry.path())).sum()
        }
        found => found.is_ok().into(),
    }
}
