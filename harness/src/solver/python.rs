//! Starting a Python solver under our runner.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use serde_json::{Map, Value};

use super::imports::Imports;
use super::{Source, tools};
use crate::Limits;
use crate::exercise::{Exercise, Type};
use crate::report::Verdict;

const RUNNER: &str = include_str!("runner/runner.py");
/// Python gets one call of depth for this much of the stack limit.
const STACK_PER_CALL: u64 = 1024;
/// The interpreter's own frames are larger, so its real stack is this many times the limit.
const STACK_MARGIN: u64 = 8;
/// A solver may raise its recursion limit to this many times ours. Endless recursion still ends soon.
const MAX_RAISE: u64 = 64;
/// Standard modules that every whole installation has, on every system. Importing any other that
/// is absent, such as `winreg`, is the solver's own failure.
const ALWAYS_THERE: &str = "__future__ abc argparse array ast bisect cmath collections contextlib copy \
    csv dataclasses datetime decimal doctest enum fnmatch fractions functools heapq importlib inspect \
    itertools logging math numbers operator pathlib pickle pprint queue random re statistics string \
    struct textwrap timeit traceback types typing unicodedata unittest warnings weakref";

/// The command that runs `file`, and the size of its stack.
pub(super) fn command(
    exercise: &Exercise,
    interpreter: &Path,
    file: &Path,
    limits: &Limits,
) -> (Command, u64) {
    let arguments = exercise.tasks().iter().flat_map(|task| &task.spec.signature.arguments);
    let conversions: Map<String, Value> = arguments
        .filter_map(|(name, kind)| Some((name.clone(), conversion(kind)?.into())))
        .collect();
    let (calls, stack) = (recursion_limit(limits), limits.stack_bytes * STACK_MARGIN);

    let mut command = tools::bare_command(interpreter);
    // No installed packages and a fixed hash seed, so that a run is the same on every machine. The
    // script keeps the solver's files from standing in for the modules that the runner imports.
    command
        .args(["-S", "-B", "-X", "utf8", "-c"])
        .args(["import sys; del sys.path[0]; exec(sys.argv.pop(1))", RUNNER])
        .arg(file)
        .args([calls, calls * MAX_RAISE, stack].map(|number| number.to_string()))
        .arg(Value::Object(conversions).to_string())
        .args(exercise.tasks().iter().map(|task| task.name()))
        .env("PYTHONHASHSEED", "0");
    (command, stack)
}

/// How many calls deep a solver may go, unless it raises that.
pub(super) fn recursion_limit(limits: &Limits) -> u64 {
    limits.stack_bytes / STACK_PER_CALL
}

/// A solver that only imports the standard modules that `source` does.
pub(super) fn control(source: &Source) -> String {
    let modules = source.files.values().flat_map(|text| Imports::of(text).modules);
    let imported: BTreeSet<&str> = modules.filter_map(|one| one.parts.first().copied()).collect();
    let standard = ALWAYS_THERE.split(' ').filter(|name| imported.contains(name));
    standard.map(|name| format!("import {name}\n")).collect()
}

/// The reason for a failure that came before the solver's file had run to its end.
pub(super) fn never_loaded(verdict: Verdict, reason: &str) -> String {
    let cause = match verdict {
        // The runner has named the line and its cure.
        Verdict::CompileError => return reason.into(),
        Verdict::TimeLimit => "it ran out of time",
        Verdict::OutputLimit => "it printed too much",
        _ => reason,
    };
    format!(
        "the file never finished loading: {cause}.\nIts top-level lines run first, with no input to \
         read.\nMove those that the tasks do not need under `if __name__ == \"__main__\":`"
    )
}

/// The runner's name for turning this type's JSON into what Python functions are promised.
fn conversion(kind: &Type) -> Option<&'static str> {
    match kind {
        Type::Pair(_) => Some("cell"),
        Type::Slice(item) if matches!(**item, Type::Pair(_)) => Some("cells"),
        Type::Slice(item) if item.is_chars() => Some("grid"),
        _ => None,
    }
}
