//! Folders and zips as one kind of tree. Nothing is ever unpacked to disk, so no name can escape.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use crate::report::Notice;

/// The most that all the zips inside one learner's zip may expand to, in megabytes.
const ZIP_MEGABYTES: u64 = 128;
/// The most zips that are opened for one learner.
const MOST_ZIPS: usize = 64;
/// The most entries in one zip, `target` folders included.
const MOST_ENTRIES: usize = 500_000;

/// Folders that tools make, and that hold nothing which a learner wrote.
const LITTER: &[&str] = &["__macosx", "__pycache__", "target", "venv", "thumbs.db", "desktop.ini"];

/// A file or folder that has been listed, but not read.
#[derive(Clone)]
pub struct Entry {
    /// The names that lead to it, with each zip counted as a folder.
    pub path: Vec<String>,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Folder,
    Disk(PathBuf),
    Zipped(Rc<RefCell<ZipArchive<Box<dyn Seekable>>>>, usize),
    Refused(String),
}

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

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

/// One learner's files, with each zip replaced by what it holds.
pub fn unzip_all(mut pending: Vec<Entry>) -> Vec<Entry> {
    let (mut files, mut zips, mut spent) = (Vec::new(), 0, 0);
    while let Some(entry) = pending.pop() {
        if entry.is_zip() && zips == MOST_ZIPS {
            files.push(entry.refused(format!("is past the limit of {MOST_ZIPS} zips")));
        } else if entry.is_zip() {
            zips += 1;
            match entry.open_zip(&mut spent) {
                Ok(inside) => pending.extend(inside),
                Err(error) => files.push(entry.refused(format!("{error:#}"))),
            }
        } else if !entry.is_folder() {
            files.push(entry);
        }
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files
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

    /// What this zip holds. One that is inside another is expanded in memory, and adds to `spent`.
    pub fn open_zip(&self, spent: &mut u64) -> Result<Vec<Self>> {
        let reader: Box<dyn Seekable> = match &self.place {
            Place::Disk(path) => Box::new(BufReader::new(File::open(path)?)),
            _ => Box::new(Cursor::new(self.read(spent, ZIP_MEGABYTES)?)),
        };
        let archive = ZipArchive::new(reader).context("is not a readable zip")?;
        ensure!(archive.len() <= MOST_ENTRIES, "holds more than {MOST_ENTRIES} files");
        let mut entries = Vec::new();
        if archive.has_duplicate_names() {
            let why = "holds two files of one name, and only one was read";
            entries.push(self.child(&["*"], Place::Refused(why.into())));
        }
        let shared = Rc::new(RefCell::new(archive));
        let archive = shared.borrow();
        for index in 0..archive.len() {
            let file = archive.by_index_data(index)?;
            let name = file.name()?;
            let names: Vec<_> =
                name.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
            if name.starts_with(['/', '\\']) && !names.is_empty() || names.contains(&"..") {
                entries.push(self.child(&[&name], Place::Refused("escapes its folder".into())));
            } else if !names.is_empty() && !names.iter().any(|name| is_litter(name)) {
                let place = match (file.is_dir(), file.is_symlink()) {
                    (true, _) => Place::Folder,
                    (_, true) => Place::not_plain(),
                    _ => Place::Zipped(Rc::clone(&shared), index),
                };
                entries.push(self.child(&names, place));
            }
        }
        Ok(entries)
    }

    fn child(&self, names: &[&str], place: Place) -> Self {
        let below = names.iter().map(|&name| name.to_owned());
        Self { path: self.path.iter().cloned().chain(below).collect(), place }
    }

    fn refused(self, why: String) -> Self {
        Self { place: Place::Refused(why), ..self }
    }
}

impl Place {
    fn not_plain() -> Self {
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

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}
