//! `hint` and `solution`.

use anyhow::Result;
use backtrack_grader::Plan;
use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::text;

use super::next_steps::BOLD;
use crate::cli::{program, show};
use crate::workspace::{ExerciseStatus, State, Workspace};

const RUNGS: [&str; 3] = ["a nudge", "the idea", "an outline"];
const WIDTH: usize = 76;

/// Unless `exercise` was `named`, a pass there means that the learner has moved on.
pub fn hint(
    workspace: &Workspace,
    exercise: &'static Exercise,
    named: bool,
    task: Option<&str>,
) -> Result<()> {
    if let Some(task) = task {
        return Ok(show(&ladder(workspace, exercise, exercise.task(task)?, "Ask again")?)?);
    }
    let mut status = checked(workspace, exercise)?;
    if !named
        && status.failing_task().is_none()
        && let Some(next) = workspace.first_unfinished(exercise)?
    {
        status = checked(workspace, next)?;
    }
    Ok(show(&next_hint(workspace, &status, "Ask again")?)?)
}

pub fn solution(workspace: &Workspace, exercise: &'static Exercise) -> Result<()> {
    checked(workspace, exercise)?;
    let (name, program) = (exercise.name, program());
    let not_yet = format!(
        "{name} does not pass yet. `{program} hint {name}` may be all that you need.\n\
         To see the model answer anyway, run this command again.\n"
    );
    Ok(show(workspace.ask_for_solution(exercise)?.unwrap_or(&not_yet))?)
}

/// The hints for the task that is failing. `again` says how to ask for another.
pub fn next_hint(workspace: &Workspace, status: &ExerciseStatus, again: &str) -> Result<String> {
    let exercise = status.exercise;
    let Some(task) = status.failing_task() else {
        return Ok(format!("No task of {} is failing.\n", exercise.name));
    };
    match &task.spec.scale {
        Some(scale) if status.state == State::Passed => Ok(section(
            &format!("{}, {}: at scale", exercise.name, task.name()),
            &exercise.with_bounds(&scale.idea),
        )),
        _ => ladder(workspace, exercise, task, again),
    }
}

/// The hints so far, and one more.
fn ladder(
    workspace: &Workspace,
    exercise: &Exercise,
    task: &TaskEntry,
    again: &str,
) -> Result<String> {
    let hints = workspace.climb_hints(exercise, task)?;
    let (name, mut text) = (exercise.name, String::new());
    for (number, (hint, rung)) in (1..).zip(hints.iter().zip(RUNGS)) {
        let heading = format!("{name}, {}: hint {number} of {}, {rung}", task.name(), RUNGS.len());
        text += &(section(&heading, &exercise.with_bounds(hint)) + "\n");
    }
    Ok(text
        + &match RUNGS.get(hints.len()) {
            Some(rung) => format!("{again} for {rung}.\n"),
            None => format!(
                "That is every hint. `{} solution {name}` has the model answer.\n",
                program()
            ),
        })
}

fn section(heading: &str, body: &str) -> String {
    let lines = body.lines().flat_map(|line| text::wrap(line, WIDTH));
    lines.fold(format!("{BOLD}{heading}{BOLD:#}\n"), |text, line| text + "  " + &line + "\n")
}

/// The status on `exercise`, after a check if its code has changed since the last.
fn checked(workspace: &Workspace, exercise: &'static Exercise) -> Result<ExerciseStatus> {
    if workspace.status(exercise)?.state == State::Unchecked {
        workspace.check(
            &super::fresh_grader(),
            exercise,
            &workspace.source(exercise)?,
            Plan::default(),
        )?;
    }
    workspace.status(exercise)
}
