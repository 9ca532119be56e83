//! A problem's `solvers` folder.
//!
//! - `textbook.rs` and `textbook.py` are right but unpruned: they pass `correct`, and the Rust one
//!   fails every `scale` task.
//! - `independent.rs` shares nothing with the model answer, and passes both tiers.
//! - `idea.py` applies each bonus idea as the statement words it, and passes both tiers.
//! - `subtle/` may hold whole wrong solvers that few inputs expose. See [`batch`](crate::batch).
//! - `wrong.toml` holds the wrong solvers as edits, and the mutants that change nothing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use backtrack_harness::exercise::Exercise;
use backtrack_harness::report::{CauseKind, TaskReport, Verdict};
use backtrack_harness::{Cancel, Grader, Language, Plan, Program, Scale, Solver, Source};
use serde::Deserialize;

pub const MODEL: &str = "model";
pub const INDEPENDENT: &str = "independent.rs";
pub const TEXTBOOK: &str = "textbook.rs";
pub const PYTHON: &str = "textbook.py";
pub const IDEA: &str = "idea.py";

pub struct Folder {
    pub exercise: &'static Exercise,
    pub listed: Listed,
    /// The problem's crate.
    pub problem: PathBuf,
}

/// The contents of `wrong.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listed {
    pub solver: Vec<Wrong>,
    #[serde(default)]
    pub equivalent: Vec<Equivalent>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wrong {
    pub name: String,
    /// The solver that is edited: a file of the folder, or `model`. By default `textbook.rs`.
    pub base: Option<String>,
    /// Text that occurs once, and what replaces it.
    pub edits: Vec<(String, String)>,
    /// The verdict of each task at `correct`.
    pub verdicts: BTreeMap<String, Verdict>,
    /// Words that the diagnosis of some failure must hold.
    pub diagnosis: Option<String>,
    /// The kind of cause that must be proved for its first failure.
    pub cause: Option<CauseKind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equivalent {
    /// Mutants as `cargo xtask mutants` names them.
    pub mutants: Vec<String>,
    /// Why no answer changes.
    pub why: String,
}

/// The root of the checkout.
pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Folder {
    pub fn read(exercise: &'static Exercise) -> anyhow::Result<Self> {
        let problem = checkout().join("crates").join(exercise.name);
        let list = problem.join("solvers/wrong.toml");
        let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(&list)?)?);
        Ok(Self { exercise, listed: read().with_context(|| list.display().to_string())?, problem })
    }

    /// The solver `base`, with `edits` made.
    pub fn build(&self, base: &str, edits: &[(String, String)]) -> anyhow::Result<Program> {
        let mut text = match base {
            MODEL => self.exercise.solution.to_owned(),
            file => fs::read_to_string(self.problem.join("solvers").join(file))
                .with_context(|| format!("{}: {file}", self.exercise.name))?,
        };
        for (old, new) in edits {
            ensure!(
                text.matches(old).count() == 1,
                "{}: `{old}` must occur once in {base}",
                self.exercise.name
            );
            text = text.replace(old, new);
        }
        self.build_text(Language::of(Path::new(base)).unwrap_or(Language::OF_COURSE), text)
    }

    pub fn build_text(&self, language: Language, text: String) -> anyhow::Result<Program> {
        Ok(Program::build(
            self.exercise,
            &Solver::Source(Source::single(language, text)),
            &Cancel::default(),
        )?)
    }
}

/// The bare verdicts of `program`, on one task or all.
pub fn verdicts(
    grader: &Grader,
    program: &Program,
    task: Option<&str>,
    scale: Scale,
) -> anyhow::Result<Vec<TaskReport>> {
    let plan = Plan { task: task.map(Into::into), scale, verdict_only: true, ..Plan::default() };
    Ok(grader.grade_program(program, &plan)?.tasks)
}

/// A task's result in one line.
pub fn describe(task: &TaskReport) -> String {
    let evidence =
        task.failure.as_ref().map(|failure| format!(" on {}: {}", failure.input, failure.reason));
    let evidence = backtrack_harness::text::shorten(&evidence.unwrap_or_default(), 600);
    format!("{} ({}) got {}{evidence}", task.name, task.tier, task.verdict)
}
