//! The cases of a task, from each of their sources.
//!
//! Most cases are the same on every seed, so that a verdict does not depend on luck. The fresh ones
//! are there so that no table of answers can pass.
//!
//! Worked examples and published counts also check the model answer. If it disagrees with them,
//! the result is an error here, and `grader-error` for whoever was being graded.

mod rounds;

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::inputs::{Palette, SeededRng};
use backtrack_model::oracle::OracleError::{self, Failed};
use backtrack_model::oracle::{Case, Family, SolvedCase, Variant};
use serde_json::Value;

use self::rounds::{Gathering, Share};

pub use self::rounds::{Round, Rounds};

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
pub fn small(exercise: &Exercise, task: &TaskEntry) -> Result<Rounds, OracleError> {
    let (mut cases, rng) = (Gathering::new(task), &mut rng(exercise, task, 0, "small"));
    for example in examples(task)? {
        // The text is compared here because insta's macros can be told to pass by the environment.
        let line = snapshot_line(task, &example);
        if !exercise.snapshot.lines().any(|recorded| recorded == line) {
            return Err(Failed(format!(
                "the model answer disagrees with its snapshot, `examples.snap`: {line}"
            )));
        }
        cases.add(example.case);
    }
    task.oracle.family(Family::Small, rng)?.into_iter().for_each(|case| cases.offer(case));
    let mut counted = Vec::new();
    let families = exercise.published().iter();
    for family in families.filter(|family| family.tasks.iter().any(|name| name == task.name())) {
        for (argument, value) in &family.values {
            for case in task.oracle.family(Family::Published(&family.id, argument), rng)? {
                counted.push((case.clone(), value * family.factor.unwrap_or(1), family, argument));
                cases.add(case);
            }
        }
    }
    let rounds = cases.into_rounds()?;
    for (case, count, family, argument) in counted {
        let solved = rounds.cases().find(|solved| solved.case == case);
        if solved.and_then(|solved| count_in(&solved.expected())) != Some(count) {
            let source = &family.source;
            return Err(Failed(format!("the model answer disagrees with {source} at {argument}")));
        }
    }
    Ok(rounds)
}

/// Cases from the task's strategies, which `seed` chooses.
pub fn fresh(exercise: &Exercise, task: &TaskEntry, seed: u64) -> Result<Rounds, OracleError> {
    let (mut cases, mut rng) = (Gathering::new(task), rng(exercise, task, seed, "fresh"));
    let draws = FRESH_DRAWS.div_ceil(exercise.tasks().len());
    from_strategies(&mut cases, task, Share { draws, work: FRESH_WORK }, &mut rng);
    cases.into_rounds()
}

/// Many more cases, which no seed changes: the strategies again, troublesome values, mined inputs
/// in many disguises, and the inputs at the limits.
pub fn standing(exercise: &Exercise, task: &TaskEntry) -> Result<Rounds, OracleError> {
    let (mut cases, oracle) = (Gathering::new(task), &task.oracle);
    let rng = &mut rng(exercise, task, 0, "standing");
    from_strategies(&mut cases, task, STRATEGIES, rng);
    let palette = Palette::usual();
    cases.draw(PALETTE, &mut || oracle.variant(Variant::MadeOf(&palette), rng));

    let mined = oracle.family(Family::Mined, rng)?;
    cases.draw(DISGUISES, &mut || {
        let disguised =
            oracle.variant(Variant::Disguised(mined.get(rng.below(mined.len()))?), rng)?;
        // A nudge often takes the only solution away, and leaves what misleads.
        if rng.chance(25) {
            oracle.variant(Variant::Nudged(&disguised), rng)
        } else {
            Some(disguised)
        }
    });
    let landmarks = oracle.family(Family::Landmarks, rng)?;
    mined.into_iter().chain(landmarks).for_each(|case| cases.offer(case));
    written(task, &task.spec.extremes)?.into_iter().for_each(|case| cases.add(case));
    cases.into_rounds()
}

/// Cases made of the literals in one solver's code. No seed changes them either.
pub fn tailored(
    exercise: &Exercise,
    task: &TaskEntry,
    literals: &Palette,
) -> Result<Rounds, OracleError> {
    let share = Share { draws: PALETTE.draws.min(DRAWS_PER_LITERAL * literals.size()), ..PALETTE };
    let (mut cases, mut rng) = (Gathering::new(task), rng(exercise, task, 0, "tailored"));
    cases.draw(share, &mut || task.oracle.variant(Variant::MadeOf(literals), &mut rng));
    cases.into_rounds()
}

/// The gate alone, then the other large inputs, then many that are just past the limits.
pub fn scale(exercise: &Exercise, task: &TaskEntry, seed: u64) -> Result<Rounds, OracleError> {
    let mut gate = task.oracle.family(Family::Scale, &mut rng(exercise, task, seed, "scale"))?;
    let mut others = gate.split_off(1);
    let mut rng = rng(exercise, task, 0, "beyond");
    let beyond = (0..BEYOND).filter_map(|_| task.oracle.variant(Variant::Beyond, &mut rng));
    let mut beyond: Vec<Case> = beyond.collect();
    beyond.sort_by_key(|case| case.json().len());
    others.extend(beyond);
    Rounds::new(task, [gate, others])
}

/// The worked examples, with their model answers.
pub fn examples(task: &TaskEntry) -> Result<Vec<SolvedCase>, OracleError> {
    task.solved(written(task, &task.spec.examples)?)
}

/// The line that an example has in the exercise's snapshot.
pub fn snapshot_line(task: &TaskEntry, example: &SolvedCase) -> String {
    format!("{} {} => {}", task.name(), example.case.json(), task.oracle.facts(example))
}

/// The cases of inputs that the manifest spells out.
fn written(task: &TaskEntry, inputs: &[String]) -> Result<Vec<Case>, OracleError> {
    task.oracle.allow(&Vec::from_iter(inputs.iter().map(String::as_str))).into_iter().collect()
}

/// The task's strategies take turns.
fn from_strategies(cases: &mut Gathering, task: &TaskEntry, share: Share, rng: &mut SeededRng) {
    let samplers = task.oracle.samplers();
    let mut turns = samplers.iter().cycle();
    cases.draw(share, &mut || turns.next()?(rng));
}

fn rng(exercise: &Exercise, task: &TaskEntry, seed: u64, purpose: &str) -> SeededRng {
    SeededRng::new(seed, &format!("{} {} {purpose}", exercise.name, task.name()))
}

/// The count that an answer states or lists.
fn count_in(answer: &Value) -> Option<u64> {
    match answer {
        Value::Array(solutions) => Some(solutions.len() as u64),
        Value::String(digits) => digits.parse().ok(),
        _ => answer.as_u64(),
    }
}
