//! Folders and zips as one kind of tree. Nothing is ever unpacked to disk, so no name can escape.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::zips::Archive;
use crate::report::Notice;

/// Folders that tools make, and that hold nothing which a learner wrote.
const LITTER: &[&str] = &["__macosx", "__pycache__", "target", "venv", "thumbs.db", "desktop.ini"];

/// A file or folder that has been listed, but not read.
#[derive(Clone)]
pub struct Entry {
    /// The names that lead to it, with each zip counted as a folder.
    pub path: Vec<String>,
    pub place: Place,
}

/// Where an entry's bytes are.
#[derive(Clone)]
pub enum Place {
    Folder,
    Disk(PathBuf),
    Zipped(Archive, usize),
    Refused(String),
}

/// Everything in a folder or zip, except the folder `skip`. Zips inside it stay closed.
pub fn list(root: &Path, skip: Option<&Path>) -> Result<Vec<Entry>> {
    let top = Entry { path: Vec::new(), place: Place::Disk(root.to_owned()) };
    if !root.is_dir() {
        return top.open_zip(&mut 0);
    }
    let mut entries = Vec::new();
    walk(root, &[], skip, &mut entries)?;
    Ok(entries)
}

impl Entry {
    /// The last name of its path.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// The end of its name, in lower case.
    pub fn extension(&self) -> String {
        self.name().rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder)
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.place, Place::Disk(_) | Place::Zipped(..)) && self.extension() == "zip"
    }

    /// Why it will not be read, if that is already known.
    pub fn refusal(&self) -> Option<&str> {
        if let Place::Refused(why) = &self.place { Some(why) } else { None }
    }

    /// Tells the instructor something about this file.
    pub fn notice(&self, problem: impl Into<String>) -> Notice {
        Notice { file: self.path.join("/"), problem: problem.into() }
    }

    /// Its bytes. They are added to `spent`, which may not pass `megabytes`.
    pub fn read(&self, spent: &mut u64, megabytes: u64) -> Result<Vec<u8>> {
        let room = (megabytes << 20).saturating_sub(*spent);
        let too_large = || format!("expands past the limit of {megabytes} MB");
        let mut bytes = Vec::new();
        let outcome = match &self.place {
            Place::Disk(path) => {
                File::open(path).and_then(|file| file.take(room + 1).read_to_end(&mut bytes))
            }
            Place::Zipped(archive, index) => {
                let mut archive = archive.borrow_mut();
                let file = archive.by_index(*index).context("cannot be unzipped")?;
                ensure!(file.size() <= room, too_large());
                // The size that a zip declares may be a lie.
                file.take(room + 1).read_to_end(&mut bytes)
            }
            Place::Refused(why) => bail!("{why}"),
            Place::Folder => bail!("is a folder"),
        };
        *spent += bytes.len() as u64;
        outcome.context("cannot be read")?;
        ensure!(bytes.len() as u64 <= room, too_large());
        Ok(bytes)
    }
}

impl Place {
    pub fn not_plain() -> Self {
        Self::Refused("is a link or a special file, which is never followed".into())
    }
}

fn walk(folder: &Path, path: &[String], skip: Option<&Path>, out: &mut Vec<Entry>) -> Result<()> {
    for item in fs::read_dir(folder)? {
        let item = item?;
        let name = item.file_name().to_string_lossy().into_owned();
        if is_litter(&name) || Some(&*item.path()) == skip {
            continue;
        }
        let (path, kind) = ([path, &[name]].concat(), item.file_type()?);
        let place = if kind.is_dir() {
            match walk(&item.path(), &path, skip, out) {
                Ok(()) => Place::Folder,
                Err(error) => Place::Refused(format!("cannot be read: {error}")),
            }
        } else if kind.is_file() {
            Place::Disk(item.path())
        } else {
            Place::not_plain()
        };
        out.push(Entry { path, place });
    }
    Ok(())
}

pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}
