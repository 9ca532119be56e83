//! Looks for inputs that mislead many searches, and writes them to a problem's `mined.jsonl`.
//!
//! Each climb starts from a fresh input, and keeps every nudge that does not make it less
//! misleading. No wrong solver takes part, so the inputs are witnesses to none in particular.

use std::fs;

use anyhow::Context;
use backtrack_harness::exercise::TaskEntry;
use backtrack_harness::inputs::{Preference, SeededRng};
use backtrack_harness::oracle::{Case, Variant};

use crate::Findings;
use crate::folder::Folder;

/// The inputs that are kept for a problem. The n-th may cost an n-th of the work, counting from 6.
const KEPT: usize = 90;
const WORK: usize = 500_000;
/// The draws that a climb chooses its start from, and its nudges.
const STARTS: usize = 200;
const NUDGES: usize = 1200;
/// An input is shown to each search in this many disguises.
const DISGUISES: usize = 3;
const RETRIES: usize = 4;
/// A nudge that keeps this share of the score is taken, so that a lucky score cannot end a climb.
const SLACK: f64 = 0.95;
const PREFERENCES: [Preference; 3] =
    [Preference::AsOffered, Preference::Tightest, Preference::Loosest];

pub fn write(folder: &Folder) -> anyhow::Result<Findings> {
    let (mut findings, path) =
        (Findings::default(), folder.problem.join("src/exercise/mined.jsonl"));
    if !path.exists() {
        return Ok(findings);
    }
    let mut rng = SeededRng::new(0, folder.exercise.name);
    let task = &folder.exercise.tasks()[0];
    let (samplers, mut lines) = (task.oracle.samplers(), String::new());
    for most in (6..).map(|parts| WORK / parts).take(KEPT) {
        let draws =
            samplers.iter().cycle().take(100 * STARTS).filter_map(|sample| sample(&mut rng));
        let solvable =
            draws.filter(|case| task.work_within(case, most).is_some() && is_solvable(task, case));
        let starts: Vec<Case> = solvable.take(STARTS).collect();
        // Among those that mislead at all, the dearest has the most room to do worse.
        let promise =
            |case: &Case| (misleading(task, case, &mut rng) > 0.0, task.work_within(case, most));
        let start = starts
            .iter()
            .map(promise)
            .zip(&starts)
            .max_by_key(|pair| pair.0)
            .map(|pair| pair.1.clone());
        let (case, score) = climb(task, start.context("no draw is cheap enough")?, most, &mut rng);
        if score > 0.0 {
            lines += &format!("{}\n", case.json());
            findings.count("inputs mined", 1);
        }
    }
    fs::write(&path, lines).with_context(|| path.display().to_string())?;
    Ok(findings)
}

fn climb(task: &TaskEntry, mut case: Case, most: usize, rng: &mut SeededRng) -> (Case, f64) {
    let score_of = |case: &Case, rng: &mut SeededRng| {
        (0..RETRIES).map(|_| misleading(task, case, rng)).sum::<f64>() / RETRIES as f64
    };
    let mut score = score_of(&case, rng);
    for _ in 0..NUDGES {
        let next = task
            .oracle
            .variant(Variant::Nudged(&case), rng)
            .filter(|next| task.work_within(next, most).is_some());
        // A score is partly luck, so one that looks good enough is taken again, with more care.
        if let Some(next) =
            next.filter(|next| misleading(task, next, rng) >= score && is_solvable(task, next))
        {
            let next_score =
                if score == 0.0 { misleading(task, &next, rng) } else { score_of(&next, rng) };
            if next_score >= score * SLACK {
                (case, score) = (next, next_score);
            }
        }
    }
    (case, score)
}

/// Misleading one more search counts for more than misleading the same ones further.
fn misleading(task: &TaskEntry, case: &Case, rng: &mut SeededRng) -> f64 {
    let disguises =
        (0..DISGUISES).filter_map(|_| task.oracle.variant(Variant::Disguised(case), rng));
    let wasted = disguises
        .flat_map(|case| PREFERENCES.map(|preference| task.oracle.wasted_steps(&case, preference)));
    wasted.map(|steps| (steps as f64).sqrt().sqrt()).sum()
}

fn is_solvable(task: &TaskEntry, case: &Case) -> bool {
    task.oracle.solve(std::slice::from_ref(case)).is_ok_and(|answers| answers != ["null"])
}
