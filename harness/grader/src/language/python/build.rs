//! Starting a Python solver under our runner.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{fs, slice};

use backtrack_model::exercise::Exercise;
use backtrack_model::report::Verdict;
use backtrack_model::signature::{Signature, Type};
use backtrack_sandbox::process::Ending;
use serde_json::{Value, json};

use super::Python;
use super::edited::edited;
use super::imports::Imports;
use crate::error::Error;
use crate::host::toolchain::{self, Finder, Toolchain};
use crate::language::probing::{Probe, Probing};
use crate::language::{Build, LastWords, Loading, Refusal, Runnable, Runtime, Source, Stop};
use crate::limits::{Limits, Pace};

const RUNNER: &str = include_str!("runner.py");
const PROBE: &str = include_str!("probe.py");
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
/// How the interpreter's last list of calls ends when there were more.
const CALLS_LEFT_OUT: &str = "\n  ...\n";

static INTERPRETER: Finder = Finder {
    command: if cfg!(windows) { "python" } else { "python3" },
    question: &["-I", "-S", "-X", "utf8", "-c", WHERE_IT_IS],
    program: Path::to_path_buf,
    advice: "Install Python 3 and put it on the PATH, to grade .py files",
    found: OnceLock::new(),
};
const WHERE_IT_IS: &str = "import os, sys\n\
    print(os.path.realpath(sys.executable), *filter(os.path.exists, sys.path), sep='\\n')";

struct Script {
    file: PathBuf,
    /// For the runner: each task with the [`shape`] of its answer, and of each argument.
    tasks: String,
    uses_pointers: bool,
    python: &'static Toolchain,
}

impl Runtime for Python {
    fn tools(&self) -> &'static Finder {
        &INTERPRETER
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn build(&self, job: Build) -> Result<(Box<dyn Runnable>, Vec<Refusal>), Error> {
        let edits = match job.probe {
            Probe::Off => None,
            Probe::Switches(edits) => Some(edits),
            Probe::Edited(edit) => Some(slice::from_ref(edit)),
        };
        if let Some(edits) = edits {
            let syntax = self.syntax(job.source.root_text());
            let texts =
                syntax.iter().flat_map(|one| edits.iter().map(|edit| edited(&one.text, edit)));
            fs::write(job.folder.join("edits.json"), Value::from_iter(texts).to_string())
                .and_then(|()| fs::write(job.folder.join("backtrack_probe.py"), PROBE))
                .map_err(Error::system("write the probe"))?;
        }
        let script = Script {
            file: job.source.root.clone(),
            tasks: shapes(job.exercise).to_string(),
            uses_pointers: job.source.files.values().any(|text| text.contains("ctypes")),
            python: job.tools,
        };
        Ok((Box::new(script), Vec::new()))
    }

    /// It only imports the standard modules that `source` does.
    fn control(&self, source: &Source) -> String {
        let modules = source.files.values().flat_map(|text| Imports::of(text).modules);
        let imported: BTreeSet<&str> =
            modules.filter_map(|one| one.parts.first().copied()).collect();
        let standard = ALWAYS_THERE.split(' ').filter(|name| imported.contains(name));
        standard.map(|name| format!("import {name}\n")).collect()
    }

    fn loading(&self) -> Option<&'static Loading> {
        Some(&Loading {
            endings: &[
                (b"the functions are loaded", ""),
                (b"the methods are loaded", "Solution()."),
            ],
            explain: never_loaded,
        })
    }
}

impl Runnable for Script {
    fn command(&self, limits: &Limits) -> (Command, u64) {
        let (calls, stack) = (recursion_limit(limits), limits.stack_bytes * STACK_MARGIN);

        let mut command = toolchain::bare_command(&self.python.program);
        // No installed packages and a fixed hash seed, so that a run is the same on every machine. The
        // script keeps the solver's files from standing in for the modules that the runner imports.
        command
            .args(["-S", "-B", "-X", "utf8", "-c"])
            .args(["import sys; del sys.path[0]; exec(sys.argv.pop(1))", RUNNER])
            .arg(&self.file)
            .args([calls, calls * MAX_RAISE, stack].map(|number| number.to_string()))
            .arg(&self.tasks)
            .env("PYTHONHASHSEED", "0");
        (command, stack)
    }

    fn reads(&self) -> Vec<PathBuf> {
        self.python.files()
    }

    fn overflow(&self, ending: Ending, words: &LastWords, limits: &Limits) -> Option<Stop> {
        let how = match ending {
            // The interpreter says nothing, and without raw pointers nothing else ends it so.
            Ending::Signal("SIGSEGV") if !self.uses_pointers => "overflowed its stack, which",
            _ if words.tells_of_no_memory() && words.says(CALLS_LEFT_OUT) => {
                "went on until memory ran out; its stack"
            }
            _ => return None,
        };
        Some(Stop::overflow(&format!("{how} is meant for {} calls", recursion_limit(limits)), None))
    }
}

/// How many calls deep a solver may go, unless it raises that.
fn recursion_limit(limits: &Limits) -> u64 {
    limits.stack_bytes / STACK_PER_CALL
}

/// The reason for a failure that came before the solver's file had run to its end.
fn never_loaded(verdict: Verdict, reason: &str) -> String {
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

fn shapes(exercise: &Exercise) -> Value {
    let shapes = |Signature { name, arguments, answer }: &Signature| {
        let kinds = [answer].into_iter().chain(arguments.iter().map(|(_, kind)| kind));
        (name.clone(), Value::from_iter(kinds.map(shape)))
    };
    exercise.tasks().iter().map(|task| shapes(&task.spec.signature)).collect()
}

/// How the runner turns this type's JSON into what a function is promised. Null leaves it as it is.
fn shape(kind: &Type) -> Value {
    match kind {
        _ if kind.is_chars() => "chars".into(),
        Type::Tuple(parts) => parts.iter().map(shape).collect(),
        Type::List(item) if !shape(item).is_null() => json!({ "each": shape(item) }),
        Type::Option(item) => shape(item),
        _ => Value::Null,
    }
}
