//! `solve`: the libraries on people's own puzzles and files.
//!
//! Each file in `problems` declares its own arguments and implements [`Solve`]. The flags that
//! all share, the reading of files and every way of printing are here.

pub mod graph;
pub(crate) mod grid;
mod input;
mod job;
pub(crate) mod list;
mod output;
mod problems;
#[cfg(test)]
pub(crate) mod testing;

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use anyhow::anyhow;
use backtrack_core::{Budget, GaveUp};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use output::Output;

use crate::format::Format;

pub(crate) use input::{Document, InputFile, read, square};
pub(crate) use job::{Job, Style, Want, spaced, squares};
pub(crate) use output::Audience;

/// One problem's arguments. Their doc comment is the help text of its command.
pub(crate) trait Solve: Args {
    /// Reads the puzzle and gives its answers to `job`.
    fn solve(self, job: &Job) -> anyhow::Result<()>;
}

/// A [`Solve`] without its type.
struct Subcommand {
    name: &'static str,
    define: fn(Command) -> Command,
    solve: fn(&ArgMatches, &Job) -> anyhow::Result<()>,
}

impl Subcommand {
    const fn of<S: Solve>(name: &'static str) -> Self {
        Self {
            name,
            define: S::augment_args,
            solve: |matches, job| S::from_arg_matches(matches)?.solve(job),
        }
    }
}

/// The problem that was named, and all its arguments.
pub(crate) struct Arguments {
    problem: &'static Subcommand,
    shared: Shared,
    matches: ArgMatches,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every problem")]
struct Shared {
    /// Print every solution, as it is found
    #[arg(long, global = true, conflicts_with = "count")]
    all: bool,
    /// Print the number of solutions
    #[arg(long, global = true)]
    count: bool,
    /// List this many solutions at most or, with --count, stop counting there
    #[arg(long, global = true, value_name = "N")]
    limit: Option<NonZero<u64>>,
    /// Use this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give up after this long, such as 30, 500ms or 2m (plain numbers are seconds)
    #[arg(long, global = true, value_name = "TIME", value_parser = duration)]
    timeout: Option<Duration>,
    /// Print each answer as text, or as one line of JSON
    #[arg(long, global = true, value_enum, default_value_t)]
    format: Format,
}

/// Whether there was a solution. Giving up is an error, so the two are never confused.
pub(crate) fn run(Arguments { problem, shared, matches }: Arguments) -> anyhow::Result<bool> {
    let want = match (shared.count, shared.all || shared.limit.is_some()) {
        (true, _) => Want::Count,
        (false, true) => Want::All,
        (false, false) => Want::One,
    };
    let budget =
        shared.timeout.map_or_else(Budget::unlimited, |time| Budget::unlimited().with_time(time));
    let output = Output::new(shared.format);
    let limit = shared.limit.map(NonZero::get);
    let job = Job { want, limit, budget: &budget, output: &output, no_solution: false.into() };
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(shared.threads.map_or(0, usize::from));
    let threads = threads.stack_size(backtrack_grader::MODEL_STACK_BYTES).build()?;

    let solved = thread::scope(|scope| {
        let (working, finished) = std::sync::mpsc::channel();
        scope.spawn(|| output.attend(finished, &budget, shared.timeout));
        let _working = working;
        threads.install(|| (problem.solve)(&matches, &job))
    });
    output.flush()?;
    match solved.map_err(|error| error.downcast::<GaveUp>()) {
        Ok(()) => Ok(!job.no_solution.into_inner()),
        Err(Ok(gave_up)) => Err(anyhow!(unknown_because(gave_up))),
        Err(Err(error)) => Err(error),
    }
}

fn unknown_because(gave_up: GaveUp) -> String {
    let advice = if gave_up == GaveUp::Time { "Raise --timeout" } else { "Try a smaller input" };
    format!("{gave_up}, so the answer is not known. {advice}")
}

fn duration(text: &str) -> Result<Duration, String> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units
        .iter()
        .find_map(|(unit, size)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * size));
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| "write a time such as 30, 500ms or 2m".into())
}

impl Args for Arguments {
    fn augment_args(command: Command) -> Command {
        let problems =
            problems::ALL.iter().map(|problem| (problem.define)(Command::new(problem.name)));
        let command =
            command.subcommands(problems).subcommand_required(true).arg_required_else_help(true);
        Shared::augment_args(
            command.subcommand_value_name("PROBLEM").subcommand_help_heading("Problems"),
        )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Arguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, matches) = matches.subcommand().expect("a problem is required");
        let problem = problems::ALL.iter().find(|problem| problem.name == name);
        let problem = problem.expect("each subcommand is a problem");
        Ok(Self { problem, shared: Shared::from_arg_matches(matches)?, matches: matches.clone() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}
