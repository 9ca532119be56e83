//! What to do next, in the words that `check` and `watch` share.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use backtrack_model::exercise::Exercise;

use crate::cli::program;
use crate::workspace::{ExerciseStatus, State, Workspace};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BOLD: Style = Style::new().bold();

/// What follows the verdicts of `check`: nothing, unless the whole exercise now passes.
pub fn after_check(workspace: &Workspace, exercise: &'static Exercise) -> Result<String> {
    let status = workspace.status(exercise)?;
    if status.state != State::Passed {
        return Ok(String::new());
    }
    let passed = passed(&status, &format!("{} check {} --scale", program(), exercise.name));
    Ok(format!("\n{passed}\n{}", onwards(workspace, workspace.first_unfinished(exercise)?)))
}

/// The news of a pass, and the offer of the scale tier, which `to_scale` starts.
pub fn passed(status: &ExerciseStatus, to_scale: &str) -> String {
    let name = status.exercise.name;
    let mut text = format!("{GOOD}{name} passes.{GOOD:#}\n");
    if let (passed, offered) = status.scale()
        && passed < offered
    {
        text += &format!("  Try the bonus tier of large inputs:  {to_scale}\n");
    }
    text + &format!("  Compare with the model answer:       {} solution {name}\n", program())
}

/// The next exercise, or the end of the course.
pub fn onwards(workspace: &Workspace, next: Option<&Exercise>) -> String {
    match next {
        Some(next) => format!("Next is {}", introduction(workspace, next)),
        None => format!(
            "{GOOD}Every exercise passes.{GOOD:#} `{} submit` packs your work.\n",
            program()
        ),
    }
}

/// An exercise's name, and its three files.
pub fn introduction(workspace: &Workspace, exercise: &Exercise) -> String {
    let (name, folder) = (exercise.name, std::path::Path::new(exercise.name));
    format!(
        "{BOLD}{name}{BOLD:#}\n  The problem:  {}\n  The lesson:   {}\n  Your code:    {}\n",
        workspace.shown(folder.join("README.md")).display(),
        workspace.shown(folder.join("lesson.md")).display(),
        workspace.file(exercise).display(),
    )
}
