//! A source in a folder of its own, compiled if it needs that, for our runner to call.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use tempfile::TempDir;

use super::compiler::{self, Compiler};
use super::tools::Toolchain;
use super::{Language, Refusal, Source, Terms, python, rust, scratch};
use crate::confine::{Permit, Role};
use crate::exercise::Exercise;
use crate::process::Cancel;
use crate::{Error, Limits};

pub(super) struct Built {
    pub kind: Kind,
    pub tools: &'static Toolchain,
    pub terms: Terms,
    /// A source of ours that needs of the toolchain what this one does.
    pub control: Source,
    /// What comes before the name of a task to call it, as in `Solution::`.
    pub prefixes: Vec<(&'static str, &'static str)>,
    /// Holds the copied source and the executable.
    scratch: TempDir,
}

pub(super) enum Kind {
    Rust { executable: PathBuf, as_linked: Option<FileState> },
    Python { file: PathBuf, uses_pointers: bool },
}

type FileState = (u64, SystemTime, fs::Permissions);

impl Built {
    /// Builds `source`, and says which tasks it cannot run at all.
    pub fn new(
        terms: Terms,
        exercise: &'static Exercise,
        source: &Source,
        cancel: &Cancel,
    ) -> Result<(Self, Vec<Refusal>), Error> {
        let (tools, scratch) = (source.language.toolchain()?, scratch::folder()?);
        let folder = scratch.path();
        let source = &match source.language {
            Language::Rust => source.without_included_docs(),
            Language::Python => source.clone(),
        };
        source.write_to(&folder.join(scratch::SOURCES))?;
        let (kind, control, prefixes, refusals) = match source.language {
            Language::Rust => {
                let compiler =
                    Compiler { rustc: tools, source, supplied: "", folder, terms, cancel };
                let calls = rust::build(exercise, compiler)?;
                let executable = folder.join(compiler::executable());
                let kind = Kind::Rust { as_linked: state_of(&executable), executable };
                (kind, String::new(), calls.prefixes(), calls.refusals)
            }
            Language::Python => {
                let uses_pointers = source.files.values().any(|text| text.contains("ctypes"));
                let kind = Kind::Python { file: source.root.clone(), uses_pointers };
                (kind, python::control(source), Vec::new(), Vec::new())
            }
        };
        let control = Source::single(source.language, control);
        Ok((Self { kind, tools, terms, control, prefixes, scratch }, refusals))
    }

    /// The command that starts it, and the size of its stack.
    pub fn command(&self, exercise: &Exercise, limits: &Limits) -> (Command, u64) {
        let (mut command, stack) = match &self.kind {
            Kind::Rust { executable, .. } => rust::command(executable, self.tools, limits),
            Kind::Python { file, .. } => {
                python::command(exercise, &self.tools.program, file, limits)
            }
        };
        command.current_dir(self.scratch.path().join(scratch::SOURCES));
        (command, stack)
    }

    /// What it may reach when it runs.
    pub fn permit(&self) -> Permit<'_> {
        let tools = match self.kind {
            Kind::Rust { .. } => self.tools.libraries.clone(),
            Kind::Python { .. } => self.tools.files(),
        };
        let (confinement, scratch) = (self.terms.level(), self.scratch.path());
        Permit { confinement, role: Role::Solver, scratch, tools }
    }

    /// Whether the solver itself could be what keeps its runner from getting ready. An executable
    /// could, as by its statics, if it is still the one that we linked.
    pub fn may_fail_to_start(&self) -> bool {
        match &self.kind {
            Kind::Rust { executable, as_linked } => {
                as_linked.is_some() && state_of(executable) == *as_linked
            }
            Kind::Python { .. } => false,
        }
    }
}

fn state_of(file: &Path) -> Option<FileState> {
    let file = fs::metadata(file).ok()?;
    Some((file.len(), file.modified().ok()?, file.permissions()))
}
