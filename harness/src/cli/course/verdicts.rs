//! The reply to an exercise's `cargo test`. `workspace/template/verdicts.rs` reads it.

use anyhow::Result;
use backtrack_grader::{Plan, feedback};
use backtrack_model::exercise::Exercise;
use backtrack_tutor::{Explain, explain};

use crate::cli::show;
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace, exercise: &'static Exercise) -> Result<()> {
    let grader = super::fresh_grader();
    let source = workspace.source(exercise)?;
    let plan = Plan { marking: workspace.marking()?, ..Plan::default() };
    let cancel = plan.cancel.clone();
    let mut report = workspace.check(&grader, exercise, &source, plan)?;
    explain(&grader, exercise, &source, &mut report, Explain::Failures, &cancel);
    let mut reply = String::new();
    for task in &report.tasks {
        reply += &format!("{} {}\n", task.name, task.verdict);
        for line in feedback::task(exercise.name, task, super::replay(&grader)).lines() {
            reply += &format!(" {line}\n");
        }
    }
    Ok(show(&reply)?)
}
