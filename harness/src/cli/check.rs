//! `check`: grade one solver.

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use backtrack_class::{SETTINGS_FILE, Settings};
use backtrack_grader::feedback::{self, Replay};
use backtrack_grader::{Grader, Limits, Marking, Plan, Scale, Solver, Source};
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::report::{ExerciseReport, Report, SubmissionReport, Verdict};
use backtrack_model::text::{inert, shell_quote};
use backtrack_sandbox::process::Cancel;
use backtrack_tutor::{Explain, explain};

use super::course;
use crate::format::Format;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Arguments {
    /// The exercise, such as n-queens [default: the one that you are working on]
    exercise: Option<String>,
    /// Grade this .rs or .py file of functions
    #[arg(long, value_name = "PATH", conflicts_with = "cmd")]
    file: Option<PathBuf>,
    /// Grade this shell command, which speaks the protocol
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    /// Grade only this task
    #[arg(long)]
    task: Option<String>,
    /// Grade only this input of your own: the task's arguments, as a JSON object
    #[arg(long, value_name = "JSON", requires = "task", conflicts_with = "scale")]
    input: Option<String>,
    /// Settings whose `[marking]` rules apply [default: backtrack.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Also run the bonus tier of large inputs
    #[arg(long)]
    scale: bool,
    /// Replay the fresh cases of an earlier run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(catalog: Catalog, arguments: Arguments) -> anyhow::Result<bool> {
    let Arguments { exercise, file, cmd, task, input, config, scale, seed, format } = arguments;
    let grader = Grader::new(seed.unwrap_or_else(Grader::fresh_seed), Limits::default());
    let config_name = config.as_ref().map(|path| path.display().to_string());
    let conditions = flag("--input", input.as_deref()) + &flag("--config", config_name.as_deref());
    let workspace = Workspace::find(catalog);
    let nearby = || Some(SETTINGS_FILE.into()).filter(|file: &PathBuf| file.is_file());
    let marking = match (config.or_else(nearby), &workspace) {
        (Some(file), _) => Settings::read(catalog, &file)?.marking,
        (None, Ok(workspace)) => workspace.marking()?,
        (None, Err(_)) => Marking::default(),
    };
    let scale = if scale { Scale::Always } else { Scale::Off };
    let plan = Plan { task, input, scale, marking, side_by_side: true, ..Plan::default() };

    let named_by_file = || Some(file.as_ref()?.file_stem()?.to_string_lossy().into_owned());
    let exercise = exercise.or_else(named_by_file).map(|name| catalog.find(&name)).transpose()?;
    let grade = |solver: Solver, name: String, option: &str| {
        let exercise = exercise.context("name the exercise, as in `check n-queens`")?;
        let report = grader.grade(exercise, &solver, &plan)?;
        let (flags, advice) = (flag(option, Some(&name)), String::new());
        anyhow::Ok(Checked { exercise, solver, report, name, flags, advice })
    };
    let checked = match (file, cmd) {
        (Some(path), _) => {
            grade(Solver::Source(Source::read(&path)?), path.display().to_string(), "--file")?
        }
        (_, Some(line)) => grade(Solver::Command(line.clone()), line, "--cmd")?,
        (None, None) => {
            let workspace = workspace
                .map_err(|error| anyhow!("{error}.\nOr name a solver with --file or --cmd"))?;
            check_own(&workspace, &grader, exercise, plan)?
        }
    };
    let verdicts = Vec::from_iter(checked.report.tasks.iter().map(|task| task.verdict));
    checked.show(&grader, format, &conditions)?;
    if verdicts.contains(&Verdict::GraderError) {
        bail!(
            "the grader failed, so there is no verdict. Please report this, with the seed {}",
            grader.seed()
        );
    }
    Ok(verdicts.iter().all(|&verdict| verdict == Verdict::Pass))
}

/// An option as the reader would type it again, or nothing.
fn flag(option: &str, value: Option<&str>) -> String {
    value.map_or(String::new(), |value| format!(" {option} {}", shell_quote(&inert(value))))
}

/// A result, and what is needed to show it.
struct Checked {
    exercise: &'static Exercise,
    solver: Solver,
    report: ExerciseReport,
    /// The file or command.
    name: String,
    /// The arguments that name the solver again.
    flags: String,
    /// What to do next.
    advice: String,
}

impl Checked {
    /// As text, the verdicts come at once, and the cause when it has been found.
    fn show(self, grader: &Grader, format: Format, conditions: &str) -> anyhow::Result<()> {
        let Self { exercise, solver, mut report, name, flags, advice } = self;
        let add_causes = |report: &mut ExerciseReport, what| {
            if let Solver::Source(source) = &solver {
                explain(grader, exercise, source, report, what, &Cancel::default());
            }
        };
        match format {
            Format::Text => {
                let (program, language, seed) =
                    (super::program(), solver.language(), grader.seed());
                let replay = Replay { program, solver: &flags, language, conditions, seed };
                let opening = feedback::opening(&report, replay);
                super::show(&opening)?;
                add_causes(&mut report, Explain::ForLearner);
                let whole = feedback::exercise(&report, replay) + &advice;
                super::show(whole.strip_prefix(&opening).unwrap_or(&whole))?;
            }
            Format::Json => {
                add_causes(&mut report, Explain::ForClass);
                let submission = SubmissionReport::new(name, vec![report]);
                let report = Report::new(grader.seed(), vec![submission]);
                super::show(&(serde_json::to_string_pretty(&report)? + "\n"))?;
            }
        }
        Ok(())
    }
}

/// Checks the learner's own exercise, and records the result.
fn check_own(
    workspace: &Workspace,
    grader: &Grader,
    exercise: Option<&'static Exercise>,
    plan: Plan,
) -> anyhow::Result<Checked> {
    let exercise = exercise.unwrap_or_else(|| workspace.current());
    let (source, is_whole) = (workspace.source(exercise)?, plan.input.is_none());
    // One input says nothing of the learner's progress.
    let report = match is_whole {
        true => workspace.check(grader, exercise, &source, plan)?,
        false => grader.grade(exercise, &Solver::Source(source.clone()), &plan)?,
    };
    let all_passed = is_whole && report.tasks.iter().all(|task| task.verdict == Verdict::Pass);
    Ok(Checked {
        exercise,
        solver: Solver::Source(source),
        report,
        name: workspace.file(exercise).display().to_string(),
        flags: String::new(),
        advice: if all_passed { course::after_check(workspace, exercise)? } else { String::new() },
    })
}
