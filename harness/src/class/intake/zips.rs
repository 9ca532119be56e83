//! Listing what zips hold, within limits that no honest submission comes near.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::entry::{Entry, Place, is_litter};

/// The most that all the zips inside one learner's zip may expand to, in megabytes.
const ZIP_MEGABYTES: u64 = 128;
/// The most zips that are opened for one learner.
const MOST_ZIPS: usize = 64;
/// The most files in one learner's zips, not counting those that are ignored.
const MOST_FILES: usize = 10_000;
/// A zip's list of files takes about this many times its size in memory.
const LIST_GROWTH: u64 = 8;
/// The longest path inside a zip.
const MOST_NAME_BYTES: usize = 1000;

/// An open zip, shared by its entries.
pub type Archive = Rc<RefCell<ZipArchive<Rationed>>>;

/// One learner's files, with each zip replaced by what it holds.
pub fn unzip_all(mut pending: Vec<Entry>) -> Vec<Entry> {
    let (mut files, mut zips, mut spent) = (Vec::new(), 0, 0);
    while let Some(entry) = pending.pop() {
        if entry.is_zip() && zips == MOST_ZIPS {
            files.push(entry.refused(format!("is past the limit of {MOST_ZIPS} zips")));
        } else if entry.is_zip() {
            zips += 1;
            match entry.open_zip(&mut spent) {
                Ok(inside) if files.len() + pending.len() + inside.len() <= MOST_FILES => {
                    pending.extend(inside)
                }
                Ok(_) => {
                    files.push(entry.refused(format!("is past the limit of {MOST_FILES} files")))
                }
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
    /// What this zip holds. One that is inside another is expanded in memory, and adds to `spent`.
    pub fn open_zip(&self, spent: &mut u64) -> Result<Vec<Self>> {
        let reader: Box<dyn Seekable> = match &self.place {
            Place::Disk(path) => Box::new(BufReader::new(File::open(path)?)),
            _ => Box::new(Cursor::new(self.read(spent, ZIP_MEGABYTES)?)),
        };
        // The instructor's own zip, which has no path, may list any number of files.
        let room = (ZIP_MEGABYTES << 20).saturating_sub(*spent) / LIST_GROWTH;
        let ration = if self.path.is_empty() { u64::MAX / LIST_GROWTH } else { room };
        let left = Rc::new(Cell::new(ration));
        let archive = ZipArchive::new(Rationed { reader, left: Rc::clone(&left) });
        *spent += (ration - left.get()) * LIST_GROWTH;
        ensure!(left.replace(u64::MAX) > 0, "expands past the limit of {ZIP_MEGABYTES} MB");
        let archive = archive.context("is not a readable zip")?;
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
            if name.len() > MOST_NAME_BYTES {
                let why = Place::Refused("has too long a name".into());
                entries.push(self.child(&[&crate::text::shorten(&name, 40)], why));
            } else if name.starts_with(['/', '\\']) && !names.is_empty() || names.contains(&"..") {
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

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

/// A reader that fails once it has given as many bytes as are `left`.
pub struct Rationed {
    reader: Box<dyn Seekable>,
    left: Rc<Cell<u64>>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.left.set(self.left.get().saturating_sub(count as u64));
        if self.left.get() == 0 { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}
