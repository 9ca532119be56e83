//! Folders and archives as one kind of tree. Nothing is unpacked to disk, so no name can escape.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use super::archives::Zip;
use super::names;

/// What desktops leave behind. It is never listed.
const LITTER: &str = "__macosx thumbs.db desktop.ini";
/// Folders that tools fill. Like all hidden ones, they are listed but not entered.
const TOOL_FOLDERS: &str = "__pycache__ target venv site-packages node_modules .git .github .hg .svn \
    .idea .vs .vscode .devcontainer .cargo .backtrack .venv .env .tox .ipynb_checkpoints .hypothesis \
    .mypy_cache .pytest_cache .ruff_cache";
/// What is said of such a folder.
pub const NOT_READ: &str = "is hidden or a tool's, and was not read";

/// A file or folder that has been listed, but not read.
#[derive(Clone)]
pub struct TreeEntry {
    /// The names that lead to it, with each archive counted as a folder.
    pub path: Vec<String>,
    pub place: Place,
}

/// Where an entry's bytes are.
#[derive(Clone)]
pub enum Place {
    Folder,
    Disk(PathBuf),
    Zipped(Zip, usize),
    Memory(Rc<[u8]>),
    /// It is hidden, or a tool's.
    Skipped,
    Refused(String),
}

/// Everything in a folder or archive, except the folder `skip`. Archives inside it stay closed.
pub fn list(root: &Path, skip: Option<&Path>) -> Result<Vec<TreeEntry>> {
    let top = TreeEntry { path: Vec::new(), place: Place::Disk(root.to_owned()) };
    if !root.is_dir() {
        return top.open(&mut 0);
    }
    let mut entries = Vec::new();
    walk(root, &[], skip, &mut entries)?;
    Ok(entries)
}

impl TreeEntry {
    /// The last name of its path.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder)
    }

    pub fn is_archive(&self) -> bool {
        matches!(self.place, Place::Disk(_) | Place::Zipped(..) | Place::Memory(_))
            && names::is_archive(self.name())
    }

    /// Why it will not be read, if that is already known.
    pub fn refusal(&self) -> Option<&str> {
        if let Place::Refused(why) = &self.place { Some(why) } else { None }
    }

    /// Its bytes. They are added to `spent`, which may not pass `megabytes`.
    pub fn read(&self, spent: &mut u64, megabytes: u64) -> Result<Vec<u8>> {
        let room = (megabytes << 20).saturating_sub(*spent);
        let too_large = || format!("expands past the limit of {megabytes} MB");
        let mut bytes = Vec::new();
        let outcome = match &self.place {
            Place::Disk(path) => {
                let file = fs::File::open(path).context("cannot be read")?;
                ensure!(file.metadata()?.len() <= room, too_large());
                file.take(room + 1).read_to_end(&mut bytes)
            }
            Place::Zipped(archive, index) => {
                let mut archive = archive.borrow_mut();
                let file = archive.by_index(*index).context("cannot be unzipped")?;
                ensure!(file.size() <= room, too_large());
                // The size that a zip declares may be a lie.
                file.take(room + 1).read_to_end(&mut bytes)
            }
            Place::Memory(held) => {
                ensure!(held.len() as u64 <= room, too_large());
                (&held[..]).read_to_end(&mut bytes)
            }
            Place::Refused(why) => bail!("{why}"),
            Place::Folder | Place::Skipped => bail!("is not a file"),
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

fn walk(
    folder: &Path,
    path: &[String],
    skip: Option<&Path>,
    out: &mut Vec<TreeEntry>,
) -> Result<()> {
    for item in fs::read_dir(folder)? {
        let item = item?;
        let name = spelled(item.file_name().as_encoded_bytes());
        let kind = item.file_type()?;
        if is_litter(&name, kind.is_dir()) || Some(&*item.path()) == skip {
            continue;
        }
        let inside = std::iter::once_with(|| fs::read_dir(item.path())).flatten().flatten();
        let inside = inside.flatten().map(|one| spelled(one.file_name().as_encoded_bytes()));
        let is_skipped = is_skipped(&name, inside);
        let path = [path, &[name]].concat();
        let place = if is_skipped {
            Place::Skipped
        } else if kind.is_dir() {
            match walk(&item.path(), &path, skip, out) {
                Ok(()) => Place::Folder,
                Err(error) => Place::Refused(format!("cannot be read: {error}")),
            }
        } else if kind.is_file() {
            Place::Disk(item.path())
        } else {
            Place::not_plain()
        };
        out.push(TreeEntry { path, place });
    }
    Ok(())
}

/// A name as text. Bytes that are not UTF-8 are spelled out, so that different names stay different.
pub fn spelled(name: &[u8]) -> String {
    name.utf8_chunks()
        .map(|part| format!("{}{}", part.valid(), part.invalid().escape_ascii()))
        .collect()
}

/// Whether it holds nobody's work, as `.gitignore` and `.DS_Store` do not.
pub fn is_litter(name: &str, is_folder: bool) -> bool {
    let may_be_work = is_folder || names::is_source(name) || names::is_archive(name);
    name.starts_with("._") || names::is_among(LITTER, name) || name.starts_with('.') && !may_be_work
}

pub fn is_tools(name: &str) -> bool {
    TOOL_FOLDERS.split(' ').any(|listed| listed == name)
}

/// Whether `name` is not entered. No tool puts sources right `inside` a `target` or a `venv`.
pub fn is_skipped(name: &str, mut inside: impl Iterator<Item = impl AsRef<str>>) -> bool {
    let is_work = |name: &str| names::is_source(name) || name == "src";
    match name {
        "target" | "venv" => !inside.any(|name| is_work(name.as_ref())),
        _ => name.starts_with('.') || is_tools(name),
    }
}
