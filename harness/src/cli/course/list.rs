//! `list`: one line for each exercise.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde_json::json;

use super::next_steps::{BOLD, GOOD};
use crate::cli::show;
use crate::format::Format;
use crate::workspace::{ExerciseStatus, State, Workspace};

/// The version of the JSON form.
const VERSION: u32 = 1;

pub fn run(workspace: &Workspace, format: Format) -> Result<()> {
    let statuses = workspace.statuses()?;
    Ok(show(&match format {
        Format::Text => table(&statuses),
        Format::Json => {
            let exercises: Vec<_> = statuses.iter().map(entry).collect();
            format!("{:#}\n", json!({ "version": VERSION, "exercises": exercises }))
        }
    })?)
}

/// Four columns with no space inside a field, so that `awk` and `cut` can read them.
pub fn table(statuses: &[ExerciseStatus]) -> String {
    let mut text = format!("{BOLD}{:<19} {:<12} tasks  scale{BOLD:#}\n", "exercise", "status");
    for status in statuses {
        let style = match status.state {
            State::Passed => GOOD,
            State::NotStarted => Style::new(),
            State::Unchecked | State::InProgress => AnsiColor::Yellow.on_default(),
        };
        let share = |(passed, of)| if of == 0 { "-".into() } else { format!("{passed}/{of}") };
        let (name, tasks, scale) =
            (status.exercise.name, share(status.tasks()), share(status.scale()));
        text += &format!(
            "{name:<19} {style}{:<12}{style:#} {tasks:<6} {scale}\n",
            status.state.to_string()
        );
    }
    text
}

fn entry(status: &ExerciseStatus) -> serde_json::Value {
    let share = |(passed, total): (usize, usize)| json!({ "passed": passed, "total": total });
    json!({
        "name": status.exercise.name,
        "status": status.state,
        "tasks": share(status.tasks()),
        "scale": share(status.scale()),
    })
}
