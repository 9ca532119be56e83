//! What follows a verdict: a right solver records and is accused of nothing, and a known cause is proved.

use anyhow::Context;
use backtrack_harness::report::{CauseKind, Verdict};
use backtrack_harness::trace::DEFAULT_LIMIT;
use backtrack_harness::{Cancel, Explain, Grader, Plan, Program, explain, own_trace};

use crate::Findings;
use crate::folder::Wrong;

pub fn check_right(name: &str, program: &Program, findings: &mut Findings) -> anyhow::Result<()> {
    let (exercise, source) = (program.exercise(), program.source().context("it is a source")?);
    for task in exercise.tasks() {
        let case = task.case(task.traced_example())?;
        let trace = own_trace::record(exercise, task, &case, source, DEFAULT_LIMIT)?;
        let is_accused =
            trace.fault.is_some() || trace.nodes.iter().any(|node| !node.leaks.is_empty());
        let is_whole = !trace.remarks.iter().any(|remark| remark == own_trace::INCOMPLETE);
        if trace.nodes.is_empty() || is_accused || !is_whole {
            findings.faults.push(format!("{name} is traced as:\n{}", trace.to_text(20)));
        } else {
            findings.count("right runs traced", 1);
        }
    }
    Ok(())
}

pub fn check_wrong(
    grader: &Grader,
    solver: &Wrong,
    program: &Program,
    wanted: CauseKind,
    findings: &mut Findings,
) -> anyhow::Result<()> {
    let (exercise, source) = (program.exercise(), program.source().context("it is a source")?);
    let (task, _) = solver
        .verdicts
        .iter()
        .find(|(_, verdict)| **verdict != Verdict::Pass)
        .context("it fails")?;
    let mut report =
        grader.grade_program(program, &Plan { task: Some(task.clone()), ..Plan::default() })?;
    explain(grader, exercise, source, &mut report, Explain::Failures, &Cancel::default());
    match report.tasks.remove(0).failure.and_then(|failure| failure.cause) {
        Some(cause) if cause.proved && cause.kind == wanted => findings.count("causes proved", 1),
        cause => findings
            .faults
            .push(format!("`{}`, {task}, must be {wanted:?}: {cause:?}", solver.name)),
    }
    Ok(())
}
