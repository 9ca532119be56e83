//! `list`: one line for each exercise.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde_json::json;

use super::signposts::{BOLD, GOOD};
use crate::cli::{Format, show};
use crate::workspace::{Standing, Status, Workspace};

/// The version of the JSON form.
const VERSION: u32 = 1;

pub fn run(workspace: &Workspace, format: Format) -> Result<()> {
    let standings = workspace.standings()?;
    Ok(show(&match format {
        Format::Text => table(&standings),
        Format::Json => {
            let exercises: Vec<_> = standings.iter().map(entry).collect();
            format!("{:#}\n", json!({ "version": VERSION, "exercises": exercises }))
        }
    })?)
}

/// Four columns with no space inside a field, so that `awk` and `cut` can read them.
pub fn table(standings: &[Standing]) -> String {
    let mut text = format!("{BOLD}{:<19} {:<12} tasks  scale{BOLD:#}\n", "exercise", "status");
    for standing in standings {
        let style = match standing.status {
            Status::Passed => GOOD,
            Status::NotStarted => Style::new(),
            Status::Unchecked | Status::InProgress => AnsiColor::Yellow.on_default(),
        };
        let share = |(passed, of)| if of == 0 { "-".into() } else { format!("{passed}/{of}") };
        let (name, tasks, scale) =
            (standing.exercise.name, share(standing.tasks()), share(standing.scale()));
        text += &format!(
            "{name:<19} {style}{:<12}{style:#} {tasks:<6} {scale}\n",
            standing.status.to_string()
        );
    }
    text
}

fn entry(standing: &Standing) -> serde_json::Value {
    let share = |(passed, total): (usize, usize)| json!({ "passed": passed, "total": total });
    json!({
        "name": standing.exercise.name,
        "status": standing.status,
        "tasks": share(standing.tasks()),
        "scale": share(standing.scale()),
    })
}
