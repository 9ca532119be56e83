//! The runner that every Rust solver links, compiled once for each exercise and toolchain, and then
//! cached.
//!
//! Each build gets a copy of its own, so nothing that happens to the cache reaches a compiler.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use backtrack_model::exercise::Exercise;
use backtrack_model::signature::{Signature, Type};
use backtrack_model::text;

use crate::error::Error;
use crate::host::toolchain::{self, Toolchain};
use crate::host::{cache, scratch};

/// The compiled runner.
pub(super) const LIBRARY: &str = "libbacktrack_runner.rlib";
/// The compiled `main`.
pub(super) const ENTRY: &str = "backtrack_entry.o";

const RUNNER: &str = include_str!("runner/runner.rs");
const OTHER_SOURCES: [(&str, &str); 2] =
    [("wire.rs", include_str!("runner/wire.rs")), ("probe.rs", include_str!("runner/probe.rs"))];

/// A compiled file, the arguments that make it, and its source.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Part(&'static str, [&'static str; 3], String);

/// Tells one installation of a compiler from the next.
type Installed = [Option<(u64, SystemTime)>; 2];

/// Puts [`LIBRARY`] and [`ENTRY`] in `folder`.
pub(super) fn install(exercise: &Exercise, rustc: &Toolchain, folder: &Path) -> Result<(), Error> {
    /// The parts that this process has read or compiled.
    static KNOWN: Mutex<BTreeMap<(Part, Installed), Vec<u8>>> = Mutex::new(BTreeMap::new());

    let installed = [&rustc.program, &rustc.libraries[0]].map(|path| {
        let file = fs::metadata(path).ok()?;
        Some((file.len(), file.modified().ok()?))
    });
    let adaptors = exercise.tasks().iter().map(|task| adaptor(&task.spec.signature));
    let library = RUNNER.to_owned() + &adaptors.collect::<String>();
    let entry = include_str!("runner/entry.rs").into();
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    for part @ Part(name, ..) in [
        Part(LIBRARY, ["--crate-type=rlib", "-Ccodegen-units=2", "backtrack_runner.rs"], library),
        Part(ENTRY, ["--emit=obj", "-Cprefer-dynamic", "backtrack_entry.rs"], entry),
    ] {
        let bytes = match known.entry((part, installed)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let bytes = cached(rustc, new.key())?;
                new.insert(bytes)
            }
        };
        fs::write(folder.join(name), bytes).map_err(Error::system("write the runner"))?;
    }
    Ok(())
}

/// A part, from a folder that is named after everything that it depends on.
fn cached(rustc: &Toolchain, key @ (part, _): &(Part, Installed)) -> Result<Vec<u8>, Error> {
    let Some(folder) = cache::path("runner", (&rustc.program, key, OTHER_SOURCES)) else {
        return compile(rustc, part);
    };
    let entry = folder.join(part.0);
    let compiled = || compile(rustc, part).inspect(|bytes| cache::write(&entry, bytes));
    cache::read(&entry).map_or_else(compiled, Ok)
}

fn compile(rustc: &Toolchain, Part(name, arguments, source): &Part) -> Result<Vec<u8>, Error> {
    let folder = scratch::folder()?;
    let build = || {
        fs::write(folder.path().join(arguments[2]), source)?;
        OTHER_SOURCES
            .iter()
            .try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
        let output = toolchain::bare_command(&rustc.program)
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
fn adaptor(signature: &Signature) -> String {
    let (name, mut types, mut values) = (&signature.name, String::new(), String::new());
    for (_, kind) in &signature.arguments {
        types += &format!("{}, ", kind.as_argument());
        values += &match kind {
            Type::List(_) | Type::String => format!("&reader.field::<{kind}>(), "),
            _ => "reader.field(), ".into(),
        };
    }
    format!(
        "#[inline(never)]\n\
         pub fn call_{name}(solver: fn({types}) -> {}, reader: &mut Reader, line: &mut String) {{\n    \
             solver({values}).encode(line)\n\
         }}\n",
        signature.answer
    )
}
