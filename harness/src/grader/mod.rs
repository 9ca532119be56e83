//! The one grading path. `cargo test`, `check`, `watch` and `grade` all end up here.

mod cases;
mod evidence;
mod limits;
mod literals;
mod margin;
mod paste;
mod plan;
mod shrink;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

pub use cases::Stage;
pub use limits::Limits;
pub use plan::{Plan, Scale};

use self::cases::Cases;
use crate::Error;
use crate::confine::Confinement;
use crate::exercise::{Exercise, TaskEntry};
use crate::report::{ExerciseReport, Failure, TaskReport, Tier, Verdict};
use crate::solver::{Fault, Program, Session, Solver, Terms};
use crate::task::Case;
use crate::task::rounds::Rounds;

/// Model answers run in our own threads, and must never be the ones to overflow.
pub(crate) const REFERENCE_STACK: usize = 64 << 20;

/// Grades solvers on the cases of one seed. Cases and their expected answers are worked out once,
/// however many solvers and threads share the grader.
pub struct Grader {
    cases: Cases,
    limits: Limits,
    confinement: Option<Confinement>,
}

/// How a tier went: its verdict, the cases run, and the evidence.
type Outcome = (Verdict, usize, Option<Failure>);

impl Grader {
    /// A grader whose fresh cases follow from `seed`.
    pub fn new(seed: u64, limits: Limits) -> Self {
        Self { cases: Cases::new(seed), limits, confinement: None }
    }

    /// Confines every compiler and solver like this, or fails. Without it, the code is taken for
    /// the user's own, and is confined only where that works.
    pub fn confined(self, confinement: Confinement) -> Self {
        Self { confinement: Some(confinement), ..self }
    }

