//! The one grading path. `cargo test`, `check`, `watch` and `grade` all end up here.

mod evidence;
mod limits;
mod paste;
mod shrink;

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;

use serde_json::Value;

pub use limits::Limits;

use crate::Error;
use crate::confine::Confinement;
use crate::exercise::{Exercise, TaskEntry};
use crate::process::Cancel;
use crate::report::{ExerciseReport, Failure, TaskReport, Tier, Verdict};
use crate::solver::{Language, Program, Session, Solver, Terms};
use crate::task::{Case, suite};

/// Model answers run in our own threads, and must never be the ones to overflow.
pub(crate) const REFERENCE_STACK: usize = 64 << 20;

/// Grades solvers on the cases of one seed. Cases and their expected answers are worked out once,
/// however many solvers and threads share the grader.
pub struct Grader {
    seed: u64,
    limits: Limits,
    confinement: Option<Confinement>,
    suites: Mutex<HashMap<SuiteName, Arc<Suite>>>,
}

/// An exercise, a task and a tier.
type SuiteName = (&'static str, &'static str, Tier);
/// The cases of a tier, or why we could not make them.
type Suite = OnceLock<Result<Vec<Case>, String>>;

/// What to grade. The default is the `correct` tier of every task, one task after another.
#[derive(Debug, Clone, Default)]
pub struct Plan {
    /// Grade only this task.
    pub task: Option<String>,
    /// When to run the `scale` tier.
    pub scale: Scale,
    /// Inputs to try first, by task, because this learner failed them before.
    pub earlier: Vec<(String, Value)>,
    /// Run the tasks at the same time, to answer one waiting person sooner.
    pub side_by_side: bool,
    /// Give the first failure as it was found, without confirming or shrinking it.
    pub verdict_only: bool,
    /// Stops the run.
    pub cancel: Cancel,
}

/// When the `scale` tier runs. It only ever follows a pass at `correct`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Scale {
    /// Never, and the report leaves it out.
    #[default]
    Off,
    /// For Rust. Other solvers have it `skipped`.
    RustOnly,
    /// For every solver.
    Always,
}

/// How a tier went: its verdict, the cases run, and the evidence.
type Outcome = (Verdict, usize, Option<Failure>);

impl Grader {
    /// A grader whose fresh cases follow from `seed`.
    pub fn new(seed: u64, limits: Limits) -> Self {
        Self { seed, limits, confinement: None, suites: Mutex::default() }
    }

    /// Confines every compiler and solver like this, or fails. Without it, the code is taken for
    /// the user's own, and is confined only where that works.
    pub fn confined(self, confinement: Confinement) -> Self {
        Self { confinement: Some(confinement), ..self }
    }

    /// A seed that nobody can foresee, short enough to type.
    pub fn fresh_seed() -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) >> 32
    }

    /// The seed of its fresh cases.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Compiles and grades one solver.
    pub fn grade(
        &self,
        exercise: &'static Exercise,
        solver: &Solver,
        plan: &Plan,
    ) -> Result<ExerciseReport, Error> {
        let tasks = plan.tasks(exercise)?;
        let program = thread::scope(|scope| {
            // The cases are made while the compiler runs.
            let prepare = || {
                let wanted = tasks.iter().take_while(|_| !plan.cancel.is_cancelled());
                wanted.for_each(|task| drop(self.suite(exercise, task, Tier::Correct)));
            };
            spawn(scope, prepare)?;
            let terms = Terms {
                confinement: self.confinement,
                time: self.limits.compile_time,
                traced: false,
            };
            Program::build_on(terms, exercise, solver, &plan.cancel)
        })?;
        self.grade_program(&program, plan)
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

    /// The cases of one tier, in the order in which they run, or why they cannot be made.
    pub fn cases(
        &self,
        exercise: &Exercise,
        task: &TaskEntry,
        tier: Tier,
    ) -> Result<Vec<Case>, String> {
        self.suite(exercise, task, tier).wait().clone()
    }

    fn suite(&self, exercise: &Exercise, task: &TaskEntry, tier: Tier) -> Arc<Suite> {
        let mut suites = self.suites.lock().unwrap_or_else(PoisonError::into_inner);
        let suite = Arc::clone(suites.entry((exercise.name, task.name(), tier)).or_default());
        drop(suites);
        suite.get_or_init(|| caught(|| suite::build(exercise, task, tier, self.seed))?);
        suite
    }

    fn grade_task(
        &self,
        program: &Program,
        task: &TaskEntry,
        plan: &Plan,
    ) -> Result<Vec<TaskReport>, Error> {
        let mut reports: Vec<TaskReport> = Vec::new();
        for tier in plan.tiers(task) {
            let skip = |reason: &str| Ok((Verdict::Skipped, 0, Some(Failure::because(reason))));
            let outcome = match reports.first() {
                Some(correct) if correct.verdict != Verdict::Pass => {
                    skip("the correct tier must pass first")
                }
                Some(_)
                    if plan.scale == Scale::RustOnly
                        && program.language() != Some(Language::Rust) =>
                {
                    skip("the scale tier is run for Rust only")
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
        let earlier =
            plan.earlier.iter().filter(|(name, _)| tier == Tier::Correct && name == task.name());
        let earlier = earlier.filter_map(|(_, input)| task.case(&input.to_string()).ok());
        let mut cases: Vec<Case> = earlier.filter(|case| case.question().is_fair()).collect();
        match self.cases(program.exercise(), task, tier) {
            Ok(suite) => cases.extend(suite),
            Err(why) => return Ok(our_fault(&why)),
        }

        let case_time = self.limits.case_time.saturating_mul(task.spec.time_factor.unwrap_or(1));
        let limits = &Limits { case_time, ..self.limits };
        let session = Session { program, task: task.name(), limits, cancel: &plan.cancel };
        let Some(fault) = session.run(&cases)? else {
            return Ok((Verdict::Pass, cases.len(), None));
        };
        let (verdict, run) = (fault.verdict, fault.index + 1);
        let finding = match tier == Tier::Correct && !plan.verdict_only {
            true => shrink::investigate(session, task, &cases, fault)?,
            false => shrink::Finding::as_found(&cases, fault),
        };
        Ok((verdict, run, Some(evidence::present(program, task, tier, finding))))
    }
}

impl Plan {
    /// The report of a solver that never ran, as when it is missing: `verdict` for every task.
    pub fn report_all(
        &self,
        exercise: &Exercise,
        verdict: Verdict,
        reason: &str,
    ) -> ExerciseReport {
        let mut tasks = Vec::new();
        for task in self.tasks(exercise).unwrap_or_default() {
            for tier in self.tiers(task) {
                let verdict = if tier == Tier::Correct { verdict } else { Verdict::Skipped };
                tasks.push(task_report(task, tier, (verdict, 0, Some(Failure::because(reason)))));
            }
        }
        ExerciseReport { name: exercise.name.into(), tasks }
    }

    fn tasks<'a>(&self, exercise: &'a Exercise) -> Result<Vec<&'a TaskEntry>, Error> {
        match &self.task {
            Some(name) => Ok(vec![exercise.task(name)?]),
            None => Ok(exercise.tasks().iter().collect()),
        }
    }

    fn tiers(&self, task: &TaskEntry) -> impl Iterator<Item = Tier> + use<> {
        let scale = self.scale != Scale::Off && task.spec.scale.is_some();
        std::iter::once(Tier::Correct).chain(scale.then_some(Tier::Scale))
    }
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
