//! A solver, and how it becomes a program that speaks the protocol.

mod attempt;
mod blame;
mod built;
mod cache;
mod calls;
mod chatter;
mod compiler;
mod imports;
mod last_words;
mod named;
mod python;
mod reply;
mod rules;
mod runner_library;
mod rust;
mod scratch;
mod session;
mod source;
pub(crate) mod tokens;
mod tools;

use std::process::Command;
use std::time::Duration;

pub use scratch::remove_scratch_folders;
pub(crate) use session::{Fault, Heard, Session};
pub use source::{Language, MAX_SOURCE_BYTES, Source};

use self::built::Built;
use crate::confine::Confinement;
use crate::exercise::Exercise;
use crate::process::Cancel;
use crate::report::Verdict;
use crate::{Error, Limits};

/// What is being graded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solver {
    /// Functions in Rust or Python, which our runner calls.
    Source(Source),
    /// A shell command that speaks the protocol itself.
    Command(String),
}

/// A solver made ready to run one exercise. It can be graded many times.
pub struct Program {
    exercise: &'static Exercise,
    form: Form,
    /// Its code, unless it is a command.
    pub(crate) source: Option<Source>,
    /// The tasks that cannot be run at all.
    refusals: Vec<Refusal>,
}

enum Form {
    /// It is the user's own program, and is never confined.
    Command(String),
    Built(Box<Built>),
}

/// How a solver is built and kept.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    /// `None` for the user's own code, which is confined only where that works.
    pub confinement: Option<Confinement>,
    /// The time for one call of the compiler.
    pub time: Duration,
    /// Whether its `trace!` lines are switched on.
    pub traced: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { confinement: None, time: Limits::default().compile_time, traced: false }
    }
}

impl Terms {
    fn level(self) -> Confinement {
        self.confinement.unwrap_or_else(Confinement::offered)
    }
}

/// Why a task cannot be run.
#[derive(Clone)]
pub(crate) struct Refusal {
    pub task: &'static str,
    pub verdict: Verdict,
    pub reason: String,
}

impl Solver {
    /// The language of its source, unless it is a command.
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(_) => None,
        }
    }
}

impl Program {
    /// Compiles `solver`, if it needs that. A source that does not compile is not an error here:
    /// its tasks get their verdicts when the program is graded.
    pub fn build(
        exercise: &'static Exercise,
        solver: &Solver,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        Self::build_on(Terms::default(), exercise, solver, cancel)
    }

    /// Like [`build`](Self::build). A build that anything but the source spoils is made again, and
    /// in the end is an error.
    pub(crate) fn build_on(
        terms: Terms,
        exercise: &'static Exercise,
        solver: &Solver,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let source = match solver {
            Solver::Source(source) => source,
            Solver::Command(line) => {
                let form = Form::Command(line.clone());
                return Ok(Self { exercise, form, source: None, refusals: Vec::new() });
            }
        };
        blame::retry(cancel, || match Self::build_once(terms, exercise, source, cancel) {
            // A linker in an unusual place must not stop anyone from learning.
            Err(Error::MissingTool { .. }) if terms.confinement.is_none() => {
                let terms = Terms { confinement: Some(Confinement::None), ..terms };
                Self::build_once(terms, exercise, source, cancel)
            }
            built => built,
        })
    }

    fn build_once(
        terms: Terms,
        exercise: &'static Exercise,
        source: &Source,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let (built, refusals) = Built::new(terms, exercise, source, cancel)?;
        let (form, source) = (Form::Built(Box::new(built)), Some(source.clone()));
        Ok(Self { exercise, form, source, refusals })
    }

    /// The exercise that it solves.
    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    /// The language of its source, unless it is a command.
    pub fn language(&self) -> Option<Language> {
        self.built().map(|built| built.control.language)
    }

    pub(crate) fn refusal(&self, task: &str) -> Option<&Refusal> {
        self.refusals.iter().find(|refusal| refusal.task == task)
    }

    /// What a Rust solver's own code writes before the name of `task`, to call it.
    fn prefix(&self, task: &str) -> &'static str {
        let mut prefixes = self.built().into_iter().flat_map(|built| &built.prefixes);
        prefixes.find(|(name, _)| *name == task).map_or("", |(_, prefix)| prefix)
    }

    fn built(&self) -> Option<&Built> {
        match &self.form {
            Form::Built(built) => Some(built),
            Form::Command(_) => None,
        }
    }

    /// The command that starts it, and the bytes of memory that the kernel should allow it.
    fn command(&self, limits: &Limits) -> (Command, Option<u64>) {
        match &self.form {
            Form::Command(line) => (shell(line), None),
            Form::Built(built) => {
                let (command, stack) = built.command(self.exercise, limits);
                (command, Some(limits.memory_bytes + stack))
            }
        }
    }
}

fn shell(line: &str) -> Command {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]);
    command
}
