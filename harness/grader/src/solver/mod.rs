//! A solver, and how it becomes a program that speaks the protocol.

mod attempt;
mod blame;
mod printed;
mod reply;
mod session;

use std::process::Command;

use backtrack_model::exercise::Exercise;
use backtrack_model::report::Confinement;
use backtrack_sandbox::confine::{Permit, Role};
use backtrack_sandbox::process::Cancel;
use tempfile::TempDir;

use crate::error::Error;
use crate::host::toolchain::Toolchain;
use crate::host::{self, scratch};
use crate::language::probing::{self, Probe};
use crate::language::{Build, BuildOptions, Language, Refusal, Runnable, Source};
use crate::limits::{Limits, Pace};

pub use session::Fault;
pub(crate) use session::{Heard, Session};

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
    /// What its probes are to do, if it has any.
    pub(crate) probe_setting: Option<String>,
}

enum Form {
    /// It is the user's own program, and is never confined.
    Command(String),
    Built(Built),
}

/// A source in a folder of its own, ready for our runner to call.
struct Built {
    runnable: Box<dyn Runnable>,
    tools: &'static Toolchain,
    options: BuildOptions,
    /// A source of ours that needs of the toolchain what this one does.
    control: Source,
    /// Holds the copied source and whatever was built from it.
    scratch: TempDir,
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
        Self::build_on(BuildOptions::default(), exercise, solver, Probe::Off, cancel)
    }

    /// Like [`build`](Self::build). A build that anything but the source spoils is made again, and
    /// in the end is an error.
    pub(crate) fn build_on(
        options: BuildOptions,
        exercise: &'static Exercise,
        solver: &Solver,
        probe: Probe,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let source = match solver {
            Solver::Source(source) => source,
            Solver::Command(line) => {
                let form = Form::Command(line.clone());
                return Ok(Self {
                    exercise,
                    form,
                    source: None,
                    refusals: Vec::new(),
                    probe_setting: None,
                });
            }
        };
        host::retry(cancel, || match Self::build_once(options, exercise, source, probe, cancel) {
            // A linker in an unusual place must not stop anyone from learning.
            Err(Error::MissingTool { .. }) if options.confinement.is_none() => {
                let options = BuildOptions { confinement: Some(Confinement::None), ..options };
                Self::build_once(options, exercise, source, probe, cancel)
            }
            built => built,
        })
    }

    fn build_once(
        options: BuildOptions,
        exercise: &'static Exercise,
        source: &Source,
        probe: Probe,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let (runtime, copy) = (source.language.runtime(), &source.as_built());
        let (tools, scratch) = (runtime.tools().toolchain()?, scratch::folder()?);
        let folder = scratch.path();
        copy.write_to(&folder.join(scratch::SOURCES))?;
        let (runnable, refusals) = runtime.build(Build {
            exercise,
            source: copy,
            tools,
            folder,
            options,
            probe,
            cancel,
        })?;
        let control = Source::single(source.language, runtime.control(source));
        let form = Form::Built(Built { runnable, tools, options, control, scratch });
        Ok(Self { exercise, form, source: Some(source.clone()), refusals, probe_setting: None })
    }

    /// What it was built from, unless it is a command.
    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// What the compiler warns of in its source.
    pub(crate) fn warnings(&self, cancel: &Cancel) -> Result<Vec<String>, Error> {
        let (Some(built), Some(source)) = (self.built(), &self.source) else {
            return Ok(Vec::new());
        };
        let (source, folder) = (&source.as_built(), built.scratch.path());
        source.write_to(&folder.join(scratch::SOURCES))?;
        let (exercise, tools, options) = (self.exercise, built.tools, built.options);
        let job = Build { exercise, source, tools, folder, options, probe: Probe::Off, cancel };
        source.language.runtime().warnings(job)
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

    pub(crate) fn has_unseen_calls(&self) -> bool {
        self.built().is_none_or(|built| built.runnable.has_unseen_calls())
    }

    pub(crate) fn pace(&self) -> Pace {
        self.language().map_or(Pace::Slow, |language| language.runtime().pace())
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
                let (mut command, stack) = built.runnable.command(limits);
                command.current_dir(built.scratch.path().join(scratch::SOURCES));
                command.envs(self.probe_setting.iter().map(|setting| (probing::SETTING, setting)));
                (command, Some(limits.memory_bytes + stack))
            }
        }
    }
}

impl Built {
    /// What it may reach when it runs.
    fn permit(&self) -> Permit<'_> {
        let (confinement, scratch) = (self.options.level(), self.scratch.path());
        Permit { confinement, role: Role::Solver, scratch, tools: self.runnable.reads() }
    }
}

fn shell(line: &str) -> Command {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]);
    command
}
