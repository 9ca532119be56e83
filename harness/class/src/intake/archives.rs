//! Listing what zips and tars hold, within limits that no honest submission comes near.

use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use backtrack_model::text::shorten;
use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::entry::{self, Place, TreeEntry};
use super::names;

/// The most that one learner's archives may expand to in memory, in megabytes.
const LEARNER_MEGABYTES: u64 = 128;
/// The same for the instructor's own archive.
const CLASS_MEGABYTES: u64 = 2048;
/// The most archives that are opened for one learner.
const MOST_ARCHIVES: usize = 64;
/// A zip's list of files takes about this many times its size in memory.
const LIST_GROWTH: u64 = 8;
/// The longest path inside an archive.
const MOST_NAME_BYTES: usize = 1000;
/// The most names in a path, through all of its archives.
const MOST_NAMES: usize = 100;
/// The name that stands for the files of a zip that cannot be reached.
pub const UNREACHABLE: &str = "*";

/// An open zip, shared by its entries.
pub type Zip = Rc<RefCell<ZipArchive<CappedReader>>>;

/// One learner's files, with each archive replaced by what it holds, up to `most_files` in all.
pub fn open_all(mut pending: Vec<TreeEntry>, most_files: usize) -> Vec<TreeEntry> {
    let (mut files, mut opened, mut spent) = (Vec::new(), 0, 0);
    // Where a limit falls must not depend on the order in which a disk lists its files.
    pending.sort_by(|a, b| b.path.cmp(&a.path));
    while let Some(entry) = pending.pop() {
        if entry.is_archive() {
            opened += 1;
            let listed = files.len() + pending.len();
            let mut open = || {
                ensure!(opened <= MOST_ARCHIVES, "is past the limit of {MOST_ARCHIVES} archives");
                let inside = entry.open(&mut spent)?;
                ensure!(
                    listed + inside.len() <= most_files,
                    "is past the limit of {most_files} files"
                );
                Ok(inside)
            };
            match open() {
                Ok(inside) => pending.extend(inside),
                Err(error) => files.push(entry.refused(format!("{error:#}"))),
            }
        } else if !entry.is_folder() {
            files.push(entry);
        }
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    // Every file in a skipped folder of an archive is listed as that folder.
    files.dedup_by(|a, b| matches!(a.place, Place::Skipped) && a.path == b.path);
    files
}

impl TreeEntry {
    /// What this archive holds. What it takes in memory is added to `spent`.
    pub fn open(&self, spent: &mut u64) -> Result<Vec<Self>> {
        let megabytes = if self.path.is_empty() { CLASS_MEGABYTES } else { LEARNER_MEGABYTES };
        let mut reader: Box<dyn Seekable> = match &self.place {
            Place::Disk(path) => Box::new(BufReader::new(fs::File::open(path)?)),
            _ => Box::new(Cursor::new(self.read(spent, megabytes)?)),
        };
        // The first bytes know better than the name.
        let start = reader.fill_buf()?;
        let (is_gzip, is_tar) = (start.starts_with(b"\x1f\x8b"), is_tar(start));
        let is_zip = start.starts_with(b"PK")
            || self.path.is_empty()
            || names::extension(self.name()) == "zip";
        let room = (megabytes << 20).saturating_sub(*spent);
        let (entries, used) = if is_gzip || is_tar {
            let plain: Box<dyn Read> =
                if is_gzip { Box::new(MultiGzDecoder::new(reader)) } else { reader };
            let mut plain = plain.take(room);
            let name = self.name().to_lowercase();
            let entries = match is_gzip && name.ends_with(".gz") && !name.ends_with(".tar.gz") {
                true => self.gunzip(&mut plain).context("is not a readable gzip file"),
                false => self.untar(&mut plain).context("is not a readable tar"),
            };
            (entries, room - plain.limit())
        } else if is_zip {
            let left = Rc::new(Cell::new(room / LIST_GROWTH));
            let entries = self.unzip(CappedReader { reader, left: Rc::clone(&left) });
            (entries.context("is not a readable zip"), room - left.replace(u64::MAX) * LIST_GROWTH)
        } else {
            bail!("is an archive, but no zip, tar or tar.gz");
        };
        *spent += used;
        ensure!(used < room, "expands past the limit of {megabytes} MB");
        entries
    }

    pub fn refused(self, why: String) -> Self {
        Self { place: Place::Refused(why), ..self }
    }

    fn unzip(&self, reader: CappedReader) -> Result<Vec<Self>> {
        let shared = Rc::new(RefCell::new(ZipArchive::new(reader)?));
        let (zip, mut entries) = (shared.borrow(), Vec::new());
        // A zip that has lost its end passes for the last zip inside it.
        ensure!(zip.offset() == 0, "it is cut off");
        if zip.has_duplicate_names() {
            let why = "holds two files of one name, and only one was read";
            entries.extend(self.child(UNREACHABLE, Place::Refused(why.into())));
        }
        for index in 0..zip.len() {
            let file = zip.by_index_data(index)?;
            let place = match (file.is_dir(), file.is_symlink()) {
                (true, _) => Place::Folder,
                (_, true) => Place::not_plain(),
                _ => Place::Zipped(Rc::clone(&shared), index),
            };
            entries.extend(self.child(&file.name()?, place));
        }
        Ok(entries)
    }

    /// `a.py.gz` holds `a.py`, unless it holds a tar after all.
    fn gunzip(&self, mut plain: impl Read) -> Result<Vec<Self>> {
        let mut bytes = Vec::new();
        plain.read_to_end(&mut bytes)?;
        if is_tar(&bytes) {
            return self.untar(&bytes[..]);
        }
        let name = self.name().rsplit_once('.').map_or("", |(name, _)| name);
        Ok(Vec::from_iter(self.child(name, Place::Memory(bytes.into()))))
    }

    fn untar(&self, reader: impl Read) -> Result<Vec<Self>> {
        let (mut tar, mut entries) = (tar::Archive::new(reader), Vec::new());
        for file in tar.entries()? {
            let mut file = file?;
            let place = match file.header().entry_type() {
                tar::EntryType::XGlobalHeader => continue,
                tar::EntryType::Directory => Place::Folder,
                tar::EntryType::Regular => {
                    let mut bytes = Vec::new();
                    file.read_to_end(&mut bytes)?;
                    Place::Memory(bytes.into())
                }
                _ => Place::not_plain(),
            };
            entries.extend(self.child(&entry::spelled(&file.path_bytes()), place));
        }
        // A tar ends with two empty blocks, of which one is left. Reading on also checks gzip's sum.
        ensure!(io::copy(&mut tar.into_inner(), &mut io::sink())? > 0, "it is cut off");
        Ok(entries)
    }

    /// The entry that this archive calls `name`, unless it is litter.
    fn child(&self, name: &str, place: Place) -> Option<Self> {
        let below = |names: &[&str], place| {
            let names = names.iter().map(|&name| name.to_owned());
            Some(Self { path: self.path.iter().cloned().chain(names).collect(), place })
        };
        let names: Vec<_> =
            name.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
        let is_folder = |at: usize| at + 1 < names.len() || matches!(place, Place::Folder);
        let is_skipped = |&at: &usize| entry::is_skipped(names[at], names.get(at + 1).into_iter());
        let is_litter = |at: usize| names[at] != ".." && entry::is_litter(names[at], is_folder(at));
        if names.is_empty() || (0..names.len()).any(is_litter) {
            None
        } else if name.len() > MOST_NAME_BYTES || self.path.len() + names.len() > MOST_NAMES {
            below(&[&shorten(name, 40)], Place::Refused("has too long a name".into()))
        } else if name.starts_with(['/', '\\']) || names.contains(&"..") {
            below(&[name], Place::Refused("escapes its folder".into()))
        } else if let Some(last) = (0..names.len()).find(is_skipped) {
            below(&names[..=last], Place::Skipped)
        } else {
            below(&names, place)
        }
    }
}

fn is_tar(start: &[u8]) -> bool {
    start.get(257..262) == Some(b"ustar")
}

trait Seekable: BufRead + Seek {}
impl<T: BufRead + Seek> Seekable for T {}

/// A reader that fails once it has given as many bytes as are `left`.
pub struct CappedReader {
    reader: Box<dyn Seekable>,
    left: Rc<Cell<u64>>,
}

impl Read for CappedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.left.set(self.left.get().saturating_sub(count as u64));
        if self.left.get() == 0 { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}

impl Seek for CappedReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}
