//! The commands that replay a class's marks. Each must do what its label says when it is pasted.

use std::path::Path;

use backtrack_grader::Language;
use backtrack_grader::feedback::Commands;
use backtrack_model::report::{Report, SubmissionReport};
use backtrack_model::text::{one_line, shell_quote};

use crate::intake::own_name;

/// The commands for one mark. `replay` is for the instructor, in the folder where `grade` ran, and
/// `own file` for the learner, who has nothing else.
pub fn of_mark<'a>(
    report: &'a Report,
    learner: &SubmissionReport,
    exercise: &'a str,
) -> Commands<'a> {
    let (file, mut starts) = (learner.files.get(exercise), Vec::new());
    let language = file.and_then(|file| Language::of(Path::new(file)));
    let class = report.run.as_ref().map(|run| &run.replay);
    let program = class.map(|class| &*class.program).filter(|program| !program.is_empty());
    let program = program.unwrap_or("backtrack");
    if let (Some(class), Some(file)) = (class, file) {
        let mut add = |label, solver: &[&str]| {
            let words = solver.iter().copied().chain(class.conditions.iter().map(AsRef::as_ref));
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
    let seed = learner.seeds.get(exercise).unwrap_or(&report.seed);
    let language = file.and_then(|file| language_inside(file));
    Commands::for_tracing(program, exercise, language).replayed_by(starts, seed)
}

/// The language of a graded file, which may also be `hw.ipynb` or `hw.py.txt`.
fn language_inside(file: &str) -> Option<Language> {
    let file = file.to_lowercase().replace(".ipynb", ".py");
    Language::of(Path::new(&file)).or_else(|| Language::of(Path::new(&file).file_stem()?.as_ref()))
}

/// A graded file's path without the folders, zips and prefixes that handing it in added.
fn as_learner_has_it(file: &str, exercise: &str) -> String {
    let mut names = file.rsplit('/').map(own_name);
    let name = names.next().unwrap_or(file);
    match (names.next(), names.next()) {
        (Some("src"), Some(folder)) if folder == exercise => format!("{folder}/src/{name}"),
        (Some("src"), _) => format!("src/{name}"),
        _ if name.starts_with('-') => format!("./{name}"),
        _ => name.into(),
    }
}