    /// The same grader on another seed. The cases that no seed changes are shared with it.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { cases: self.cases.with_seed(seed), ..*self }
    }

    /// A seed that nobody can foresee, short enough to type.
    pub fn fresh_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) >> 32
    }

    /// The seed of its fresh cases.
    pub fn seed(&self) -> u64 {
        self.cases.seed
    }

    /// Compiles and grades one solver.
    pub fn grade(
        &self,
        exercise: &'static Exercise,
        solver: &Solver,
        plan: &Plan,
    ) -> Result<ExerciseReport, Error> {
        let tasks = plan.tasks(exercise)?;
        let is_over = AtomicBool::new(plan.input.is_some());
        thread::scope(|scope| {
            // The cases are made while the compiler runs.
            spawn(scope, || {
                let stages = [Stage::Small, Stage::Fresh, Stage::Standing].into_iter();
                for (stage, task) in
                    stages.flat_map(|stage| tasks.iter().map(move |task| (stage, task)))
                {
                    if !is_over.load(Ordering::Relaxed) && !plan.cancel.is_cancelled() {
                        drop(self.cases.of(exercise, task, stage, None));
                    }
                }
            })?;
            let terms = Terms {
                confinement: self.confinement,
                time: self.limits.compile_time,
                traced: false,
            };
            let report = Program::build_on(terms, exercise, solver, &plan.cancel)
                .and_then(|program| self.grade_program(&program, plan));
            is_over.store(true, Ordering::Relaxed);
            report
        })
    }

    /// Grades a solver that is compiled already.
    pub fn grade_program(&self, program: &Program, plan: &Plan) -> Result<ExerciseReport, Error> {
        let tasks = plan.tasks(program.exercise())?;
        let mut reports = Vec::new();
        for together in tasks.chunks(if plan.side_by_side { tasks.len() } else { 1 }) {
            thread::scope(|scope| {
                let start = |&task| spawn(scope, move || self.grade_task(program, task, plan));
                for running in together.iter().map(start).collect::<Vec<_>>() {
                    reports.extend(running?.join().expect("panics are caught by tier")?);
                }
                Ok::<(), Error>(())
            })?;
        }
        Ok(ExerciseReport { name: program.exercise().name.into(), tasks: reports })
    }

    /// The cases of one tier that every solver gets, in their order, or why they cannot be made.
    pub fn cases(
        &self,
        exercise: &Exercise,
        task: &TaskEntry,
        tier: Tier,
    ) -> Result<Vec<Case>, String> {
        let stages = Stage::groups(tier).concat();
        Ok(self.cases.of_group(exercise, task, &stages, None)?.cases().cloned().collect())
    }

    fn grade_task(
        &self,
        program: &Program,
        task: &TaskEntry,
        plan: &Plan,
    ) -> Result<Vec<TaskReport>, Error> {
        let mut reports: Vec<TaskReport> = Vec::new();
        for tier in plan.tiers(task) {
            let outcome = match reports.first() {
                Some(correct) if correct.verdict != Verdict::Pass => {
                    let reason = Failure::because("the correct tier must pass first");
                    Ok((Verdict::Skipped, 0, Some(reason)))
                }
                _ => caught(|| self.run_tier(program, task, tier, plan))
                    .unwrap_or_else(|why| Ok(our_fault(&why))),
            };
            reports.push(task_report(task, tier, outcome?));
        }
        Ok(reports)
    }

    fn run_tier(
        &self,
        program: &Program,
        task: &TaskEntry,
        tier: Tier,
        plan: &Plan,
    ) -> Result<Outcome, Error> {
        if let Some(refusal) = program.refusal(task.name()) {
            return Ok((refusal.verdict, 0, Some(Failure::because(&refusal.reason))));
        }
        let first = match tier {
            Tier::Correct => Rounds::new([plan.first_cases(task)?]),
            Tier::Scale => Rounds::default(),
        };
        let (exercise, source) = (program.exercise(), program.source.as_ref());
        let groups = Stage::groups(tier).iter().filter(|_| plan.input.is_none());
        let later = groups.map(|stages| self.cases.of_group(exercise, task, stages, source));

        let mut passed = 0;
        for rounds in std::iter::once(Ok(first)).chain(later) {
            let rounds = match rounds {
                Ok(rounds) => rounds,
                Err(why) => return Ok(our_fault(&why)),
            };
            for round in rounds.iter() {
                let limits = &match tier {
                    Tier::Correct => self.limits.for_round(task, round),
                    Tier::Scale if passed == 0 && source.is_some() => self.limits.for_gate(),
                    Tier::Scale => self.limits,
                };
                let session = Session { program, task: task.name(), limits, cancel: &plan.cancel };
                if let Some(fault) = session.run(&round.cases)? {
                    let verdict = fault.verdict;
                    let run = if fault.is_loading { 0 } else { passed + fault.index + 1 };
                    let failure = explain(plan, session, task, tier, &round.cases, fault)?;
                    return Ok((verdict, run, Some(failure)));
                }
                passed += round.cases.len();
            }
        }
        Ok(if passed == 0 {
            our_fault("the tier has no cases")
        } else {
            (Verdict::Pass, passed, None)
        })
    }
}

/// The evidence for the `fault` that was found among `cases`.
fn explain(
    plan: &Plan,
    session: Session,
    task: &TaskEntry,
    tier: Tier,
    cases: &[Case],
    fault: Fault,
) -> Result<Failure, Error> {
    let shrinks = tier == Tier::Correct && !plan.verdict_only && plan.input.is_none();
    let finding = match shrinks {
        true => shrink::investigate(session, task, cases, fault)?,
        false => shrink::Finding::as_found(cases, fault),
    };
    Ok(evidence::present(session.program, task, tier, finding, shrinks))
}

fn task_report(task: &TaskEntry, tier: Tier, (verdict, cases, failure): Outcome) -> TaskReport {
    let max_score = match (tier, &task.spec.scale) {
        (Tier::Scale, Some(scale)) => scale.points,
        _ => task.spec.points,
    };
    let score = verdict.score(tier, max_score);
    TaskReport { name: task.name().into(), tier, verdict, cases, score, max_score, failure }
}

fn our_fault(why: &str) -> Outcome {
    let reason = format!("this is a fault in the grader, not in the solver: {why}");
    (Verdict::GraderError, 0, Some(Failure::because(&reason)))
}

/// Turns a panic in a problem's own code into its message.
fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
    })
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Result<thread::ScopedJoinHandle<'scope, T>, Error> {
    let builder = thread::Builder::new().stack_size(REFERENCE_STACK);
    builder.spawn_scoped(scope, work).map_err(Error::system("start a thread"))
}
