//! A learner's workspace: the folder that `backtrack init` writes, and their work in it.
//!
//! Every file is written whole or not at all, and progress changes only under a lock. So neither
//! a kill nor a second `backtrack` can lose anything.

mod layout;
mod progress;
mod status;
mod work;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, bail};
use backtrack_grader::file;
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::text;

pub use status::{ExerciseStatus, State};

/// The name of the folder that `init` writes unless it is given another.
pub const DEFAULT_FOLDER: &str = "exercises";
/// The opening chapter's file.
pub const CHAPTER: &str = "recursion.md";
/// The folder, inside a workspace, of all that we keep for the learner.
const STATE_FOLDER: &str = ".backtrack";

/// Runs the examples of the opening chapter.
#[cfg(doctest)]
#[doc = include_str!("template/recursion.md")]
struct Chapter;

/// A learner's workspace.
#[derive(Debug)]
pub struct Workspace {
    /// The exercises that it may hold.
    pub catalog: Catalog,
    root: PathBuf,
    /// Where the learner is, which chooses the default exercise and shortens paths.
    here: PathBuf,
}

impl Workspace {
    /// The workspace that holds the current folder, or else its subfolder `exercises`.
    pub fn find(catalog: Catalog) -> Result<Self> {
        let here = env::current_dir().context("cannot tell which folder this is")?;
        let mut places = here.ancestors().map(Path::to_owned).chain([here.join(DEFAULT_FOLDER)]);
        let root = places.find(|place| is_workspace(place)).context(
            "there are no exercises here.\n\
             Go to your course folder, or make one with `backtrack init`",
        )?;
        Ok(Self { catalog, root, here })
    }

    /// Writes each file of a workspace that `folder` lacks, and changes none that is there.
    /// Returns how many it wrote, and how many it kept.
    pub fn init(catalog: Catalog, folder: &Path) -> Result<(usize, usize)> {
        if folder.join("Cargo.toml").exists() && !is_workspace(folder) {
            bail!(
                "{} holds another Cargo project. Name a new folder: `backtrack init FOLDER`",
                folder.display()
            );
        }
        let (files, mut written) = (layout::files(catalog), 0);
        for (name, text) in &files {
            written += usize::from(create(&folder.join(name), text.as_bytes())?);
        }
        Ok((written, files.len() - written))
    }

    /// Its folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of one of its files as the learner would type it.
    pub fn shown(&self, name: impl AsRef<Path>) -> PathBuf {
        let path = self.root.join(name);
        let mut way = PathBuf::new();
        for above in self.here.ancestors() {
            if let Ok(down) = path.strip_prefix(above) {
                way.extend(down);
                break;
            }
            way.push("..");
        }
        if way.as_os_str().is_empty() { ".".into() } else { way }
    }

    /// The path of an exercise's `lib.rs` as the learner would type it.
    pub fn file(&self, exercise: &Exercise) -> PathBuf {
        self.shown(layout::source_file(exercise))
    }

    /// The exercise whose folder the learner is in, or else that they edited last, or else the first.
    pub fn current(&self) -> &'static Exercise {
        let all = || self.catalog.iter();
        let edited = || all().filter_map(|exercise| Some((self.edited(exercise)?, exercise)));
        let latest = || edited().max_by_key(|&(time, _)| time).map(|(_, exercise)| exercise);
        self.entered().or_else(latest).unwrap_or(self.catalog.0[0])
    }

    /// The exercise whose folder the learner is in.
    pub fn entered(&self) -> Option<&'static Exercise> {
        let mut all = self.catalog.iter();
        all.find(|exercise| self.here.starts_with(self.root.join(exercise.name)))
    }

    /// The first exercise that does not pass, looking from `start` to the end and then round.
    pub fn first_unfinished(&self, start: &Exercise) -> Result<Option<&'static Exercise>> {
        let mut statuses = self.statuses()?;
        let at = statuses.iter().position(|status| status.exercise.name == start.name);
        statuses.rotate_left(at.unwrap_or(0));
        let unfinished = statuses.iter().find(|status| status.state != State::Passed);
        Ok(unfinished.map(|status| status.exercise))
    }
}

fn is_workspace(folder: &Path) -> bool {
    let manifest = fs::read(folder.join("Cargo.toml"));
    manifest.is_ok_and(|bytes| text::decode(&bytes).contains(layout::MARK))
}

/// Writes a new file, and says whether it did: a file that is there already stays as it is.
fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match file::staged(path, bytes).and_then(|file| Ok(file.persist_noclobber(path)?)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.exists() => Ok(false),
        outcome => {
            outcome.map(|_| true).with_context(|| format!("cannot write {}", path.display()))
        }
    }
}
