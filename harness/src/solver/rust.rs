//! Compiling a Rust solver: one call of `rustc`, with no cargo and none of the solver's manifests.
//!
//! The solver's file stays the crate root, with its line numbers. We append a `main` that hands
//! each task's function to the runner, on a line of its own. An error on that line is a wrong
//! signature, and costs that task only.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use super::tools::{self, Rustc};
use super::{Kind, Refusal, Source, Terms, runner_library};
use crate::confine::{Confinement, Permit, Role};
use crate::exercise::{Exercise, TaskEntry};
use crate::process::{self, Cancel, Caps, Ending, Event, Process};
use crate::report::Verdict;
use crate::{Error, Limits, text};

/// The memory that the compiler, and the linker, may use.
const MAX_MEMORY: u64 = 2 << 30;
/// How much of the compiler's complaint is kept.
const MAX_MESSAGE: usize = 4000;
const MAIN_FILE: &str = "backtrack-main.rs";

/// Compiles the copy of `source` in `folder`, leaving out the tasks that it cannot answer.
pub(super) fn build(
    exercise: &Exercise,
    source: &Source,
    folder: &Path,
    confinement: Confinement,
    Terms { time, traced, .. }: Terms,
    cancel: &Cancel,
) -> Result<(Kind, Vec<Refusal>), Error> {
    let rustc = tools::rustc()?;
    let runner = runner_library::locate(rustc, folder, confinement != Confinement::OtherUser)?;
    let compiler =
        Compiler { rustc, source, traced, folder, runner: &runner, confinement, time, cancel };
    let executable = folder.join("solution").with_extension(env::consts::EXE_EXTENSION);
    let kind = Kind::Rust { executable, libraries: rustc.libraries.clone() };

    let mut tasks: Vec<&TaskEntry> = exercise.tasks().iter().collect();
    let mut refusals = Vec::new();
    let refuse = |task: &TaskEntry, verdict, reason| Refusal { task: task.name(), verdict, reason };
    let complaint = loop {
        let complaint = match compiler.link(exercise, &tasks)? {
            Outcome::Compiled => return Ok((kind, refusals)),
            Outcome::Stopped(reason) => break reason,
            Outcome::Rejected(complaint) => complaint,
        };
        // The source alone says whose fault it is, in messages that mention nothing of ours.
        if refusals.is_empty()
            && let Outcome::Rejected(own) | Outcome::Stopped(own) = compiler.check_alone()?
        {
            break own;
        }
        let before = refusals.len();
        for (index, task) in std::mem::take(&mut tasks).into_iter().enumerate() {
            match signature_error(task, index, &complaint) {
                Some((verdict, reason)) => refusals.push(refuse(task, verdict, reason)),
                None => tasks.push(task),
            }
        }
        if refusals.len() == before {
            // Only if a blank solver links is this the fault of the source, and not of the machine.
            tools::require_room(folder)?;
            compiler.prove_linker(exercise)?;
            break complaint;
        }
    };
    let complaint = text::shorten(complaint.trim(), MAX_MESSAGE);
    refusals
        .extend(tasks.iter().map(|task| refuse(task, Verdict::CompileError, complaint.clone())));
    Ok((kind, refusals))
}

/// The command that runs a compiled solver, and the size of its stack.
pub(super) fn command(executable: &Path, libraries: &Path, limits: &Limits) -> (Command, u64) {
    let mut command = tools::bare_command(executable);
    let search_path = match env::consts::OS {
        "windows" => "PATH",
        "macos" => "DYLD_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    };
    command.arg(limits.stack_bytes.to_string()).env(search_path, libraries);
    (command, limits.stack_bytes)
}

/// What `complaint` says about the task on this line of our `main`, if anything.
fn signature_error(task: &TaskEntry, index: usize, complaint: &str) -> Option<(Verdict, String)> {
    let place = format!("{MAIN_FILE}:{}:", index + 2);
    let error = complaint.lines().find(|line| line.contains(&place) && line.contains(": error"))?;
    let wanted = format!("pub fn {}", task.spec.signature);
    Some(if error.contains("error[E0425]") || error.contains("error[E0423]") {
        (
            Verdict::Missing,
            format!("there is no function `{}`. Add this one:\n{wanted}", task.name()),
        )
    } else {
        (
            Verdict::CompileError,
            format!("`{}` must have exactly this signature:\n{wanted}", task.name()),
        )
    })
}

enum Outcome {
    Compiled,
    /// The compiler found errors.
    Rejected(String),
    /// The compiler ran into a limit.
    Stopped(String),
}

#[derive(Clone, Copy)]
struct Compiler<'a> {
    rustc: &'a Rustc,
    source: &'a Source,
    traced: bool,
    folder: &'a Path,
    runner: &'a Path,
    confinement: Confinement,
    time: Duration,
    cancel: &'a Cancel,
}

