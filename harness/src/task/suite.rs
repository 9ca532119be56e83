//! The cases of a task, from each of their sources.
//!
//! Most cases are the same on every seed, so that a verdict does not depend on luck. The fresh ones
//! are there so that no table of answers can pass.
//!
//! Worked examples and published counts also check the model answer. If it disagrees with them,
//! the result is an error here, and `grader-error` for whoever was being graded.

use serde_json::Value;

use super::rounds::{Gathering, Rounds, Share};
use super::{Case, Dice, Palette};
use crate::exercise::{Exercise, TaskEntry};

/// The fresh draws of an exercise, shared between its tasks, and the work that each task may spend.
const FRESH_DRAWS: usize = 1500;
const FRESH_WORK: usize = 300_000;
const STRATEGIES: Share = Share { draws: 6000, work: 1_500_000 };
const PALETTE: Share = Share { draws: 5000, work: 500_000 };
const DISGUISES: Share = Share { draws: 500, work: 500_000 };
/// A solver's own literals get this many draws each, up to the share of a [`PALETTE`].
const DRAWS_PER_LITERAL: usize = 200;
/// The draws of inputs past the limits, in the `scale` tier.
const BEYOND: usize = 300;

/// Worked examples, then every small input, then the inputs with published counts.
pub(crate) fn small(exercise: &Exercise, task: &TaskEntry) -> Result<Rounds, String> {
    let mut cases = Gathering::default();
    for example in &task.spec.examples {
        let case = task.case(example)?;
        // The text is compared here because insta's macros can be told to pass by the environment.
        let line = snapshot_line(task, &case);
        if !exercise.snapshot.lines().any(|recorded| recorded == line) {
            return Err(format!("the model answer disagrees with its snapshot: {line}"));
        }
        cases.add(case);
    }
    task.code.small().into_iter().for_each(|case| cases.offer(case));
    let families = exercise.published().iter();
    for family in families.filter(|family| family.tasks.iter().any(|name| name == task.name())) {
        for (argument, value) in &family.values {
            let case = task.code.published(&family.id, argument)?;
            if count_in(&case.expected()) != Some(value * family.factor.unwrap_or(1)) {
                let source = &family.source;
                return Err(format!("the model answer disagrees with {source} at {argument}"));
            }
            cases.add(case);
        }
    }
    Ok(cases.into_rounds())
}

/// Cases from the task's strategies, which `seed` chooses.
pub(crate) fn fresh(exercise: &Exercise, task: &TaskEntry, seed: u64) -> Rounds {
    let (mut cases, mut dice) = (Gathering::default(), dice(exercise, task, seed, "fresh"));
    let draws = FRESH_DRAWS.div_ceil(exercise.tasks().len());
    from_strategies(&mut cases, task, Share { draws, work: FRESH_WORK }, &mut dice);
    cases.into_rounds()
}

/// Many more cases, which no seed changes: the strategies again, troublesome values, mined inputs
/// in many disguises, and the inputs at the limits.
pub(crate) fn standing(exercise: &Exercise, task: &TaskEntry) -> Result<Rounds, String> {
    let mut cases = Gathering::default();
    let dice = &mut dice(exercise, task, 0, "standing");
    from_strategies(&mut cases, task, STRATEGIES, dice);
    let palette = Palette::usual();
    cases.draw(PALETTE, &mut || task.code.made_of(&palette, dice));

    let mined = task.code.mined();
    cases.draw(DISGUISES, &mut || {
        let disguised = mined.get(dice.below(mined.len()))?.disguised(dice)?;
        // A nudge often takes the only solution away, and leaves what misleads.
        if dice.chance(25) { disguised.nudged(dice) } else { Some(disguised) }
    });
    mined.into_iter().chain(task.code.landmarks(dice)).for_each(|case| cases.offer(case));
    for input in &task.spec.extremes {
        cases.add(task.case(input)?);
    }
    Ok(cases.into_rounds())
}

/// Cases made of the literals in one solver's code. No seed changes them either.
pub(crate) fn tailored(exercise: &Exercise, task: &TaskEntry, literals: &Palette) -> Rounds {
    let draws = PALETTE.draws.min(DRAWS_PER_LITERAL * literals.size());
    let (mut cases, mut dice) = (Gathering::default(), dice(exercise, task, 0, "tailored"));
    cases.draw(Share { draws, ..PALETTE }, &mut || task.code.made_of(literals, &mut dice));
    cases.into_rounds()
}

/// The gate alone, then the other large inputs, then many that are just past the limits.
pub(crate) fn scale(exercise: &Exercise, task: &TaskEntry, seed: u64) -> Result<Rounds, String> {
    let mut gate = task.code.scale(&mut dice(exercise, task, seed, "scale"))?;
    let mut others = gate.split_off(1);
    let mut dice = dice(exercise, task, 0, "beyond");
    let mut beyond: Vec<Case> = (0..BEYOND).filter_map(|_| task.code.beyond(&mut dice)).collect();
    beyond.sort_by_key(|case| case.json().len());
    others.extend(beyond);
    Ok(Rounds::new([gate, others]))
}

/// The line that an example has in the exercise's snapshot.
pub(crate) fn snapshot_line(task: &TaskEntry, case: &Case) -> String {
    let facts =
        case.question().facts().unwrap_or_else(|| task.code.answers().facts(case.expected()));
    format!("{} {} => {facts}", task.name(), case.json())
}

/// The task's strategies take turns.
fn from_strategies(cases: &mut Gathering, task: &TaskEntry, share: Share, dice: &mut Dice) {
    let samplers = task.samplers();
    let mut turns = samplers.iter().cycle();
    cases.draw(share, &mut || turns.next()?(dice));
}

fn dice(exercise: &Exercise, task: &TaskEntry, seed: u64, purpose: &str) -> Dice {
    Dice::new(seed, &format!("{} {} {purpose}", exercise.name, task.name()))
}

/// The count that an answer states or lists.
fn count_in(answer: &Value) -> Option<u64> {
    match answer {
        Value::Array(solutions) => Some(solutions.len() as u64),
        Value::String(digits) => digits.parse().ok(),
        _ => answer.as_u64(),
    }
}
