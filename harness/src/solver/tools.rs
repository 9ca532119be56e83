//! Finding the compiler, the interpreter and room to work, each once.
//!
//! `rustc` and `python3` on the PATH are often shims that pick a version. We ask them for the real
//! program, which starts faster and needs less of the file system.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::cache;
use crate::{Error, Language, text};

/// An installed Rust toolchain.
pub(crate) struct Rustc {
    /// The compiler itself.
    pub program: PathBuf,
    /// The folder of the standard library, which solvers load at run time.
    pub libraries: PathBuf,
}

/// The toolchain that `rustc` on the PATH stands for.
pub(crate) fn rustc() -> Result<&'static Rustc, Error> {
    static FOUND: OnceLock<Result<Rustc, String>> = OnceLock::new();
    let find = || {
        let question = ["--print", "sysroot", "--print", "target-libdir"];
        let printed = cache::places("rustc", || ask("rustc", &question))?;
        let (sysroot, libraries) = printed.split_once('\n').ok_or("it named no sysroot")?;
        let program = Path::new(sysroot.trim())
            .join("bin/rustc")
            .with_extension(std::env::consts::EXE_EXTENSION);
        Ok(Rustc { program, libraries: libraries.into() })
    };
    let advice = "Install Rust from https://rustup.rs, and put it on the PATH";
    FOUND.get_or_init(find).as_ref().map_err(|cause| missing("rustc", cause, advice))
}

/// The interpreter that `python3` on the PATH stands for.
pub(crate) fn python() -> Result<&'static Path, Error> {
    static FOUND: OnceLock<Result<String, String>> = OnceLock::new();
    let name = if cfg!(windows) { "python" } else { "python3" };
    let script = "import os, sys; print(os.path.realpath(sys.executable))";
    let found =
        FOUND.get_or_init(|| cache::places(name, || ask(name, &["-I", "-S", "-c", script])));
    let advice = "Install Python 3 and put it on the PATH, to grade .py files";
    found.as_ref().map(Path::new).map_err(|cause| missing(name, cause, advice))
}

/// A program or folder of a toolchain, and the libraries that are installed with a program.
pub(crate) fn with_libraries(tool: &Path) -> Vec<PathBuf> {
    let prefix = tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let libraries =
        prefix.into_iter().flat_map(|prefix| [prefix.join("lib"), prefix.join("lib64")]);
    libraries.chain([tool.to_owned()]).collect()
}

impl Language {
    /// The version of its compiler or interpreter.
    pub(crate) fn version(self) -> Result<String, Error> {
        let program = match self {
            Self::Rust => &rustc()?.program,
            Self::Python => python()?,
        };
        let name = program.to_string_lossy();
        ask(&name, &["--version"]).map_err(|cause| missing(&name, &cause, "Install it again"))
    }
}

/// Fails unless the disk under `folder` has room for the largest file that a compiler may write.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(crate) fn require_room(folder: &Path) -> Result<(), Error> {
    #[cfg(unix)]
    if let Ok(disk) = rustix::fs::statvfs(folder)
        && disk.f_bavail.saturating_mul(disk.f_frsize) < crate::process::MAX_FILE_BYTES
    {
        return Err(Error::system("compile in TMPDIR")(std::io::ErrorKind::StorageFull.into()));
    }
    Ok(())
}

/// A command with none of our environment, so that nothing in it changes a verdict or leaks.
pub(crate) fn bare_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    // Windows programs, and its linker above all, do not work without theirs.
    if !cfg!(windows) {
        command.env_clear();
    }
    command
}

/// A new private folder, which is removed when it is dropped.
pub(crate) fn scratch_folder() -> Result<TempDir, Error> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = builder.prefix(&scratch_prefix()).tempdir();
    folder.map_err(Error::system("make a temporary folder (is TMPDIR writable?)"))
}

/// Removes the folders that this process still holds, when it is about to end without unwinding.
pub fn remove_scratch_folders() {
    for entry in std::fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&scratch_prefix()) {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

fn scratch_prefix() -> String {
    format!("backtrack-scratch-{}-", std::process::id())
}

fn ask(tool: &str, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(tool).args(arguments).output().map_err(|error| error.to_string())?;
    let said = |bytes| text::decode(bytes).trim().to_owned();
    if output.status.success() { Ok(said(&output.stdout)) } else { Err(said(&output.stderr)) }
}

fn missing(tool: &str, cause: &str, advice: &'static str) -> Error {
    Error::MissingTool { tool: tool.into(), cause: cause.into(), advice }
}
