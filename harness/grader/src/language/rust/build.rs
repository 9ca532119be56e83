//! Building a Rust solver, and finding whose fault it is when that fails.
//!
//! A source can make the compiler say anything, so no message excuses it. It is blamed if a blank
//! source compiles, and the failure either names one of its lines or keeps coming back.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, fs};

use backtrack_sandbox::process::Ending;

use super::calls::Calls;
use super::compiler::{self, CompileFailure, Compiler, SOLUTION};
use super::{Rust, probed, runner_library};
use crate::error::Error;
use crate::host::toolchain::{self, Finder, Toolchain};
use crate::host::{REPEATS, scratch};
use crate::language::probing::Probe;
use crate::language::{Build, LastWords, Refusal, Runnable, Runtime, Source, Stop, Symptom, rules};
use crate::limits::{Limits, Pace};

static RUSTC: Finder = Finder {
    command: "rustc",
    question: &["--print", "sysroot", "--print", "target-libdir"],
    program: |sysroot| sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION),
    advice: "Install Rust from https://rustup.rs, and put it on the PATH",
    found: OnceLock::new(),
};

struct Executable {
    path: PathBuf,
    as_linked: Option<FileState>,
    rustc: &'static Toolchain,
    prefixes: Vec<(&'static str, &'static str)>,
    has_unseen_calls: bool,
}

type FileState = (u64, SystemTime, fs::Permissions);

impl Runtime for Rust {
    fn tools(&self) -> &'static Finder {
        &RUSTC
    }

    fn pace(&self) -> Pace {
        Pace::Native
    }

    fn build(&self, job: Build) -> Result<(Box<dyn Runnable>, Vec<Refusal>), Error> {
        let Build { exercise, source, tools: rustc, folder, probe, .. } = job;
        let compiler = Compiler::of(job);
        runner_library::install(exercise, rustc, folder)?;
        let (stamp, mut calls) = (rustc.stamp(), Calls::new(exercise, source));
        let (failure, has_unseen_calls) = match probe {
            Probe::Off => (compile(compiler, &mut calls)?, false),
            _ => probed::compile(compiler, probe, &mut calls)?,
        };
        if let Some(failure) = failure {
            calls.refuse_all(&rules::explain(compiler.describe(&failure)));
        }
        if !calls.refusals.is_empty() {
            rustc.require_unchanged(stamp)?;
        }
        let (path, prefixes) = (folder.join(compiler::executable()), calls.prefixes());
        let executable =
            Executable { as_linked: state_of(&path), path, rustc, prefixes, has_unseen_calls };
        Ok((Box::new(executable), calls.refusals))
    }

    fn warnings(&self, job: Build) -> Result<Vec<String>, Error> {
        Compiler::of(job).warnings()
    }
}

impl Runnable for Executable {
    fn command(&self, limits: &Limits) -> (Command, u64) {
        let mut command = toolchain::bare_command(&self.path);
        let search_path = match env::consts::OS {
            "windows" => "PATH",
            "macos" => "DYLD_LIBRARY_PATH",
            _ => "LD_LIBRARY_PATH",
        };
        command.arg(limits.stack_bytes.to_string()).env(search_path, &self.rustc.libraries[0]);
        (command, limits.stack_bytes)
    }

    fn reads(&self) -> Vec<PathBuf> {
        self.rustc.libraries.clone()
    }

    fn overflow(&self, _: Ending, words: &LastWords, limits: &Limits) -> Option<Stop> {
        let how = format!(
            "overflowed the stack of a thread that it started. That is 2 MB unless it asks for \
             more, and a task's own is {} MB",
            limits.stack_bytes >> 20
        );
        let is_own_thread = words.tells_of_overflow() && !words.says("thread 'solver'");
        is_own_thread.then(|| Stop::overflow(&how, Some(Symptom::StackOfBytes)))
    }

    /// It could, as by its statics, if it is still the one that we linked.
    fn may_fail_to_start(&self) -> bool {
        self.as_linked.is_some() && state_of(&self.path) == self.as_linked
    }

    fn has_unseen_calls(&self) -> bool {
        self.has_unseen_calls
    }

    fn prefix(&self, task: &str) -> &'static str {
        self.prefixes.iter().find(|(name, _)| *name == task).map_or("", |(_, prefix)| prefix)
    }
}

fn state_of(file: &Path) -> Option<FileState> {
    let file = fs::metadata(file).ok()?;
    Some((file.len(), file.modified().ok()?, file.permissions()))
}

/// The source's own failure, if it has one.
fn compile(compiler: Compiler, calls: &mut Calls) -> Result<Option<CompileFailure>, Error> {
    let mut outcome = compiler.link(calls)?;
    if let Some(CompileFailure::Rejected(_)) = outcome
        && let Some(CompileFailure::Rejected(errors)) = compiler.check()?
    {
        if compiler.supplied.is_empty() && takes_solution_for_granted(compiler.source, &errors) {
            return compile(Compiler { supplied: SOLUTION, ..compiler }, calls);
        }
        if errors.contains("--> ") {
            compiler.run_control(|blank| blank.check())?;
            return Ok(Some(CompileFailure::Rejected(errors)));
        }
    }
    let mut repeats = 0;
    while let Some(failure) = &outcome {
        if !matches!(failure, CompileFailure::Rejected(errors) if calls.mend(errors)) {
            // This may be the doing of anything, such as a linker that was killed.
            if let CompileFailure::Rejected(_) | CompileFailure::Died(_) = failure {
                scratch::require_room(compiler.folder)?;
            }
            compiler.run_control(|blank| blank.link(&Calls::default()))?;
            if repeats == REPEATS || matches!(failure, CompileFailure::TooSlow) {
                break;
            }
            repeats += 1;
        }
        outcome = compiler.link(calls)?;
    }
    Ok(outcome)
}

/// Whether it has `impl Solution` and no such type, as code for some websites does.
fn takes_solution_for_granted(source: &Source, errors: &str) -> bool {
    errors.contains("cannot find type `Solution`") && source.root_text().contains("impl Solution")
}
