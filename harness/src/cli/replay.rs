//! `replay`: grade one solver again as `grade` did, with the command that feedback gives.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use backtrack_class::{Settings, prepare_replay};
use backtrack_grader::{Grader, Marking, Plan, Recursion, Scale, Solver, Source, feedback};
use backtrack_model::exercise::Catalog;
use backtrack_model::report::{Confinement, Verdict};
use backtrack_tutor::{Explain, explain};

use super::reading::Reading;

#[derive(clap::Args)]
#[group(id = "solver", required = true, multiple = false, args = ["from", "file"])]
pub struct Arguments {
    /// The exercise, such as n-queens
    exercise: String,
    /// Take the solver from these submissions
    #[arg(long, value_name = "DIR|ZIP", requires = "source")]
    from: Option<PathBuf>,
    /// Which of them: its fingerprint, from `sources` in report.json
    #[arg(long, value_name = "FINGERPRINT", requires = "from")]
    source: Option<String>,
    #[command(flatten)]
    reading: Reading,
    /// A folder among the submissions that holds results
    #[arg(long, value_name = "DIR", requires = "from")]
    skip: Option<PathBuf>,
    /// Take the solver from your own .rs or .py file
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// A limit as the settings write it, such as case_seconds=0.5. Repeat it for more
    #[arg(long = "limit", value_name = "KEY=VALUE")]
    limits: Vec<String>,
    /// Fail a solver that never recurses
    #[arg(long)]
    require_recursion: bool,
    /// Fail a solver that uses this name. Repeat it for more
    #[arg(long, value_name = "NAME")]
    forbid: Vec<String>,
    /// Trust the solver with everything that you can reach
    #[arg(long)]
    unconfined: bool,
    /// Grade only this task
    #[arg(long)]
    task: Option<String>,
    /// Also run the bonus tier of large inputs
    #[arg(long)]
    scale: bool,
    /// The seed of the mark
    #[arg(long, value_name = "N")]
    seed: u64,
}

pub fn run(catalog: Catalog, arguments: Arguments) -> Result<bool> {
    let Arguments { from, source, reading, skip, file, forbid, unconfined, task, .. } = arguments;
    let exercise = catalog.find(&arguments.exercise)?;
    let settings = Settings::with_limits(&arguments.limits).context("mend --limit")?;
    let grader = Grader::new(arguments.seed, settings.limits());
    let (grader, source) = match (from.zip(source), file) {
        (Some((input, fingerprint)), _) => {
            let class = reading.read(catalog, &input, &skip.unwrap_or_default())?;
            let source = class.find(exercise, &fingerprint)?;
            (prepare_replay(grader, exercise, &source, unconfined)?, source)
        }
        (None, file) => {
            let source = Source::read(&file.expect("clap requires a solver"))?;
            (if unconfined { grader.confined(Confinement::None) } else { grader }, source)
        }
    };

    let scale = if arguments.scale { Scale::Always } else { Scale::Off };
    let recursion = if arguments.require_recursion { Recursion::Require } else { Recursion::Note };
    let plan = Plan { task, scale, marking: Marking { recursion, forbid }, ..Plan::default() };
    let mut report = grader.grade(exercise, &Solver::Source(source.clone()), &plan)?;
    explain(&grader, exercise, &source, &mut report, Explain::ForClass, &plan.cancel);
    super::show(&feedback::replayed(&report, super::program(), source.language))?;
    if report.tasks.iter().any(|task| task.verdict == Verdict::GraderError) {
        bail!("the grader failed, so there is no verdict");
    }
    Ok(report.tasks.iter().all(|task| task.verdict == Verdict::Pass))
}
