//! `cargo xtask`: runs an optimised `backtrack`, and the project's own chores.
//!
//! It uses the standard library only, so that it is quick to compile.

mod bench;
mod dist;
mod new_problem;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, io};

const CHORES: &str = "
Chores, in a checkout:
  ci           Run all that continuous integration runs
  bench        Time us beside our peers
  audit        Check the grader on solvers known to be right or wrong
  batch        Check it on a folder of wrong solvers that it has never seen
  margins      Check the room between right solvers and the limits
  mine         Look for inputs that mislead many searches
  mutants      Grade every mutant of the model answers
  new-problem  Scaffold another problem
  dist         Build the packages that `cargo install` takes";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match dispatch(&arguments) {
        Ok(status) => ExitCode::from(status),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn dispatch(arguments: &[String]) -> io::Result<u8> {
    let (first, rest) =
        arguments.split_first().map_or(("", arguments), |(first, rest)| (first, rest));
    match first {
        "ci" => status(Command::new("bash").arg(".ci/run").args(rest).current_dir(checkout())),
        "bench" => bench::run(rest),
        "dist" => dist::build(checkout()).map(|()| 0),
        "new-problem" => new_problem::run(rest),
        "audit" | "batch" | "margins" | "mine" | "mutants" => {
            status(optimised("quick", "backtrack-audit", "backtrack-audit")?.args(arguments))
        }
        _ => {
            let status =
                status(backtrack("quick")?.args(arguments).env("BACKTRACK_FROM_XTASK", "1"));
            if matches!(arguments, [_]) && matches!(first, "help" | "--help" | "-h") {
                println!("{CHORES}");
            }
            status
        }
    }
}

/// The root of the checkout.
fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the checkout")
}

/// The cargo that started us, working in the checkout.
fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(checkout());
    cargo
}

/// `backtrack` in one of the profiles. The exercises' tests share the `quick` one.
fn backtrack(profile: &str) -> io::Result<Command> {
    optimised(profile, "backtrack-harness", "backtrack")
}

fn optimised(profile: &str, package: &str, program: &str) -> io::Result<Command> {
    built(
        cargo().args(["build", "--profile", profile, "--package", package, "--bin", program]),
        program,
    )
}

/// Runs a `cargo build`, and gives the program that it made. Cargo is heard only if it has work to do.
fn built(build: &mut Command, program: &str) -> io::Result<Command> {
    use io::BufRead;
    use std::process::Stdio;

    let mut build = build
        .args(["--quiet", "--message-format=json-render-diagnostics"])
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut executable, mut announced) = (None, false);
    for message in io::BufReader::new(build.stdout.take().expect("it is piped")).lines() {
        let message = message?;
        if message.contains(r#""fresh":false"#) && !std::mem::replace(&mut announced, true) {
            eprintln!(
                "Building an optimised {program}. The first time, this takes a minute or two."
            );
        }
        if let Some((_, rest)) = message.split_once(r#""executable":""#) {
            executable = rest.split_once(r#"","#).map(|(path, _)| path.replace(r"\\", r"\"));
        }
    }
    let succeeded = build.wait()?.success();
    executable
        .filter(|_| succeeded)
        .map(Command::new)
        .ok_or_else(|| io::Error::other(format!("cannot build {program}")))
}

fn status(command: &mut Command) -> io::Result<u8> {
    Ok(command.status()?.code().map_or(2, |code| code as u8))
}
