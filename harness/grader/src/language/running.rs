//! What a language gives the grader to build a solver, start it and read how it ended.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use backtrack_model::exercise::Exercise;
use backtrack_model::report::{Confinement, Verdict};
use backtrack_sandbox::confine;
use backtrack_sandbox::process::{Cancel, Ending};
use serde::Deserialize;

use super::probing::Probe;
use super::{LastWords, Source};
use crate::error::Error;
use crate::host::toolchain::{Finder, Toolchain};
use crate::limits::{Limits, Pace};

/// Building and starting a solver in one language.
pub(crate) trait Runtime: Sync {
    /// Its compiler or interpreter.
    fn tools(&self) -> &'static Finder;

    fn pace(&self) -> Pace;

    /// Joins a source to our runner, and says which tasks it cannot run at all.
    fn build(&self, job: Build) -> Result<(Box<dyn Runnable>, Vec<Refusal>), Error>;

    /// What its compiler warns of in a source that builds, a line each.
    fn warnings(&self, _job: Build) -> Result<Vec<String>, Error> {
        Ok(Vec::new())
    }

    /// A solver of ours with no functions, which needs of the toolchain what `source` does.
    fn control(&self, _source: &Source) -> String {
        String::new()
    }

    /// Its runner's step between getting ready and answering, if it has one.
    fn loading(&self) -> Option<&'static Loading> {
        None
    }
}

/// A solver that has been built.
pub(crate) trait Runnable: Send + Sync {
    /// The command that starts it, and the size of its stack.
    fn command(&self, limits: &Limits) -> (Command, u64);

    /// The files of its toolchain that it may read as it runs.
    fn reads(&self) -> Vec<PathBuf>;

    /// How it overflowed its stack, if it did so in a way that only its language can tell.
    fn overflow(&self, ending: Ending, words: &LastWords, limits: &Limits) -> Option<Stop>;

    /// Whether the solver itself could be what keeps its runner from getting ready.
    fn may_fail_to_start(&self) -> bool {
        false
    }

    /// Whether it was built with probes, and some function got none.
    fn has_unseen_calls(&self) -> bool {
        false
    }

    /// What comes before the name of `task` to call it, as in `Solution::`.
    fn prefix(&self, _task: &str) -> &'static str {
        ""
    }
}

/// One source to build.
#[derive(Clone, Copy)]
pub(crate) struct Build<'a> {
    pub exercise: &'static Exercise,
    pub source: &'a Source,
    pub tools: &'static Toolchain,
    /// A private folder, which holds a copy of the source already.
    pub folder: &'a Path,
    pub options: BuildOptions,
    pub probe: Probe<'a>,
    pub cancel: &'a Cancel,
}

/// How a solver is built and kept.
#[derive(Clone, Copy)]
pub(crate) struct BuildOptions {
    /// `None` for the user's own code, which is confined only where that works.
    pub confinement: Option<Confinement>,
    /// The time for one call of the compiler.
    pub time: Duration,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self { confinement: None, time: Limits::default().compile_time }
    }
}

impl BuildOptions {
    pub fn level(self) -> Confinement {
        self.confinement.unwrap_or_else(confine::offered)
    }
}

/// Why a task cannot be run.
#[derive(Clone)]
pub(crate) struct Refusal {
    pub task: &'static str,
    pub verdict: Verdict,
    pub reason: String,
}

/// Running a solver's top-level lines, in which no case has a part.
pub(crate) struct Loading {
    /// The lines with which the runner ends it, each with the [prefix](Runnable::prefix) it implies.
    pub endings: &'static [(&'static [u8], &'static str)],
    /// The reason for a failure that came before that, given the usual one.
    pub explain: fn(Verdict, &str) -> String,
}

/// Why a solver gave no right answer.
pub(crate) struct Stop {
    pub verdict: Verdict,
    pub reason: String,
    pub symptom: Option<Symptom>,
    /// The line of the root file at which it crashed.
    pub line: Option<usize>,
}

/// What a failure shows beyond its verdict, for a diagnosis.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    /// The stack that overflowed is measured in bytes, so it also holds arrays.
    StackOfBytes,
    /// One input alone took too long.
    SlowInput,
    /// A subtraction went out of range.
    Underflow,
    /// An index did.
    BadIndex,
}

impl Stop {
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { verdict, reason: reason.into(), symptom: None, line: None }
    }

    /// A stack overflow. `how` completes "the recursion …".
    pub fn overflow(how: &str, symptom: Option<Symptom>) -> Self {
        Self { symptom, ..Self::new(Verdict::StackOverflow, format!("the recursion {how}")) }
    }
}
