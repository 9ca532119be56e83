//! The cases of a task, from each of their sources.
//!
//! Worked examples and published counts also check the model answer. If it disagrees with them,
//! the result is an error here, and `grader-error` for whoever was being graded.

use std::collections::HashSet;

use serde_json::Value;

use super::{Case, Dice};
use crate::exercise::{Exercise, TaskEntry};
use crate::report::Tier;

/// The fresh cases of an exercise, shared between its tasks.
const FRESH_CASES: usize = 1000;
/// Turns allowed for each case wanted. Some draws are repeats or unfair, and some domains are small.
const TURNS_PER_CASE: usize = 3;
/// Draws allowed in one turn of a strategy.
const DRAWS_PER_TURN: usize = 3;

/// The cases of one tier in the order in which they run, each with its expected answer worked out.
pub(crate) fn build(
    exercise: &Exercise,
    task: &TaskEntry,
    tier: Tier,
    seed: u64,
) -> Result<Vec<Case>, String> {
    let mut dice = Dice::new(seed, &format!("{} {} {tier}", exercise.name, task.name()));
    let cases = match tier {
        Tier::Scale => task.code.scale(&mut dice)?,
        Tier::Correct => {
            let fixed = task.fixed_cases.get_or_init(|| fixed(exercise, task)).clone()?;
            let wanted = task.spec.fresh.unwrap_or(FRESH_CASES.div_ceil(exercise.tasks().len()));
            with_fresh(fixed, task, wanted, &mut dice)
        }
    };
    if cases.is_empty() {
        return Err(format!("the {tier} tier has no cases"));
    }
    cases.iter().for_each(|case| case.question().prepare());
    Ok(cases)
}

/// The line that an example has in the exercise's snapshot.
pub(crate) fn snapshot_line(task: &TaskEntry, case: &Case) -> String {
    let facts =
        case.question().facts().unwrap_or_else(|| task.code.answers().facts(case.expected()));
    format!("{} {} => {facts}", task.name(), case.json())
}

/// Worked examples, then every small input, then the inputs with published counts.
fn fixed(exercise: &Exercise, task: &TaskEntry) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for example in &task.spec.examples {
        let case = task.case(example)?;
        // The text is compared here because insta's macros can be told to pass by the environment.
        let line = snapshot_line(task, &case);
        if !exercise.snapshot.lines().any(|recorded| recorded == line) {
            return Err(format!("the model answer disagrees with its snapshot: {line}"));
        }
        cases.push(case);
    }
    cases.extend(task.code.small().into_iter().filter(|case| case.question().is_fair()));
    let families = exercise.published().iter();
    for family in families.filter(|family| family.tasks.iter().any(|name| name == task.name())) {
        for (argument, value) in &family.values {
            let case = task.code.published(&family.id, argument)?;
            if count_in(&case.expected()) != Some(value * family.factor.unwrap_or(1)) {
                let source = &family.source;
                return Err(format!("the model answer disagrees with {source} at {argument}"));
            }
            cases.push(case);
        }
    }
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.json().to_owned()));
    Ok(cases)
}

/// Appends up to `wanted` new and fair cases, shortest first. Each strategy gets an equal share.
fn with_fresh(mut cases: Vec<Case>, task: &TaskEntry, wanted: usize, dice: &mut Dice) -> Vec<Case> {
    let mut seen: HashSet<String> = cases.iter().map(|case| case.json().to_owned()).collect();
    let fixed = cases.len();
    let samplers = task.code.samplers();
    for sample in samplers.iter().cycle().take(wanted * TURNS_PER_CASE) {
        if cases.len() == fixed + wanted {
            break;
        }
        let usable = |case: &Case| seen.insert(case.json().to_owned()) && case.question().is_fair();
        cases.extend((0..DRAWS_PER_TURN).filter_map(|_| sample(dice)).find(usable));
    }
    cases[fixed..].sort_by_key(|case| case.json().len());
    cases
}

/// The count that an answer states or lists.
fn count_in(answer: &Value) -> Option<u64> {
    match answer {
        Value::Array(solutions) => Some(solutions.len() as u64),
        Value::String(digits) => digits.parse().ok(),
        _ => answer.as_u64(),
    }
}
