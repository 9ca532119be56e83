//! The runner that every Rust solver links, compiled once for each toolchain and then cached.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use super::cache;
use super::tools::{self, Rustc};
use crate::exercise::{self, Exercise, Signature, TaskEntry};
use crate::{Error, file, text};

const RUNNER: &str = include_str!("runner/runner.rs");
const WIRE: &str = include_str!("runner/wire.rs");
const TRACE: &str = include_str!("runner/trace.rs");
const FILE_NAME: &str = "libbacktrack_runner.rlib";

/// The path of the compiled runner. It is put in `scratch` where nothing can be cached, or the
/// compiler is another user and cannot read our cache.
pub(super) fn locate(rustc: &Rustc, scratch: &Path, reads_cache: bool) -> Result<PathBuf, Error> {
    /// The runner's bytes, if this process had to compile it.
    static COMPILED: Mutex<Option<Vec<u8>>> = Mutex::new(None);

    let cached = cache_folder(rustc).filter(|_| reads_cache).map(|folder| folder.join(FILE_NAME));
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(cached) = cached.as_ref().filter(|path| path.exists()) {
        return Ok(cached.clone());
    }
    let bytes = match &mut *compiled {
        Some(bytes) => bytes,
        empty => empty.insert(compile(rustc)?),
    };
    if let Some(cached) = cached.filter(|path| file::replace(path, &bytes).is_ok()) {
        return Ok(cached);
    }
    let path = scratch.join(FILE_NAME);
    fs::write(&path, bytes).map_err(Error::system("write the runner"))?;
    Ok(path)
}

/// The name of the runner's function that calls a solver of `task`.
pub(super) fn adaptor_name(exercise: &Exercise, task: &TaskEntry) -> String {
    format!("{}_{}", exercise.name.replace('-', "_"), task.name())
}

/// A folder named after everything that the compiled runner depends on.
fn cache_folder(rustc: &Rustc) -> Option<PathBuf> {
    let (compiler, libraries) =
        (fs::metadata(&rustc.program).ok()?, fs::metadata(&rustc.libraries).ok()?);
    let toolchain =
        (&rustc.program, compiler.len(), compiler.modified().ok(), libraries.modified().ok());
    let mut sources = vec![RUNNER, WIRE, TRACE, env!("CARGO_PKG_VERSION")];
    for exercise in exercise::all() {
        sources.push(exercise.name);
        sources.extend(exercise.manifest.lines().filter(|line| line.starts_with("signature")));
    }
    cache::path("runner", (toolchain, sources))
}

fn compile(rustc: &Rustc) -> Result<Vec<u8>, Error> {
    let mut source = RUNNER.to_owned();
    for exercise in exercise::all() {
        for task in exercise.tasks() {
            source += &adaptor(&adaptor_name(exercise, task), &task.spec.signature);
        }
    }
    let folder = tools::scratch_folder()?;
    let build = || {
        fs::write(folder.path().join("backtrack_runner.rs"), source)?;
        fs::write(folder.path().join("wire.rs"), WIRE)?;
        fs::write(folder.path().join("trace.rs"), TRACE)?;
        let output = tools::bare_command(&rustc.program)
            .args(["--edition=2024", "--crate-type=rlib", "-Copt-level=1", "-Cembed-bitcode=no"])
            .args(["-Ccodegen-units=2", "--cap-lints=allow", "backtrack_runner.rs"])
            .current_dir(folder.path())
            .output()?;
        if !output.status.success() {
            return Err(io::Error::other(text::decode(&output.stderr).into_owned()));
        }
        fs::read(folder.path().join(FILE_NAME))
    };
    build().map_err(Error::system("compile the runner (it needs Rust 1.95 or later)"))
}

/// A function that reads the arguments of `signature`, calls a solver, and writes its answer. It
/// is not generic, so compiling a solver compiles none of it again.
fn adaptor(name: &str, signature: &Signature) -> String {
    let (mut types, mut values) = (String::new(), String::new());
    for (_, kind) in &signature.arguments {
        types += &format!("{kind}, ");
        values += &match kind.owner() {
            Some(owner) => format!("&reader.field::<{owner}>(), "),
            None => "reader.field(), ".into(),
        };
    }
    format!(
        "#[inline(never)]\n\
         pub fn {name}(solver: fn({types}) -> {}, reader: &mut Reader, line: &mut String) {{\n    \
             solver({values}).encode(line)\n\
         }}\n",
        signature.answer
    )
}
