//! The command line: one file for each command.

mod check;
mod completions;
mod course;
mod grade;
mod reading;
mod replay;
mod serve;
mod trace;

use std::io::ErrorKind;
use std::process::ExitCode;

use backtrack_model::text;
use backtrack_sandbox::process;
use clap::{Parser, Subcommand};

use crate::catalog::BUILT_IN;
use crate::solve;

/// Learn recursion and backtracking in Rust, grade it, and solve real puzzles.
#[derive(Parser)]
#[command(name = "backtrack", version, bin_name = program())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Course(course::Command),
    /// Grade your own exercise, a .rs or .py file, or any program
    Check(check::Arguments),
    /// Draw the recursion of the model answer, or of your own code
    Trace(trace::Arguments),
    /// Grade a class, from a folder or a zip of submissions
    Grade(grade::Grade),
    /// Join the shards of a class
    Merge(grade::Merge),
    /// Grade one solver again as `grade` did. Paste the command from the feedback
    Replay(replay::Arguments),
    /// Build an autograder zip for Gradescope
    Gradescope(grade::Gradescope),
    /// Solve your own puzzle or file with the library
    Solve(solve::Arguments),
    /// Answer the grading protocol on standard input with the library
    Serve,
    /// Print a completion script for your shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the program. The status is 0 for a pass, 1 for a solver that failed, and 2 if we could not
/// do the job.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let style = anstyle::AnsiColor::Red.on_default().bold();
            let message = text::printable(&format!("{error:#}"));
            anstream::eprintln!("{style}error:{style:#} {message}");
            ExitCode::from(2)
        }
    }
}

/// Whether the command's subject passed.
fn run(cli: Cli) -> anyhow::Result<bool> {
    process::end_children_on_interrupt(|| {
        course::restore_terminal();
        backtrack_grader::remove_scratch_folders();
    })?;
    let catalog = BUILT_IN;
    match cli.command.map_or_else(|| course::by_default(catalog), Ok)? {
        Command::Course(command) => course::run(catalog, command),
        Command::Check(arguments) => check::run(catalog, arguments),
        Command::Grade(arguments) => grade::grade(catalog, arguments),
        Command::Merge(arguments) => grade::merge(catalog, arguments),
        Command::Replay(arguments) => replay::run(catalog, arguments),
        Command::Gradescope(arguments) => grade::gradescope(catalog, arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Trace(arguments) => trace::run(catalog, arguments),
        Command::Serve => serve::run(catalog),
        Command::Completions { shell } => completions::run(catalog, shell),
    }
}

/// How the user starts us, for the commands that we suggest. `cargo xtask` says so in the environment.
pub(crate) fn program() -> &'static str {
    if std::env::var_os("BACKTRACK_FROM_XTASK").is_some() { "cargo xtask" } else { "backtrack" }
}

/// Prints a verdict's text. A reader that has gone away does not change the verdict.
pub(crate) fn show(text: &str) -> std::io::Result<()> {
    match std::io::Write::write_all(&mut anstream::stdout(), text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
