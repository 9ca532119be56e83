//! Finding a compiler or an interpreter, and noticing when it changes.
//!
//! `rustc` and `python3` on the PATH are often shims that pick a version by the files of the
//! current folder, which may be a learner's. So we ask them from the root of the file system, and
//! from then on run the real program, which also starts faster.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, fs};

use backtrack_model::text;
use backtrack_sandbox::process::Cancel;

use super::cache;
use crate::error::Error;

/// How to find a toolchain, and the one that was found.
pub struct Finder {
    /// Its usual name on the PATH.
    pub command: &'static str,
    /// The arguments that make it print a path that leads to its program, and then its libraries.
    pub question: &'static [&'static str],
    /// The program that this path leads to.
    pub program: fn(&Path) -> PathBuf,
    /// How to get it.
    pub advice: &'static str,
    pub found: OnceLock<Toolchain>,
}

/// An installed compiler or interpreter.
pub struct Toolchain {
    pub program: PathBuf,
    /// The folders of its standard library, which solvers load at run time.
    pub libraries: Vec<PathBuf>,
    /// Its stamp when it was found, or was last seen to work.
    trusted: AtomicU64,
}

/// Changes whenever a file of a toolchain is written, replaced, moved or removed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp(u64);

impl Finder {
    /// The toolchain that its command stands for.
    pub fn toolchain(&self) -> Result<&Toolchain, Error> {
        match self.found.get() {
            Some(tools) => Ok(tools),
            None => self.find().map(|tools| self.found.get_or_init(|| tools)),
        }
    }

    /// The version of that toolchain, as it states it.
    pub fn version(&self) -> Result<String, Error> {
        super::retry(&Cancel::default(), || {
            let tools = self.toolchain()?;
            ask(&tools.program, &["--version"]).map_err(|cause| tools.broken(&cause))
        })
    }

    fn find(&self) -> Result<Toolchain, Error> {
        let Self { command, question, program, advice, .. } = *self;
        let places = cache::places(command, || {
            let places = ask(command.as_ref(), question)?.replace('\r', "");
            match places.contains('\n') && places.lines().all(|line| Path::new(line).is_absolute())
            {
                true => Ok(places),
                false => Err(format!("it does not say where it is installed: {places}")),
            }
        });
        let places =
            places.map_err(|cause| Error::MissingTool { tool: command.into(), cause, advice })?;
        let mut places = places.lines().map(PathBuf::from);
        let program = program(&places.next().unwrap_or_default());
        let tools =
            Toolchain { program, libraries: places.collect(), trusted: AtomicU64::default() };
        tools.trust(tools.stamp());
        Ok(tools)
    }
}

impl Toolchain {
    /// The files and folders that its program needs.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.libraries.clone();
        // The copy of Python in a virtual environment has its libraries under another prefix.
        let around = self.libraries.iter().filter_map(|folder| folder.parent());
        files.extend(around.filter(|folder| folder.ends_with("lib")).map(PathBuf::from));
        let bin = self.program.parent().filter(|folder| folder.ends_with("bin"));
        if let Some(prefix) = bin.and_then(Path::parent) {
            files.extend(["lib", "lib64", "pyvenv.cfg"].map(|name| prefix.join(name)));
        }
        files.push(self.program.clone());
        files
    }

    pub fn stamp(&self) -> Stamp {
        let listings = self.libraries.iter().filter_map(|folder| fs::read_dir(folder).ok());
        // Python fills its cache as other programs use it.
        let inside =
            listings.flatten().flatten().filter(|entry| entry.file_name() != "__pycache__");
        let inside = inside.map(|entry| entry.metadata());
        let mut hasher = DefaultHasher::new();
        let files = self.files();
        let with_links =
            files.iter().flat_map(|path| [fs::metadata(path), fs::symlink_metadata(path)]);
        for file in with_links.chain(inside) {
            file.as_ref().ok().map(|file| (file.len(), file.modified().ok())).hash(&mut hasher);
            // This time also moves when a file is renamed or its permissions change.
            #[cfg(unix)]
            if let Ok(file) = file {
                use std::os::unix::fs::MetadataExt;
                (file.ctime(), file.ctime_nsec()).hash(&mut hasher);
            }
        }
        Stamp(hasher.finish())
    }

    /// Fails if it has changed since it had this `stamp`.
    pub fn require_unchanged(&self, stamp: Stamp) -> Result<(), Error> {
        let changed = || self.broken("its files changed while it was in use");
        if self.stamp() == stamp { Ok(()) } else { Err(changed()) }
    }

    pub fn is_trusted(&self, stamp: Stamp) -> bool {
        self.trusted.load(Relaxed) == stamp.0
    }

    pub fn trust(&self, stamp: Stamp) {
        self.trusted.store(stamp.0, Relaxed);
    }

    /// The error for when it does not work.
    pub fn broken(&self, cause: &str) -> Error {
        Error::MissingTool {
            tool: self.program.display().to_string(),
            cause: text::shorten(cause.trim(), 4000),
            advice: "Check its installation and the limits, then run this again",
        }
    }
}

/// A command with none of our environment, so that nothing in it changes a verdict or leaks.
pub fn bare_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    // Windows programs, and its linker above all, do not work without theirs.
    if !cfg!(windows) {
        command.env_clear();
    }
    command
}

/// The PATH, without the entries that depend on the current folder.
pub fn search_path() -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(env::split_paths(&path).filter(|entry| entry.is_absolute())).unwrap_or_default()
}

/// What `tool` prints, or why it does not.
fn ask(tool: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(tool);
    command.args(arguments).stdin(Stdio::null()).current_dir(std::path::MAIN_SEPARATOR_STR);
    // Some shims take the current folder from these.
    command.env("PATH", search_path()).env_remove("PWD").env_remove("PYENV_DIR");
    let output = command.output().map_err(|error| error.to_string())?;
    let said = |bytes| text::decode(bytes).trim().to_owned();
    match output.status.success() {
        true => Ok(said(&output.stdout)),
        false => Err(format!("{} ({})", said(&output.stderr), output.status).trim().into()),
    }
}
