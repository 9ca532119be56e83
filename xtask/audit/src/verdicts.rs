//! Every known solver gets the verdict that it must, on seed after seed.

use backtrack_harness::report::{TaskReport, Tier, Verdict};
use backtrack_harness::{Grader, Limits, Plan, Program, Scale};

use crate::folder::{
    Folder, IDEA, INDEPENDENT, MODEL, PYTHON, TEXTBOOK, Wrong, describe, verdicts,
};
use crate::margin::Margin;
use crate::{Findings, batch, causes};

/// Each task needs at least this many wrong solvers, besides the slow one.
const MIN_WRONG: usize = 3;
pub fn measure(folder: &Folder, seeds: u64) -> anyhow::Result<Findings> {
    let mut findings = Findings::default();
    for task in folder.exercise.tasks() {
        let fails =
            |wrong: &&Wrong| wrong.verdicts.get(task.name()).is_some_and(|&v| v != Verdict::Pass);
        if folder.listed.solver.iter().filter(fails).count() < MIN_WRONG {
            findings.faults.push(format!(
                "{} has fewer than {MIN_WRONG} wrong solvers in wrong.toml",
                task.name()
            ));
        }
    }
    let mut right = Vec::new();
    for name in [MODEL, INDEPENDENT, TEXTBOOK, PYTHON, IDEA] {
        right.push((name, folder.build(name, &[])?));
    }
    let mut wrong = Vec::new();
    for solver in &folder.listed.solver {
        wrong.push((
            solver,
            folder.build(solver.base.as_deref().unwrap_or(TEXTBOOK), &solver.edits)?,
        ));
    }
    findings.count("wrong solvers", wrong.len() as u64);

    let first = Grader::new(0, Limits::default());
    for (name, program) in &right {
        causes::check_right(name, program, &mut findings)?;
    }
    for (solver, program) in &wrong {
        if let Some(kind) = solver.cause {
            causes::check_wrong(&first, solver, program, kind, &mut findings)?;
        }
    }
    for seed in 0..seeds {
        let grader = first.with_seed(seed);
        let (with_python, with_slow) =
            (seed < seeds.div_ceil(10), seed < (3 * seeds).div_ceil(100));
        for (name, program) in &right {
            let wanted = match *name {
                INDEPENDENT => true,
                MODEL | IDEA => with_slow,
                _ => with_python,
            };
            if wanted {
                let scale = if with_slow && *name != PYTHON { Scale::Always } else { Scale::Off };
                for task in verdicts(&grader, program, None, scale)? {
                    check_right(name, &task, seed, &mut findings);
                }
            }
        }
        for (solver, program) in &wrong {
            check_wrong(&grader, solver, program, with_slow, &mut findings)?;
        }
    }
    let subtle = folder.problem.join("solvers/subtle");
    if subtle.exists() {
        findings.add(batch::measure(&subtle, seeds)?);
    }
    Ok(findings)
}

fn check_right(name: &str, task: &TaskReport, seed: u64, findings: &mut Findings) {
    let too_slow = [Verdict::TimeLimit, Verdict::StackOverflow, Verdict::MemoryLimit];
    let (what, allowed): (_, &[Verdict]) = match (name, task.tier) {
        (TEXTBOOK, Tier::Scale) => ("slow runs caught", &too_slow),
        _ => ("right runs passed", &[Verdict::Pass]),
    };
    if allowed.contains(&task.verdict) {
        findings.count(what, 1);
    } else {
        findings.faults.push(format!("{name}, seed {seed}: {}", describe(task)));
    }
}

fn check_wrong(
    grader: &Grader,
    solver: &Wrong,
    program: &Program,
    with_slow: bool,
    findings: &mut Findings,
) -> anyhow::Result<()> {
    let (name, seed) = (&solver.name, grader.seed());
    let mut is_named = false;
    for (task, &wanted) in &solver.verdicts {
        if matches!(wanted, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::Pass) && !with_slow
        {
            continue;
        }
        // A diagnosis needs the shrunk input, so the first seeds go through all of grading.
        let plan = Plan { task: Some(task.clone()), verdict_only: !with_slow, ..Plan::default() };
        let report = grader.grade_program(program, &plan)?.tasks.remove(0);
        if report.verdict != wanted {
            findings
                .faults
                .push(format!("`{name}`, seed {seed}, must get {wanted}: {}", describe(&report)));
        } else if let Some(failure) = &report.failure {
            findings.count("wrong runs caught", 1);
            // Each case that runs into one of these would take the whole limit.
            if seed == 0 && !matches!(wanted, Verdict::TimeLimit | Verdict::MemoryLimit) {
                let exercise = program.exercise();
                let margin = Margin::of(grader, program, exercise.task(task)?)?;
                margin.report(&format!("{} {task}, `{name}`", exercise.name), findings);
            }
            match (&failure.diagnosis, &solver.diagnosis) {
                (Some(said), Some(words)) if said.contains(words) => is_named = true,
                (Some(said), _) if seed == 0 => println!("  `{name}`, {task}, is told: {said}"),
                _ => {}
            }
        }
    }
    match &solver.diagnosis {
        Some(_) if is_named => findings.count("diagnoses right", 1),
        Some(words) if with_slow => {
            findings.faults.push(format!("`{name}` is never told \"{words}\""))
        }
        _ => {}
    }
    Ok(())
}
