//! The commands that feedback offers. Each must do what its label says when it is pasted.

use backtrack_model::report::{TaskReport, Tier};
use backtrack_model::text::{one_line, shell_quote};

use crate::language::Language;

/// Where the solver cannot be traced or may not be at hand, this keeps `trace` from drawing
/// whichever exercise is nearby.
const MODEL: &str = " --model";

/// What a reader needs to run the same check again.
#[derive(Debug, Clone, Copy)]
pub struct Replay<'a> {
    /// How the reader starts us: `backtrack` or `cargo xtask`.
    pub program: &'a str,
    /// The arguments that name the solver, such as ` --file a.rs`. Empty for the learner's own.
    pub solver: &'a str,
    /// The solver's language, unless it is a command.
    pub language: Option<Language>,
    /// Any other arguments that the reader gave, such as ` --config a.toml`.
    pub conditions: &'a str,
    /// The seed of the run.
    pub seed: u64,
}

/// A label, and the command that stands beside it.
pub type Line = (&'static str, String);

/// The commands for one solver of one exercise.
pub struct Commands<'a> {
    pub(super) exercise: &'a str,
    /// How the reader starts us.
    pub(super) program: &'a str,
    pub(super) language: Option<Language>,
    /// Whether `grade` ran it, so that the reader has not just done so.
    pub(super) is_from_class: bool,
    /// Each way to run the solver again, short of a task and a seed.
    starts: Vec<Line>,
    seed: String,
    /// The arguments that name the solver for `trace`, if that is offered.
    traced: Option<&'a str>,
}

impl<'a> Replay<'a> {
    pub(super) fn commands(self, exercise: &'a str) -> Commands<'a> {
        let Self { program, solver, language, conditions, seed } = self;
        Commands {
            exercise,
            program,
            language,
            is_from_class: false,
            starts: vec![("replay", format!("{program} check {exercise}{solver}{conditions}"))],
            seed: seed.to_string(),
            traced: Some(if language.is_some() { solver } else { MODEL }),
        }
    }
}

impl<'a> Commands<'a> {
    /// For a solver from a class that there is no need or no way to run again.
    pub fn for_tracing(program: &'a str, exercise: &'a str, language: Option<Language>) -> Self {
        let (starts, seed) = Default::default();
        Self { exercise, program, language, is_from_class: true, starts, seed, traced: Some(MODEL) }
    }

    /// The same solver, which each of these commands runs again once a task and `seed` are added.
    pub fn replayed_by(self, starts: Vec<Line>, seed: &str) -> Self {
        Self { starts, seed: shell_quote(seed), ..self }
    }

    /// The same solver, with nothing offered.
    pub(super) fn silent(self) -> Self {
        Self { starts: Vec::new(), traced: None, ..self }
    }

    /// The commands that grade `task` again.
    pub fn replays(&self, task: &TaskReport) -> impl Iterator<Item = Line> {
        let tier = if task.tier == Tier::Scale { " --scale" } else { "" };
        let end = one_line(&format!("--task {}{tier} --seed {}", task.name, self.seed));
        self.starts.iter().map(move |(label, start)| (*label, format!("{start} {end}")))
    }

    /// The command that draws the search on the input that `task` failed, if that is a small one.
    pub fn trace(&self, task: &TaskReport) -> Option<Line> {
        let input = &task.failure.as_ref()?.input;
        let Self { program, exercise, .. } = self;
        let solver = self.traced?;
        (task.tier == Tier::Correct && !input.is_null()).then(|| {
            let (name, input) = (&task.name, shell_quote(&input.to_string()));
            ("trace", format!("{program} trace {exercise}{solver} --task {name} --input {input}"))
        })
    }
}
