//! `submit`: check every exercise that has been started, and pack exactly what was checked.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use backtrack_grader::{Plan, Scale, feedback};
use backtrack_model::report::Tier;
use backtrack_model::text::{counted, shell_quote};

use super::next_steps::BOLD;
use crate::cli::{program, show};
use crate::workspace::{State, Workspace};

pub fn run(workspace: &Workspace, out: Option<PathBuf>) -> Result<()> {
    let out = out.unwrap_or_else(|| workspace.shown("submission.zip"));
    let is_zip = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    ensure!(
        is_zip,
        "{} is not the name of a zip. Give --out a name that ends in .zip",
        out.display()
    );

    let statuses = workspace.statuses()?;
    let started = statuses.iter().filter(|status| status.state != State::NotStarted);
    let work = started.map(|status| Ok((status.exercise, workspace.source(status.exercise)?)));
    let work = work.collect::<Result<Vec<_>>>()?;
    ensure!(!work.is_empty(), "there is nothing to submit yet. Run `{}` to begin", program());

    let grader = super::fresh_grader();
    let mut failing = Vec::new();
    for (exercise, source) in &work {
        let plan = Plan { scale: Scale::Always, ..Plan::default() };
        let report = workspace.check(&grader, exercise, source, plan)?;
        let lines: String =
            report.tasks.iter().map(|task| format!("  {}\n", feedback::summary(task))).collect();
        show(&format!("{BOLD}{}{BOLD:#}\n{lines}", exercise.name))?;
        failing.extend((!report.passed(Tier::Correct)).then_some(exercise.name));
    }
    Workspace::pack(&work, &out)?;

    let mut text = format!(
        "\nPacked {} into {BOLD}{}{BOLD:#}: {} passing, {} failing.\n",
        counted(work.len(), "exercise"),
        out.display(),
        work.len() - failing.len(),
        failing.len(),
    );
    if work.len() < statuses.len() {
        text += &format!("Left out: {} that you have not started.\n", statuses.len() - work.len());
    }
    if let Some(name) = failing.first() {
        text += &format!("To see what fails:    {} check {name}\n", program());
    }
    text += &format!(
        "To see it as graded:  {} grade {}\n",
        program(),
        shell_quote(&out.to_string_lossy())
    );
    Ok(show(&text)?)
}
