//! Every small change to a model answer is caught, or is listed as changing no answer.
//!
//! cargo-mutants proposes the changes. Each is then graded as a learner's file would be.

use std::collections::BTreeSet;
use std::process::Command;

use anyhow::{Context, ensure};
use backtrack_harness::report::Verdict;
use backtrack_harness::{Grader, Language, Limits, Program, Scale};
use serde::Deserialize;

use crate::Findings;
use crate::folder::{Folder, checkout, verdicts};

#[derive(Deserialize)]
struct Mutant {
    span: Span,
    replacement: String,
}

#[derive(Deserialize)]
struct Span {
    start: Position,
    end: Position,
}

/// Both count from 1, and columns count characters.
#[derive(Deserialize)]
struct Position {
    line: usize,
    column: usize,
}

pub fn measure(folder: &Folder) -> anyhow::Result<Findings> {
    let (mut findings, grader) = (Findings::default(), Grader::new(1, Limits::default()));
    let model = folder.exercise.solution;
    let mut survivors = BTreeSet::new();
    for mutant in propose(folder.exercise.name)? {
        let (start, end) = (mutant.span.start.offset(model), mutant.span.end.offset(model));
        let text = [&model[..start], &mutant.replacement, &model[end..]].concat();
        match first_failure(&grader, &folder.build_text(Language::OF_COURSE, text)?)? {
            Some(Verdict::CompileError) => findings.count("do not compile", 1),
            Some(Verdict::GraderError) => {
                findings.faults.push(format!("grader error: {}", mutant.name(model)))
            }
            Some(_) => findings.count("caught", 1),
            None => drop(survivors.insert(mutant.name(model))),
        }
    }

    for equivalent in &folder.listed.equivalent {
        for name in &equivalent.mutants {
            // One that only costs time may be caught on a slower machine, so that is no fault.
            if survivors.remove(name) {
                findings.count("equivalent", 1);
                println!("  {}: {name}\n    {}", folder.exercise.name, equivalent.why);
            }
        }
    }
    findings.faults.extend(survivors.into_iter().map(|name| format!("survived: {name}")));
    Ok(findings)
}

fn propose(exercise: &str) -> anyhow::Result<Vec<Mutant>> {
    let output = Command::new(env!("CARGO"))
        .args(["mutants", "--list", "--json", "--package", &format!("backtrack-{exercise}")])
        .args(["--file", "reference.rs"])
        .current_dir(checkout())
        .output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{said}\nInstall it with `cargo install --locked cargo-mutants`"
    );
    let mutants: Vec<Mutant> =
        serde_json::from_slice(&output.stdout).context("cannot read the list of mutants")?;
    ensure!(!mutants.is_empty(), "cargo-mutants proposed nothing for {exercise}");
    Ok(mutants)
}

/// The first verdict that is not a pass, trying the quick tier of every task before any slow one.
fn first_failure(grader: &Grader, program: &Program) -> anyhow::Result<Option<Verdict>> {
    for scale in [Scale::Off, Scale::Always] {
        for task in program
            .exercise()
            .tasks()
            .iter()
            .filter(|task| scale == Scale::Off || task.spec.scale.is_some())
        {
            let reports = verdicts(grader, program, Some(task.name()), scale)?;
            if let Some(failed) = reports.iter().find(|report| report.verdict != Verdict::Pass) {
                return Ok(Some(failed.verdict));
            }
        }
    }
    Ok(None)
}

impl Mutant {
    /// The changed line, with the change as `[old => new]`. It outlasts edits elsewhere in the file.
    fn name(&self, model: &str) -> String {
        let (start, end) = (self.span.start.offset(model), self.span.end.offset(model));
        let before = model[..start].rsplit('\n').next().unwrap_or("").trim_start();
        let after = model[end..].lines().next().unwrap_or("");
        let old = model[start..end].lines().next().unwrap_or("");
        format!("{before}[{old} => {}]{after}", self.replacement)
    }
}

impl Position {
    fn offset(&self, text: &str) -> usize {
        let line: usize = text.split_inclusive('\n').take(self.line - 1).map(str::len).sum();
        line + text[line..].chars().take(self.column - 1).map(char::len_utf8).sum::<usize>()
    }
}
