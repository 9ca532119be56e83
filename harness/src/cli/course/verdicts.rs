//! The reply to an exercise's `cargo test`. `workspace/template/verdicts.rs` reads it.

use anyhow::Result;
use backtrack_grader::{Plan, feedback};
use backtrack_model::exercise::Exercise;

use crate::cli::show;
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace, exercise: &'static Exercise) -> Result<()> {
    let grader = super::fresh_grader();
    let report =
        workspace.check(&grader, exercise, &workspace.source(exercise)?, Plan::default())?;
    let mut reply = String::new();
    for task in &report.tasks {
        reply += &format!("{} {}\n", task.name, task.verdict);
        for line in feedback::task(exercise.name, task, super::replay(&grader)).lines() {
            reply += &format!(" {line}\n");
        }
    }
    Ok(show(&reply)?)
}
