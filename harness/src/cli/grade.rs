//! `grade`, `merge` and `gradescope`: the instructor's commands.

use std::io::{IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

use anyhow::{Context, Result, bail};

use crate::class::{self, Class, Progress, Request, SETTINGS_FILE, Settings, Shard};
use crate::file;
use crate::report::output::{self, github, table};
use crate::report::{Report, Verdict};
use crate::text::{counted, one_line};

#[derive(clap::Args)]
pub struct Grade {
    /// A folder or zip of submissions, plain or as Canvas or Moodle exports it
    #[arg(value_name = "DIR|ZIP")]
    input: PathBuf,
    /// Where the results go. A rerun resumes from them
    #[arg(long, value_name = "DIR", default_value = "results")]
    out: PathBuf,
    #[command(flatten)]
    choices: Choices,
    /// The seed of the fresh cases [default: the one stored in --out, or a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Grade only part I of N, counting from 1. It needs a seed
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// How many solvers to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Take the whole input as the work of this one learner
    #[arg(long, value_name = "NAME")]
    learner: Option<String>,
    /// Trust the submissions with everything that you can reach
    #[arg(long)]
    unconfined: bool,
}

#[derive(clap::Args)]
pub struct Merge {
    /// The --out folder of every shard
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// Where the joined results go
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Gradescope {
    /// The zip to write
    #[arg(long, value_name = "ZIP", default_value = "autograder.zip")]
    out: PathBuf,
    #[command(flatten)]
    choices: Choices,
    /// A build of backtrack for Gradescope's Linux [default: this one]
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
}

#[derive(clap::Args)]
struct Choices {
    /// Grade this exercise. Repeat it for more
    #[arg(long = "exercise", value_name = "E")]
    exercises: Vec<String>,
    /// The settings [default: backtrack.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub fn grade(arguments: Grade) -> Result<bool> {
    let Grade { input, out, choices, seed, shard, jobs, learner, unconfined } = arguments;
    let class = Class::read(&input, &out, learner.as_deref())?;
    // One learner's folder is theirs to fill, so settings found in it are not the instructor's.
    let is_trusted = |folder: &Path| !class.is_one_learner || !is_inside(folder, &input);
    let config = choices.config.or_else(|| {
        let folders = [&*input, Path::new(".")].into_iter().filter(|folder| is_trusted(folder));
        folders.map(|folder| folder.join(SETTINGS_FILE)).find(|file| file.is_file())
    });
    let mut settings = config.as_deref().map(Settings::read).transpose()?.unwrap_or_default();
    settings.seed = seed.or(settings.seed);
    if !choices.exercises.is_empty() {
        settings.exercises = choices.exercises;
    }
    if let Some(config) = config {
        anstream::eprintln!("Settings: {}", one_line(&config.display().to_string()));
    }

    let jobs = jobs.map_or_else(thread::available_parallelism, Ok)?;
    let shard = shard.unwrap_or(Shard::WHOLE);
    let report = class
        .grade(&Request { out: out.clone(), settings, shard, jobs, unconfined }, &show_progress)?;
    finish(&report, &out)
}

pub fn merge(Merge { shards, out }: Merge) -> Result<bool> {
    let report = class::merge(&shards)?;
    output::write_all(&report, &out)?;
    finish(&report, &out)
}

pub fn gradescope(Gradescope { out, choices, program }: Gradescope) -> Result<bool> {
    let program = program.map_or_else(env::current_exe, Ok)?;
    let config =
        choices.config.or_else(|| Some(PathBuf::from(SETTINGS_FILE)).filter(|file| file.is_file()));
    file::replace(
        &out,
        class::gradescope::autograder(&program, config.as_deref(), &choices.exercises)?,
    )?;
    super::show(&format!("Wrote {}. Upload it as the assignment's autograder.\n", out.display()))?;
    Ok(true)
}

fn is_inside(folder: &Path, outer: &Path) -> bool {
    matches!((folder.canonicalize(), outer.canonicalize()), (Ok(folder), Ok(outer)) if folder.starts_with(&outer))
}

/// A bar at a terminal, and in a log a line for each tenth.
fn show_progress(Progress { reused, graded, pending }: Progress) {
    const WIDTH: usize = 40;
    let is_terminal = io::stderr().is_terminal();
    let start = if is_terminal { "\r\x1b[K" } else { "" };
    let line = if graded == pending {
        let reused = if reused > 0 {
            format!(", and kept {reused} from an earlier run")
        } else {
            String::new()
        };
        format!("Graded {}{reused}.\n", counted(graded, "solver"))
    } else if is_terminal {
        format!("{:░<WIDTH$} {graded}/{pending}", "█".repeat(WIDTH * graded / pending))
    } else if graded > 0 && graded.is_multiple_of(pending.div_ceil(10).max(20)) {
        format!("Grading: {graded}/{pending}\n")
    } else {
        return;
    };
    // Grading goes on whether or not anyone is watching.
    let _ = write!(io::stderr(), "{start}{line}");
}

/// Shows the scores. Grading has not finished while any fault of ours remains.
fn finish(report: &Report, out: &Path) -> Result<bool> {
    let run = report.run.as_ref().context("a class's report records its run")?;
    let page = one_line(&out.join("report.html").display().to_string());
    let footer =
        format!("Seed {}, confinement {}. The evidence is in {page}", report.seed, run.confinement);
    super::show(&format!("\n{}\n{footer}\n", table::text(report)))?;

    // The shards leave this to `merge`.
    if run.shard.1 == 1 {
        if env::var_os("GITHUB_ACTIONS").is_some() {
            super::show(&github::annotations(report)?)?;
        }
        if let Some(path) = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) {
            let file = fs::File::options().create(true).append(true).open(path);
            let added =
                file.and_then(|mut file| file.write_all(github::summary(report).as_bytes()));
            added.context("cannot add to GITHUB_STEP_SUMMARY")?;
        }
    }

    let mut tasks = report.submissions.iter().flat_map(|learner| learner.tasks());
    if let Some((exercise, task)) = tasks.find(|(_, task)| task.verdict == Verdict::GraderError) {
        let why =
            task.failure.as_ref().map(|failure| one_line(&failure.reason)).unwrap_or_default();
        bail!(
            "some marks are undecided. Mend the cause and grade again. On {}: {why}",
            exercise.name
        );
    }
    Ok(true)
}
