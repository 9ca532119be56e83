//! A solver, and how it becomes a program that speaks the protocol.

mod cache;
mod chatter;
mod imports;
mod python;
mod reply;
mod runner_library;
mod rust;
mod session;
mod source;
mod tools;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

pub(crate) use session::{Fault, Heard, Session};
pub use source::{Language, MAX_SOURCE_BYTES, Source};
pub use tools::remove_scratch_folders;

use crate::confine::{Confinement, Permit, Role};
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
    kind: Kind,
    /// The tasks that cannot be run at all.
    refusals: Vec<Refusal>,
    /// Holds the copied source and the executable.
    scratch: Option<TempDir>,
    confinement: Confinement,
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

enum Kind {
    Rust { executable: PathBuf, libraries: PathBuf },
    Python { interpreter: PathBuf, file: PathBuf },
    Command(String),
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

    pub(crate) fn build_on(
        terms: Terms,
        exercise: &'static Exercise,
        solver: &Solver,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let Some(confinement) = terms.confinement else {
            let build = |level| {
                Self::build_on(
                    Terms { confinement: Some(level), ..terms },
                    exercise,
                    solver,
                    cancel,
                )
            };
            return match build(Confinement::offered()) {
                // A linker in an unusual place must not stop anyone from learning.
                Err(Error::MissingTool { .. }) => build(Confinement::None),
                built => built,
            };
        };
        let source = match solver {
            Solver::Source(source) => source,
            Solver::Command(line) => {
                let kind = Kind::Command(line.clone());
                return Ok(Self {
                    exercise,
                    kind,
                    refusals: Vec::new(),
                    scratch: None,
                    confinement,
                });
            }
        };

        let scratch = tools::scratch_folder()?;
        source.write_to(scratch.path())?;
        let (kind, refusals) = match source.language {
            Language::Rust => {
                rust::build(exercise, source, scratch.path(), confinement, terms, cancel)?
            }
            Language::Python => {
                let interpreter = tools::python()?.into();
                (Kind::Python { interpreter, file: source.root.clone() }, Vec::new())
            }
        };
        Ok(Self { exercise, kind, refusals, scratch: Some(scratch), confinement })
    }

    /// The exercise that it solves.
    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    /// The language of its source, unless it is a command.
    pub fn language(&self) -> Option<Language> {
        match self.kind {
            Kind::Rust { .. } => Some(Language::Rust),
            Kind::Python { .. } => Some(Language::Python),
            Kind::Command(_) => None,
        }
    }

    pub(crate) fn refusal(&self, task: &str) -> Option<&Refusal> {
        self.refusals.iter().find(|refusal| refusal.task == task)
    }

    /// What it may reach when it runs. A command is the user's own program, and is never confined.
    fn permit(&self) -> Option<Permit<'_>> {
        let (Kind::Rust { libraries: tool, .. } | Kind::Python { interpreter: tool, .. }) =
            &self.kind
        else {
            return None;
        };
        let (confinement, scratch) = (self.confinement, self.scratch.as_ref()?.path());
        Some(Permit {
            confinement,
            role: Role::Solver,
            scratch,
            tools: tools::with_libraries(tool),
        })
    }

    /// The command that starts it, and the bytes of memory that the kernel should allow it.
    fn command(&self, limits: &Limits) -> (Command, Option<u64>) {
        let (mut command, stack) = match &self.kind {
            Kind::Command(line) => return (shell(line), None),
            Kind::Rust { executable, libraries } => rust::command(executable, libraries, limits),
            Kind::Python { interpreter, file } => {
                python::command(self.exercise, interpreter, file, limits)
            }
        };
        if let Some(scratch) = &self.scratch {
            command.current_dir(scratch.path());
        }
        (command, Some(limits.memory_bytes + stack))
    }
}

fn shell(line: &str) -> Command {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]);
    command
}
