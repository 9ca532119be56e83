//! Building a Rust solver, and finding whose fault it is when that fails.
//!
//! A source can make the compiler say anything, so no message excuses it. It is blamed if a blank
//! source compiles, and the failure either names one of its lines or keeps coming back.

use std::env;
use std::path::Path;
use std::process::Command;

use super::blame::REPEATS;
use super::calls::Calls;
use super::compiler::{Compiler, Failure};
use super::tools::{self, Toolchain};
use super::{Source, rules, runner_library, scratch};
use crate::exercise::Exercise;
use crate::{Error, Limits};

/// Compiles the source, leaving out the tasks that it cannot answer.
pub(super) fn build(exercise: &'static Exercise, compiler: Compiler) -> Result<Calls, Error> {
    runner_library::install(compiler.rustc, compiler.folder)?;
    let stamp = compiler.rustc.stamp();
    let mut calls = Calls::new(exercise, compiler.source);
    if let Some(failure) = compile(compiler, &mut calls)? {
        calls.refuse_all(&rules::explain(compiler.describe(&failure)));
    }
    if !calls.refusals.is_empty() {
        compiler.rustc.require_unchanged(stamp)?;
    }
    Ok(calls)
}

/// The command that runs a compiled solver, and the size of its stack.
pub(super) fn command(executable: &Path, rustc: &Toolchain, limits: &Limits) -> (Command, u64) {
    let mut command = tools::bare_command(executable);
    let search_path = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    command.arg(limits.stack_bytes.to_string()).env(search_path, &rustc.libraries[0]);
    (command, limits.stack_bytes)
}

/// The source's own failure, if it has one.
fn compile(compiler: Compiler, calls: &mut Calls) -> Result<Option<Failure>, Error> {
    let mut outcome = compiler.link(calls)?;
    if let Some(Failure::Rejected(_)) = outcome
        && let Some(Failure::Rejected(errors)) = compiler.check()?
    {
        if compiler.supplied.is_empty() && takes_solution_for_granted(compiler.source, &errors) {
            return compile(Compiler { supplied: "pub struct Solution;", ..compiler }, calls);
        }
        if errors.contains("--> ") {
            compiler.run_control(|blank| blank.check())?;
            return Ok(Some(Failure::Rejected(errors)));
        }
    }
    let mut repeats = 0;
    while let Some(failure) = &outcome {
        if !matches!(failure, Failure::Rejected(errors) if calls.mend(errors)) {
            // This may be the doing of anything, such as a linker that was killed.
            if let Failure::Rejected(_) | Failure::Died(_) = failure {
                scratch::require_room(compiler.folder)?;
            }
            compiler.run_control(|blank| blank.link(&calls.none()))?;
            if repeats == REPEATS || matches!(failure, Failure::TooSlow) {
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
