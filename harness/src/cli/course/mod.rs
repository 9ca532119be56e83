//! The learner's commands.

mod help;
mod list;
mod next_steps;
mod submit;
mod verdicts;
mod watch;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use backtrack_grader::feedback::Replay;
use backtrack_grader::{Grader, Language, Limits};
use backtrack_model::exercise::Catalog;
use backtrack_model::text::{counted, shell_quote};
use clap::CommandFactory;

use super::{program, show};
use crate::format::Format;
use crate::workspace::{CHAPTER, DEFAULT_FOLDER, Workspace};

pub use next_steps::after_check;
pub use watch::restore_terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the exercises into a folder. No file is ever overwritten
    Init {
        /// [default: the course folder that you are in, or a new `exercises`]
        folder: Option<PathBuf>,
    },
    /// Check your work on every save (the default in a course folder)
    Watch(Which),
    /// Show your progress
    List {
        /// How to print it
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Give the next of three hints for the task that is failing
    Hint {
        #[command(flatten)]
        which: Which,
        /// Give a hint for this task instead
        #[arg(long)]
        task: Option<String>,
    },
    /// Show the model answer, after a pass or when asked twice
    Solution(Which),
    /// Bring back an exercise's starter, and keep a copy of your code
    Reset {
        /// The exercise [default: the one whose folder you are in]
        exercise: Option<String>,
    },
    /// Check all your work, and pack it into a zip to hand in
    Submit {
        /// The zip to write [default: submission.zip in the course folder]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Answers an exercise's `cargo test`
    #[command(hide = true)]
    Verdicts(Which),
}

#[derive(Default, clap::Args)]
pub struct Which {
    /// The exercise [default: the one whose folder you are in, or that you edited last]
    exercise: Option<String>,
}

/// What no command means: `watch` in a workspace, and elsewhere the help and the way to begin.
pub(super) fn by_default(catalog: Catalog) -> Result<super::Command> {
    Workspace::find(catalog)
        .inspect_err(|_| anstream::eprintln!("{}", super::Cli::command().render_help().ansi()))?;
    Ok(super::Command::Course(Command::Watch(Which::default())))
}

pub fn run(catalog: Catalog, command: Command) -> Result<bool> {
    let open = |Which { exercise }: &Which| {
        let workspace = Workspace::find(catalog)?;
        let named = exercise.as_deref().map(|name| catalog.find(name)).transpose()?;
        anyhow::Ok((named.unwrap_or_else(|| workspace.current()), workspace))
    };
    match command {
        Command::Init { folder } => init(catalog, folder)?,
        Command::Watch(which) => {
            let (exercise, workspace) = open(&which)?;
            watch::run(&workspace, exercise, which.exercise.is_some())?;
        }
        Command::List { format } => list::run(&Workspace::find(catalog)?, format)?,
        Command::Hint { which, task } => {
            let (exercise, workspace) = open(&which)?;
            help::hint(&workspace, exercise, which.exercise.is_some(), task.as_deref())?;
        }
        Command::Solution(which) => {
            let (exercise, workspace) = open(&which)?;
            help::solution(&workspace, exercise)?;
        }
        Command::Reset { exercise: name } => {
            let named = name.is_some();
            let (exercise, workspace) = open(&Which { exercise: name })?;
            ensure!(
                named || workspace.entered().is_some(),
                "name the exercise, as in `{} reset {}`",
                program(),
                exercise.name
            );
            let kept = workspace
                .reset(exercise)?
                .map(|copy| format!("Your code is kept in {}\n", copy.display()));
            let file = workspace.file(exercise);
            show(&format!(
                "{} is the starter again.\n{}",
                file.display(),
                kept.unwrap_or_default()
            ))?;
        }
        Command::Submit { out } => submit::run(&Workspace::find(catalog)?, out)?,
        Command::Verdicts(which) => {
            let (exercise, workspace) = open(&which)?;
            verdicts::run(&workspace, exercise)?;
        }
    }
    Ok(true)
}

fn init(catalog: Catalog, folder: Option<PathBuf>) -> Result<()> {
    let existing = || Some(Workspace::find(catalog).ok()?.shown(""));
    let folder = folder.or_else(existing).unwrap_or(DEFAULT_FOLDER.into());
    let (written, kept) = Workspace::init(catalog, &folder)?;
    let mut text = format!("Wrote {} in {}", counted(written, "file"), folder.display());
    if kept > 0 {
        text += &format!(", and left the {kept} that it had as they were");
    }
    let enter = match folder.to_string_lossy() {
        folder if folder == "." => String::new(),
        folder => format!("    cd {}\n", shell_quote(&folder)),
    };
    let chapter = folder.join(CHAPTER);
    Ok(show(&format!(
        "{text}.\nRead {} if recursion is new to you. To begin:\n\n{enter}    {}\n",
        chapter.display(),
        program()
    ))?)
}

fn fresh_grader() -> Grader {
    Grader::new(Grader::fresh_seed(), Limits::default())
}

/// How a learner repeats a check of their own code.
fn replay(grader: &Grader) -> Replay<'static> {
    Replay {
        program: program(),
        solver: "",
        language: Some(Language::OF_COURSE),
        conditions: "",
        seed: grader.seed(),
    }
}
