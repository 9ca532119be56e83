//! Grades a folder of whole wrong solvers, such as a batch that the project has never seen.
//!
//! Each is named `EXERCISE.TASK.name.rs` or `.py`, and has a comment `witness: JSON` with an input
//! that it gets wrong. Only those whose witness the statement allows, and which do fail on it, count.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use backtrack_harness::report::Verdict;
use backtrack_harness::{
    Cancel, Error, Grader, Limits, Plan, Program, Scale, Solver, Source, exercise,
};
use rayon::prelude::*;

use crate::Findings;
use crate::margin::Margin;

pub fn measure(folder: &Path, seeds: u64) -> Result<Findings> {
    let mut files: Vec<_> = fs::read_dir(folder)
        .with_context(|| folder.display().to_string())?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    files.sort();
    let measure =
        |file: &Path| measure_one(file, seeds).with_context(|| file.display().to_string());
    let mut total = Findings::default();
    for findings in files.par_iter().map(|file| measure(file)).collect::<Result<Vec<_>>>()? {
        total.add(findings);
    }
    Ok(total)
}

fn measure_one(file: &Path, seeds: u64) -> Result<Findings> {
    let (mut findings, source) = (Findings::default(), Source::read(file)?);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let mut parts = name.split('.');
    let exercise = exercise::find(parts.next().unwrap_or_default())?;
    let task = exercise.task(parts.next().unwrap_or_default())?;
    let witness = source.root_text().lines().find_map(|line| line.split_once("witness:"));
    let witness = witness.context("it has no witness")?.1.to_owned();

    let first = Grader::new(0, Limits::default());
    let program = Program::build(exercise, &Solver::Source(source), &Cancel::default())?;
    let plan = Plan { task: Some(task.name().into()), verdict_only: true, ..Plan::default() };
    let fails = |grader: &Grader, plan: &Plan| {
        let tasks = grader.grade_program(&program, plan)?.tasks;
        Ok(tasks.iter().any(|task| task.verdict != Verdict::Pass && task.cases > 0))
    };
    match fails(&first, &Plan { input: Some(witness), ..plan.clone() }) {
        Ok(true) => {
            let verdicts = (0..seeds).map(|seed| fails(&first.with_seed(seed), &plan));
            let caught = verdicts
                .collect::<Result<Vec<_>, Error>>()?
                .into_iter()
                .filter(|&failed| failed)
                .count() as u64;
            let margin = Margin::of(&first, &program, task)?;
            margin.report(&format!("{name}, on {caught} of {} seeds", seeds), &mut findings);
            findings.count("subtle solvers", 1);
            findings.count("of them caught on every seed", (caught == seeds).into());
        }
        Err(Error::InputNotAllowed { rule, .. }) => {
            let caught = fails(&first, &Plan { scale: Scale::Always, ..plan })?;
            let outcome = if caught { "fails a tier all the same" } else { "passes" };
            println!("  {name} {outcome}. Its witness is not allowed: {rule}");
            findings.count("with a witness outside the statement", 1);
        }
        failed => {
            findings.faults.extend((!failed?).then(|| format!("{name} does not fail its witness")))
        }
    }
    Ok(findings)
}
