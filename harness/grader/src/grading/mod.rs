//! The one grading path. `cargo test`, `check`, `watch` and `grade` all end up here.

mod cases;
mod diagnosis;
mod evidence;
mod literals;
mod margin;
mod marking;
mod paste;
mod plan;
mod probes;
mod shrink;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::oracle::{OracleError, SolvedCase};
use backtrack_model::report::{Confinement, ExerciseReport, Failure, TaskReport, Tier, Verdict};

use self::cases::Cases;
use crate::error::Error;
use crate::language::BuildOptions;
use crate::language::probing::Probe;
use crate::limits::Limits;
use crate::solver::{Fault, Program, Session, Solver};
use crate::suite::{Round, Rounds};

pub use cases::Stage;
pub use marking::{Marking, NO_RECURSION, Recursion};
pub use plan::{Plan, Scale};

/// Model answers run in our own threads, and must never be the ones to overflow.
pub const MODEL_STACK_BYTES: usize = 64 << 20;

/// The most work of a case that is run only for evidence.
pub const LIGHT_WORK: usize = 1500;

/// Grades solvers on the cases of one seed. Cases and their expected answers are worked out once,
/// however many solvers and threads share the grader.
pub struct Grader {
    cases: Cases,
    limits: Limits,
    confinement: Option<Confinement>,
}

/// How a tier went.
struct TierResult {
    verdict: Verdict,
    cases: usize,
    failure: Option<Failure>,
}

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
            let report =
                Program::build_on(self.build_options(), exercise, solver, Probe::Off, &plan.cancel)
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
    ) -> Result<Vec<SolvedCase>, OracleError> {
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
            let result = match reports.first() {
                Some(correct) if correct.verdict != Verdict::Pass => {
                    TierResult::unrun(Verdict::Skipped, "the correct tier must pass first")
                }
                _ => match caught(|| self.run_tier(program, task, tier, plan)) {
                    Err(error @ Error::Problem(_)) => {
                        TierResult::unrun(Verdict::GraderError, &error.to_string())
                    }
                    result => result?,
                },
            };
            reports.push(result.report(task, tier));
        }
        Ok(reports)
    }

    fn run_tier(
        &self,
        program: &Program,
        task: &TaskEntry,
        tier: Tier,
        plan: &Plan,
    ) -> Result<TierResult, Error> {
        if let Some(refusal) = program.refusal(task.name()) {
            return Ok(TierResult::unrun(refusal.verdict, &refusal.reason));
        }
        let first = match tier {
            Tier::Correct => Rounds::new(task, [plan.first_cases(task)?])?,
            Tier::Scale => Rounds::default(),
        };
        let (exercise, source) = (program.exercise(), program.source.as_ref());
        let groups = Stage::groups(tier).iter().filter(|_| plan.input.is_none());
        let later = groups.map(|stages| self.cases.of_group(exercise, task, stages, source));

        let mut passed = 0;
        for rounds in std::iter::once(Ok(first)).chain(later) {
            for round in rounds?.iter() {
                let limits = &match tier {
                    Tier::Correct => self.limits_of(task, round),
                    Tier::Scale if passed == 0 && source.is_some() => self.limits.for_gate(),
                    Tier::Scale => self.limits,
                };
                let session = Session { program, task, limits, cancel: &plan.cancel };
                if let Some(fault) = session.run(&round.cases)? {
                    let verdict = fault.verdict;
                    let cases = if fault.is_loading { 0 } else { passed + fault.index + 1 };
                    let failure = Some(self.evidence(plan, session, tier, &round.cases, fault)?);
                    return Ok(TierResult { verdict, cases, failure });
                }
                passed += round.cases.len();
            }
        }
        if passed == 0 {
            return Err(OracleError::Failed("the tier has no cases".into()).into());
        }
        if tier == Tier::Correct
            && plan.input.is_none()
            && let Some(rule) = self.broken_rule(program, task, &plan.marking, &plan.cancel)?
        {
            return Ok(TierResult::unrun(Verdict::NotAllowed, &rule));
        }
        Ok(TierResult { verdict: Verdict::Pass, cases: passed, failure: None })
    }

    /// The evidence for the `fault` that was found among `cases`.
    fn evidence(
        &self,
        plan: &Plan,
        session: Session,
        tier: Tier,
        cases: &[SolvedCase],
        fault: Fault,
    ) -> Result<Failure, Error> {
        if tier != Tier::Correct || plan.verdict_only || plan.input.is_some() {
            return Ok(evidence::present(
                session,
                tier,
                shrink::Finding::as_found(cases, fault),
                None,
            ));
        }
        let finding = shrink::investigate(session, cases, fault)?;
        let diagnosis = self.confirmed_diagnosis(session, &finding)?;
        Ok(evidence::present(session, tier, finding, diagnosis))
    }

    /// The cases of the first stages that cost little, smallest first.
    pub fn light_cases(
        &self,
        exercise: &Exercise,
        task: &TaskEntry,
    ) -> Result<Vec<SolvedCase>, Error> {
        let rounds = self.cases.of_group(exercise, task, &[Stage::Small, Stage::Fresh], None)?;
        let light = rounds.cases().filter(|one| task.work(&one.case, LIGHT_WORK) <= LIGHT_WORK);
        let mut light = Vec::from_iter(light.cloned());
        light.sort_by_key(|one| one.case.json().len());
        Ok(light)
    }

    fn build_options(&self) -> BuildOptions {
        BuildOptions { confinement: self.confinement, time: self.limits.compile_time }
    }

    /// The limits of one round of the `correct` tier of `task`.
    fn limits_of(&self, task: &TaskEntry, round: &Round) -> Limits {
        self.limits.stretched(task.spec.time_factor.unwrap_or(1), round.time_factor())
    }
}

impl TierResult {
    /// That of a tier in which no case was run.
    fn unrun(verdict: Verdict, reason: &str) -> Self {
        Self { verdict, cases: 0, failure: Some(Failure::because(reason)) }
    }

    fn report(self, task: &TaskEntry, tier: Tier) -> TaskReport {
        let Self { verdict, cases, failure } = self;
        let max_score = match (tier, &task.spec.scale) {
            (Tier::Scale, Some(scale)) => scale.points,
            _ => task.spec.points,
        };
        let score = verdict.score(tier, max_score);
        TaskReport {
            name: task.name().into(),
            tier,
            verdict,
            cases,
            score,
            max_score,
            failure,
            notes: Vec::new(),
        }
    }
}

/// Does `work` that calls a problem's own code, with stack enough for that, and with its panics caught.
pub fn sheltered<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    thread::scope(|scope| spawn(scope, || caught(work))?.join().expect("panics are caught"))
}

/// Turns a panic in a problem's own code into that problem's failure.
fn caught<T, E: From<OracleError>>(work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Err(OracleError::Failed(message.into()).into())
    })
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Result<thread::ScopedJoinHandle<'scope, T>, Error> {
    let builder = thread::Builder::new().stack_size(MODEL_STACK_BYTES);
    builder.spawn_scoped(scope, work).map_err(Error::system("start a thread"))
}
