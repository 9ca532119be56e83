//! Keeping a learner's code, and the compiler that reads it, away from everything else.
//!
//! Files are guarded by Landlock or, where the kernel has none, by another user id. A seccomp
//! allow-list guards the rest: processes, signals and the network. See `docs/confinement.md`.

#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod own_acts;
#[cfg(target_os = "linux")]
mod probe;
#[cfg(target_os = "linux")]
mod syscalls;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use backtrack_model::report::Confinement;

/// What a child is started to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It may start the linker, and write in its scratch folder.
    Compiler,
    /// It may start threads, but no process, and write nowhere.
    Solver,
}

/// What one child is allowed, besides reading the system's libraries.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Permit<'a> {
    /// How strongly it is held to that.
    pub confinement: Confinement,
    /// What it is started to do.
    pub role: Role,
    /// The private folder that holds one learner's sources and what is built from them.
    pub scratch: &'a Path,
    /// The files and folders of its toolchain, which it may read and run.
    pub tools: Vec<PathBuf>,
}

/// The strongest confinement that is seen to work here, on a real child and a canary file.
///
/// # Errors
/// If the canary cannot be written.
pub fn strongest() -> io::Result<Confinement> {
    #[cfg(target_os = "linux")]
    for level in [Confinement::Landlock, Confinement::OtherUser] {
        if probe::holds(level)? {
            return Ok(level);
        }
    }
    Ok(Confinement::None)
}

/// Landlock if the kernel says that it has it. No child is tried, so this costs nothing.
pub fn offered() -> Confinement {
    #[cfg(target_os = "linux")]
    if files::has_landlock() {
        return Confinement::Landlock;
    }
    Confinement::None
}

/// Whether a solver confined at this `level` could open `path`.
///
/// # Errors
/// If no child can be started to try it.
pub fn exposes(level: Confinement, path: &Path) -> io::Result<bool> {
    #[cfg(target_os = "linux")]
    if level != Confinement::None {
        return probe::can_open(level, tempfile::tempdir()?.path(), &path.canonicalize()?);
    }
    path.try_exists()
}

impl Permit<'_> {
    /// Makes `command` start confined, or fails. Call it last: no set-up can follow the filter.
    pub fn apply(&self, command: &mut Command) -> io::Result<()> {
        match self.confinement {
            Confinement::None => {}
            #[cfg(target_os = "linux")]
            Confinement::OtherUser => files::change_user(command, self.scratch)?,
            #[cfg(target_os = "linux")]
            Confinement::Landlock => files::landlock(command, self)?,
            #[cfg(not(target_os = "linux"))]
            _ => return Err(io::ErrorKind::Unsupported.into()),
        }
        let is_confined = self.confinement != Confinement::None;
        #[cfg(target_os = "linux")]
        if self.role == Role::Solver {
            own_acts::filter(command, is_confined)?;
        }
        if !is_confined {
            return Ok(());
        }
        if self.role == Role::Compiler {
            command.env("PATH", "/usr/bin:/bin:/usr/local/bin");
        }
        #[cfg(target_os = "linux")]
        syscalls::filter(command, self.role)?;
        Ok(())
    }
}
