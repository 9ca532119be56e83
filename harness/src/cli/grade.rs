//! `grade`, `merge` and `gradescope`: the instructor's commands.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use backtrack_class::output::{github, table};
use backtrack_class::{Graded, GradingProgress, Request, SETTINGS_FILE, Settings, Shard};
use backtrack_model::exercise::Catalog;
use backtrack_model::report::Verdict;
use backtrack_model::text::{counted, one_line};

use super::reading::{Reading, is_inside};

#[derive(clap::Args)]
pub struct Grade {
    /// A folder or zip of submissions, plain or as Canvas or Moodle exports it
    #[arg(value_name = "DIR|ZIP")]
    input: PathBuf,
    /// Where the results go. A rerun resumes from them, and moves aside any that it would replace
    #[arg(long, value_name = "DIR", default_value = "results")]
    out: PathBuf,
    #[command(flatten)]
    choices: Choices,
    /// The seed of the fresh cases [default: a fresh one, but work that is unchanged keeps its own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Grade only part I of N, counting from 1. It needs a seed
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// How many solvers to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    reading: Reading,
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

pub fn grade(catalog: Catalog, arguments: Grade) -> Result<bool> {
    let Grade { input, out, choices, seed, shard, jobs, reading, unconfined } = arguments;
    let mut class = reading.read(catalog, &input, &out)?;
    // One learner's folder is theirs to fill, so what is found in it is not the instructor's.
    let is_one_learner = class.is_one_learner;
    let is_trusted = |folder: &Path| !is_one_learner || !is_inside(folder, &input);
    let config = choices.config.or_else(|| {
        let folders = [&*input, Path::new(".")].into_iter().filter(|folder| is_trusted(folder));
        folders.map(|folder| folder.join(SETTINGS_FILE)).find(|file| file.is_file())
    });
    let mut settings = config
        .as_deref()
        .map(|path| Settings::read(catalog, path))
        .transpose()?
        .unwrap_or_default();
    settings.seed = seed.or(settings.seed);
    if !choices.exercises.is_empty() {
        settings.exercises = choices.exercises;
    }
    if let Some(config) = config {
        anstream::eprintln!("Settings: {}", one_line(&config.display().to_string()));
    }

    class.assign(&settings.exercises)?;

    let jobs = jobs.map_or_else(thread::available_parallelism, Ok)?;
    let shard = shard.unwrap_or(Shard::WHOLE);
    let request = Request {
        out: out.clone(),
        is_out_trusted: is_trusted(&out),
        settings,
        shard,
        jobs,
        unconfined,
        program: super::program().into(),
        input_flags: reading.replay_flags(&input, &out),
    };
    finish(&class.grade(&request, &show_progress)?, &out)
}

pub fn merge(catalog: Catalog, Merge { shards, out }: Merge) -> Result<bool> {
    finish(&backtrack_class::merge(catalog, &shards, &out)?, &out)
}

pub fn gradescope(
    catalog: Catalog,
    Gradescope { out, choices, program }: Gradescope,
) -> Result<bool> {
    let program = program.map_or_else(env::current_exe, Ok)?;
    let config =
        choices.config.or_else(|| Some(PathBuf::from(SETTINGS_FILE)).filter(|file| file.is_file()));
    backtrack_class::gradescope::write_autograder(
        catalog,
        &out,
        &program,
        config.as_deref(),
        &choices.exercises,
    )?;
    super::show(&format!("Wrote {}. Upload it as the assignment's autograder.\n", out.display()))?;
    Ok(true)
}

/// A bar at a terminal, and in a log a line for each tenth.
fn show_progress(GradingProgress { reused, graded, pending }: GradingProgress) {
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

/// Shows the scores, and how many marks need attention. A fault of ours is an error.
fn finish(Graded { report, earlier }: &Graded, out: &Path) -> Result<bool> {
    let run = report.run.as_ref().context("a class's report records its run")?;
    super::show(&format!("\n{}", table::text(report)))?;
    // The shards leave this to `merge`.
    if run.shard.1 == 1 {
        if env::var_os("GITHUB_ACTIONS").is_some() {
            super::show(&github::annotations(report))?;
        }
        if let Some(path) = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) {
            let file = fs::File::options().create(true).append(true).open(path);
            let added =
                file.and_then(|mut file| file.write_all(github::summary(report).as_bytes()));
            added.context("cannot add to GITHUB_STEP_SUMMARY")?;
        }
    }

    let shown = |path: &Path| one_line(&path.display().to_string());
    let (seeds, page) = (report.seeds_in_words(), shown(&out.join("report.html")));
    let mut ending =
        format!("\n{seeds}, confinement {}. The evidence is in {page}\n", run.confinement);
    if let Some(earlier) = earlier {
        ending += &format!("The earlier results were moved to {}\n", shown(earlier));
    }
    super::show(&format!("{ending}{}\n", report.attention_in_words()))?;

    let mut tasks = report.submissions.iter().flat_map(|learner| learner.every_task());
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