impl Compiler<'_> {
    /// Builds the executable, with a `main` that serves `tasks`.
    fn link(&self, exercise: &Exercise, tasks: &[&TaskEntry]) -> Result<Outcome, Error> {
        let mut main = String::from("fn main() { ::backtrack_runner::serve(&[\n");
        for task in tasks {
            let (name, adaptor) = (task.name(), runner_library::adaptor_name(exercise, task));
            main += &format!(
                "({name:?}, |__r, __l| ::backtrack_runner::{adaptor}(crate::{name}, __r, __l)),\n"
            );
        }
        self.write(&self.source.root.with_file_name(MAIN_FILE), &(main + "]) }\n"))?;
        // The solver's own `main`, if it has one, steps aside.
        let own = self.source.root_text().replace("fn main()", "fn _own()");
        let ours = format!("#[macro_use] extern crate backtrack_runner; include!({MAIN_FILE:?});");
        self.write(&self.source.root, &format!("{own}\n{ours}\n"))?;
        // Linking the standard library dynamically saves a fifth of the time.
        let speed = ["-Copt-level=1", "-Ccodegen-units=1", "-Cprefer-dynamic", "-Cstrip=debuginfo"];
        self.run(
            &[
                &speed[..],
                if self.traced { &["--cfg=trace"] } else { &[] },
                &["-Coverflow-checks=on", "-Cdebug-assertions=on", "--error-format=short"],
            ]
            .concat(),
        )
    }

    /// Checks the source as it was written.
    fn check_alone(&self) -> Result<Outcome, Error> {
        self.write(&self.source.root, self.source.root_text())?;
        self.run(&["--crate-type=lib", "--emit=metadata", "--diagnostic-width=76"])
    }

    fn prove_linker(&self, exercise: &Exercise) -> Result<(), Error> {
        let blank = Source { files: Default::default(), ..self.source.clone() };
        match (Compiler { source: &blank, ..*self }).link(exercise, &[])? {
            Outcome::Compiled => Ok(()),
            Outcome::Rejected(cause) | Outcome::Stopped(cause) => Err(Error::MissingTool {
                tool: "rustc".into(),
                cause: text::shorten(cause.trim(), MAX_MESSAGE),
                advice: "Check that a linker is installed (`cc`), and that the disk has room",
            }),
        }
    }

    fn write(&self, name: &Path, text: &str) -> Result<(), Error> {
        fs::write(self.folder.join(name), text).map_err(Error::system("copy the solver's source"))
    }

    fn run(&self, flags: &[&str]) -> Result<Outcome, Error> {
        let mut command = tools::bare_command(&self.rustc.program);
        let mut runner = std::ffi::OsString::from("backtrack_runner=");
        runner.push(self.runner);
        command
            .args(["--edition=2024", "--crate-name=solution", "--cap-lints=allow", "--color=never"])
            .args(flags)
            .arg("--extern")
            .arg(runner)
            .arg("--")
            .arg(&self.source.root)
            .current_dir(self.folder)
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .env("TMPDIR", self.folder);

        let failed = Error::system("run rustc");
        let tools = [tools::with_libraries(&self.rustc.program), vec![self.runner.into()]].concat();
        let permit = Permit {
            confinement: self.confinement,
            role: Role::Compiler,
            scratch: self.folder,
            tools,
        };
        let caps = Caps { cpu: self.time, memory: Some(MAX_MEMORY), may_fork: true };
        let mut process =
            Process::start(command, Vec::new(), caps, Some(permit)).map_err(&failed)?;
        let too_slow = || Outcome::Stopped(format!("compiling took more than {:?}", self.time));
        let mut said = Vec::new();
        let status = loop {
            match process.next().map_err(&failed)? {
                _ if self.cancel.is_cancelled() => return Err(Error::Cancelled),
                Event::Stdout(bytes) | Event::Stderr(bytes) if said.len() < 1 << 20 => {
                    said.extend(bytes)
                }
                Event::Tick(used) if used.cpu + used.asleep > self.time => return Ok(too_slow()),
                Event::Exited(status) => break status,
                _ => {}
            }
        };
        let said = text::decode(&said).into_owned();
        Ok(match process::ending(status) {
            Ending::Status(0) => Outcome::Compiled,
            Ending::Status(1) => {
                // A source can make the compiler say anything, so the disk is asked directly.
                self.write(Path::new("backtrack-room"), &" ".repeat(1 << 20))?;
                Outcome::Rejected(said)
            }
            Ending::OutOfTime => too_slow(),
            Ending::Signal("SIGKILL" | "SIGTERM") => {
                return Err(failed(io::Error::other("it was killed")));
            }
            _ => {
                tools::require_room(self.folder)?;
                Outcome::Stopped(format!(
                    "the compiler ran out of memory, stack or file size\n{said}"
                ))
            }
        })
    }
}
