//! `check`: grade one solver.

use std::path::PathBuf;

use anyhow::{Context, bail};

use super::Format;
use crate::report::feedback::{self, Replay};
use crate::report::{Report, SubmissionReport, Verdict};
use crate::text::shell_quote;
use crate::{Grader, Limits, Plan, Scale, Solver, Source, exercise};

#[derive(clap::Args)]
pub struct Arguments {
    /// The exercise, such as n-queens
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

pub fn run(arguments: Arguments) -> anyhow::Result<bool> {
    let Arguments { exercise, file, cmd, task, scale, seed, format } = arguments;
    let named_by_file = || Some(file.as_ref()?.file_stem()?.to_string_lossy().into_owned());
    let name =
        exercise.or_else(named_by_file).context("name the exercise, as in `check n-queens`")?;
    let exercise = exercise::find(&name)?;
    let (solver, name, flags) = match (file, cmd) {
        (Some(path), _) => {
            let name = path.display().to_string();
            let flags = format!(" --file {}", shell_quote(&name));
            (Solver::Source(Source::read(&path)?), name, flags)
        }
        (_, Some(line)) => {
            (Solver::Command(line.clone()), line.clone(), format!(" --cmd {}", shell_quote(&line)))
        }
        (None, None) => bail!("name the solver with --file or --cmd"),
    };

    let grader = Grader::new(seed.unwrap_or_else(Grader::fresh_seed), Limits::default());
    let scale = if scale { Scale::Always } else { Scale::Off };
    let report = grader.grade(
        exercise,
        &solver,
        &Plan { task, scale, side_by_side: true, ..Plan::default() },
    )?;

    let verdicts: Vec<Verdict> = report.tasks.iter().map(|task| task.verdict).collect();
    super::show(&match format {
        Format::Text => {
            let (solver, language) = (&crate::text::printable(&flags), solver.language());
            feedback::exercise(
                &report,
                Replay { program: super::program(), solver, language, seed: grader.seed() },
            )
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
