//! The runner that every Rust solver links, compiled once for each toolchain and then cached.
//!
//! Each build gets a copy of its own, so nothing that happens to the cache reaches a compiler.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use super::tools::{self, Toolchain};
use super::{cache, scratch};
use crate::exercise::{self, Exercise, Signature, TaskEntry};
use crate::{Error, text};

/// The compiled runner.
pub(super) const LIBRARY: &str = "libbacktrack_runner.rlib";
/// The compiled `main`.
pub(super) const ENTRY: &str = "backtrack_entry.o";

const RUNNER: &str = include_str!("runner/runner.rs");
const OTHER_SOURCES: [(&str, &str); 3] = [
    ("wire.rs", include_str!("runner/wire.rs")),
    ("trace.rs", include_str!("runner/trace.rs")),
    ("backtrack_entry.rs", include_str!("runner/entry.rs")),
];
/// Each compiled file, and the arguments that make it.
const PARTS: [(&str, [&str; 3]); 2] = [
    (LIBRARY, ["--crate-type=rlib", "-Ccodegen-units=2", "backtrack_runner.rs"]),
    (ENTRY, ["--emit=obj", "-Cprefer-dynamic", "backtrack_entry.rs"]),
];

/// Tells one installation of a compiler from the next.
type Installed = [Option<(u64, SystemTime)>; 2];

/// Puts [`LIBRARY`] and [`ENTRY`] in `folder`.
pub(super) fn install(rustc: &Toolchain, folder: &Path) -> Result<(), Error> {
    /// The parts that this process has read or compiled.
    static KNOWN: Mutex<BTreeMap<(&str, Installed), Vec<u8>>> = Mutex::new(BTreeMap::new());

    let installed = [&rustc.program, &rustc.libraries[0]].map(|path| {
        let file = fs::metadata(path).ok()?;
        Some((file.len(), file.modified().ok()?))
    });
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    for (name, arguments) in PARTS {
        let bytes = match known.remove(&(name, installed)) {
            Some(bytes) => bytes,
            None => cached((&rustc.program, installed), name, || compile(rustc, name, arguments))?,
        };
        let bytes = known.entry((name, installed)).or_insert(bytes);
        fs::write(folder.join(name), bytes).map_err(Error::system("write the runner"))?;
    }
    Ok(())
}

/// The name of the runner's function that calls a solver of `task`.
pub(super) fn adaptor_name(exercise: &Exercise, task: &TaskEntry) -> String {
    format!("{}_{}", exercise.name.replace('-', "_"), task.name())
}

/// The part with this `name`, from a folder that is named after everything that it depends on.
fn cached(
    toolchain: impl Hash,
    name: &str,
    compile: impl FnOnce() -> Result<Vec<u8>, Error>,
) -> Result<Vec<u8>, Error> {
    let mut sources = vec![RUNNER, env!("CARGO_PKG_VERSION")];
    for exercise in exercise::all() {
        sources.push(exercise.name);
        sources.extend(exercise.manifest.lines().filter(|line| line.starts_with("signature")));
    }
    let Some(folder) = cache::path("runner", (toolchain, sources, OTHER_SOURCES)) else {
        return compile();
    };
    let entry = folder.join(name);
    cache::read(&entry).map_or_else(|| compile().inspect(|bytes| cache::write(&entry, bytes)), Ok)
}

fn compile(rustc: &Toolchain, name: &str, arguments: [&str; 3]) -> Result<Vec<u8>, Error> {
    let mut source = RUNNER.to_owned();
    for exercise in exercise::all() {
        for task in exercise.tasks() {
            source += &adaptor(&adaptor_name(exercise, task), &task.spec.signature);
        }
    }
    let folder = scratch::folder()?;
    let build = || {
        fs::write(folder.path().join("backtrack_runner.rs"), source)?;
        OTHER_SOURCES
            .iter()
            .try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
        let output = tools::bare_command(&rustc.program)
            .args(["--edition=2024", "-Copt-level=1", "-Cembed-bitcode=no", "--cap-lints=allow"])
            .args(arguments)
            .args(["-o", name])
            .current_dir(folder.path())
            .output()?;
        if !output.status.success() {
            let said = text::decode(&output.stderr);
            return Err(io::Error::other(format!("{} ({})", said.trim(), output.status)));
        }
        fs::read(folder.path().join(name))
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
