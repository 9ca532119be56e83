//! `check`: grade one solver.

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use backtrack_grader::feedback::{self, Replay};
use backtrack_grader::{Grader, Language, Limits, Plan, Scale, Solver, Source};
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::report::{ExerciseReport, Report, SubmissionReport, Verdict};
use backtrack_model::text::{printable, shell_quote};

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
    let Arguments { exercise, file, cmd, task, input, scale, seed, format } = arguments;
    let grader = Grader::new(seed.unwrap_or_else(Grader::fresh_seed), Limits::default());
    let scale = if scale { Scale::Always } else { Scale::Off };
    let plan = Plan { task, input, scale, side_by_side: true, ..Plan::default() };

    let input = plan.input.clone();
    let named_by_file = || Some(file.as_ref()?.file_stem()?.to_string_lossy().into_owned());
    let exercise = exercise.or_else(named_by_file).map(|name| catalog.find(&name)).transpose()?;
    let grade = |solver: Solver, name: String, flag: &str| {
        let exercise = exercise.context("name the exercise, as in `check n-queens`")?;
        let report = grader.grade(exercise, &solver, &plan)?;
        let flags = printable(&format!(" {flag} {}", shell_quote(&name)));
        anyhow::Ok(Checked {
            report,
            name,
            flags,
            language: solver.language(),
            advice: String::new(),
        })
    };
    let Checked { report, name, flags, language, advice } = match (file, cmd) {
        (Some(path), _) => {
            grade(Solver::Source(Source::read(&path)?), path.display().to_string(), "--file")?
        }
        (_, Some(line)) => grade(Solver::Command(line.clone()), line, "--cmd")?,
        (None, None) => check_own(catalog, &grader, exercise, plan)?,
    };

    let verdicts: Vec<Verdict> = report.tasks.iter().map(|task| task.verdict).collect();
    super::show(&match format {
        Format::Text => {
            let (program, input, seed) = (super::program(), input.as_deref(), grader.seed());
            let replay = Replay { program, solver: &flags, language, input, seed };
            feedback::exercise(&report, replay) + &advice
        }
        Format::Json => {
            let report =
                Report::new(grader.seed(), vec![SubmissionReport::new(name, vec![report])]);
            serde_json::to_string_pretty(&report)? + "\n"
        }
    })?;
    if verdicts.contains(&Verdict::GraderError) {
        bail!(
            "the grader failed, so there is no verdict. Please report this, with the seed {}",
            grader.seed()
        );
    }
    Ok(verdicts.iter().all(|&verdict| verdict == Verdict::Pass))
}

/// A result, and what is needed to show it.
struct Checked {
    report: ExerciseReport,
    /// The file or command.
    name: String,
    /// The arguments that name the solver again.
    flags: String,
    language: Option<Language>,
    /// What to do next.
    advice: String,
}

/// Checks the learner's own exercise, and records the result.
fn check_own(
    catalog: Catalog,
    grader: &Grader,
    exercise: Option<&'static Exercise>,
    plan: Plan,
) -> anyhow::Result<Checked> {
    let workspace = Workspace::find(catalog)
        .map_err(|error| anyhow!("{error}.\nOr name a solver with --file or --cmd"))?;
    let exercise = exercise.unwrap_or_else(|| workspace.current());
    let (source, is_whole) = (workspace.source(exercise)?, plan.input.is_none());
    // One input says nothing of the learner's progress.
    let report = match is_whole {
        true => workspace.check(grader, exercise, &source, plan)?,
        false => grader.grade(exercise, &Solver::Source(source), &plan)?,
    };
    let all_passed = is_whole && report.tasks.iter().all(|task| task.verdict == Verdict::Pass);
    Ok(Checked {
        report,
        name: workspace.file(exercise).display().to_string(),
        flags: String::new(),
        language: Some(Language::OF_COURSE),
        advice: if all_passed { course::after_check(&workspace, exercise)? } else { String::new() },
    })
}
