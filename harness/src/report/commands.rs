//! The commands that feedback offers. Each must do what its label says when it is pasted.

use std::path::Path;

use super::{Report, SubmissionReport, TaskReport, Tier};
use crate::Language;
use crate::text::{inert, one_line, shell_quote};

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
    /// The one input that was graded, if the reader gave it.
    pub input: Option<&'a str>,
    /// The seed of the run.
    pub seed: u64,
}

/// A label, and the command that stands beside it.
pub(super) type Line = (&'static str, String);

/// The commands for one solver of one exercise.
pub(super) struct Commands<'a> {
    pub exercise: &'a str,
    /// How the reader starts us.
    pub program: &'a str,
    pub language: Option<Language>,
    /// Whether `grade` ran it, so that the reader has not just done so.
    pub is_from_class: bool,
    /// Each way to run the solver again, short of a task and a seed.
    starts: Vec<Line>,
    seed: String,
    /// The arguments that name a Rust solver for `trace`.
    traced: &'a str,
}

impl<'a> Replay<'a> {
    pub(super) fn commands(self, exercise: &'a str) -> Commands<'a> {
        let Self { program, solver, language, input, seed } = self;
        let input =
            input.map_or(String::new(), |json| format!(" --input {}", shell_quote(&inert(json))));
        Commands {
            exercise,
            program,
            language,
            is_from_class: false,
            starts: vec![("replay", format!("{program} check {exercise}{solver}{input}"))],
            seed: seed.to_string(),
            traced: solver,
        }
    }
}

impl<'a> Commands<'a> {
    /// For a solver from a class that there is no need or no way to run again.
    pub fn for_tracing(program: &'a str, exercise: &'a str, language: Option<Language>) -> Self {
        let (starts, seed) = Default::default();
        Self { exercise, program, language, is_from_class: true, starts, seed, traced: MODEL }
    }

    /// For a mark in a class. `replay` is for the instructor, in the folder where `grade` ran, and
    /// `own file` for the learner, who has nothing else.
    pub fn of_class(report: &'a Report, learner: &SubmissionReport, exercise: &'a str) -> Self {
        let (file, mut starts) = (learner.files.get(exercise), Vec::new());
        let language = file.and_then(|file| Language::of(Path::new(file)));
        let class = report.run.as_ref().map(|run| &run.replay);
        let program = class.map(|class| &*class.program).filter(|program| !program.is_empty());
        let program = program.unwrap_or("backtrack");
        if let (Some(class), Some(file)) = (class, file) {
            let mut add = |label, solver: &[&str]| {
                let words =
                    solver.iter().copied().chain(class.conditions.iter().map(AsRef::as_ref));
                let words = Vec::from_iter(words.map(shell_quote)).join(" ");
                starts.push((label, one_line(&format!("{program} replay {exercise} {words}"))));
            };
            let source = learner.sources.get(exercise);
            if let Some(source) = source {
                let input = class.input.iter().map(AsRef::as_ref);
                add("replay", &Vec::from_iter(input.chain(["--source", source])));
            }
            match (language, source) {
                // A notebook becomes a solver only when it is read as a submission.
                (None, Some(source)) => {
                    add("own file", &["--from", ".", "--learner", "me", "--source", source]);
                }
                _ => add("own file", &["--file", &as_learner_has_it(file, exercise)]),
            }
        }
        let seed = shell_quote(learner.seeds.get(exercise).unwrap_or(&report.seed));
        let language = file.and_then(|file| language_inside(file));
        Self { starts, seed, ..Self::for_tracing(program, exercise, language) }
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
        let solver = if self.language == Some(Language::Rust) { self.traced } else { MODEL };
        (task.tier == Tier::Correct && !input.is_null()).then(|| {
            let (name, input) = (&task.name, shell_quote(&input.to_string()));
            ("trace", format!("{program} trace {exercise}{solver} --task {name} --input {input}"))
        })
    }
}

/// The language of a graded file, which may also be `hw.ipynb` or `hw.py.txt`.
fn language_inside(file: &str) -> Option<Language> {
    let file = file.to_lowercase().replace(".ipynb", ".py");
    Language::of(Path::new(&file)).or_else(|| Language::of(Path::new(&file).file_stem()?.as_ref()))
}

/// A graded file's path without the folders, zips and prefixes that handing it in added.
fn as_learner_has_it(file: &str, exercise: &str) -> String {
    let mut names = file.rsplit('/').map(crate::class::own_name);
    let name = names.next().unwrap_or(file);
    match (names.next(), names.next()) {
        (Some("src"), Some(folder)) if folder == exercise => format!("{folder}/src/{name}"),
        (Some("src"), _) => format!("src/{name}"),
        _ if name.starts_with('-') => format!("./{name}"),
        _ => name.into(),
    }
}
