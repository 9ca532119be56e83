//! What follows a verdict: the line behind a failure, and what a solver's calls show.
//!
//! Nothing here changes a mark, and whatever goes wrong here costs only the explanation.

mod facts;
mod notes;
mod proof;
mod suspects;

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::report::{CauseKind, ExerciseReport, TaskReport, Tier, Verdict};
use backtrack_sandbox::process::Cancel;

pub(crate) use self::facts::narrowed;
pub(crate) use self::proof::Located;
use self::suspects::Suspect;
use backtrack_grader::Error;
use backtrack_grader::language::Source;
use backtrack_grader::language::probing::Edit;
use backtrack_grader::recording::Probed;
use backtrack_grader::{Grader, sheltered};

/// How much of a report to explain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Explain {
    /// The failure that feedback shows in full or, with none, how the passing tasks recurse.
    ForLearner,
    /// Every failure.
    Failures,
    /// Every failure, and which passing tasks never recurse.
    ForClass,
}

/// One solver that is being looked into.
pub(crate) struct Inquiry<'a> {
    grader: &'a Grader,
    exercise: &'static Exercise,
    source: &'a Source,
    cancel: &'a Cancel,
    /// The solver with probes and no edits, once that has been needed.
    watched: Option<Probed<'a>>,
    /// An edit that mended an earlier task, and may mend the next.
    proved: Option<Suspect>,
    warnings: Option<Vec<String>>,
}

/// Adds causes, warnings and notes to the `report` that `grader` gave `source`.
pub fn explain(
    grader: &Grader,
    exercise: &'static Exercise,
    source: &Source,
    report: &mut ExerciseReport,
    what: Explain,
    cancel: &Cancel,
) {
    drop(sheltered(|| Inquiry::new(grader, exercise, source, cancel).explain(report, what)));
}

impl<'a> Inquiry<'a> {
    pub fn new(
        grader: &'a Grader,
        exercise: &'static Exercise,
        source: &'a Source,
        cancel: &'a Cancel,
    ) -> Self {
        Self { grader, exercise, source, cancel, watched: None, proved: None, warnings: None }
    }

    fn explain(&mut self, report: &mut ExerciseReport, what: Explain) -> Result<(), Error> {
        let has_failure =
            report.tasks.iter().any(|task| task.tier == Tier::Correct && ran_and_failed(task));
        for result in &mut report.tasks {
            let task = self.exercise.task(&result.name)?;
            match (result.tier, what) {
                (Tier::Correct, _) if ran_and_failed(result) => {
                    self.explain_failure(task, result)?;
                    if what == Explain::ForLearner {
                        break;
                    }
                }
                (_, Explain::Failures) => {}
                (_, Explain::ForLearner) if has_failure => {}
                (Tier::Correct, _) if result.verdict == Verdict::Pass => {
                    result.notes.extend(self.note_on_pass(task, what == Explain::ForLearner)?);
                }
                (Tier::Scale, Explain::ForLearner) if result.verdict == Verdict::TimeLimit => {
                    let rounds = self.grader.cases(self.exercise, task, Tier::Scale)?;
                    result.notes.extend(self.note_on_time_out(task, &rounds[result.cases - 1])?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn explain_failure(&mut self, task: &TaskEntry, result: &mut TaskReport) -> Result<(), Error> {
        let Some(failure) = result.failure.as_mut().filter(|failure| !failure.input.is_null())
        else {
            return Ok(());
        };
        let case = task.solved(vec![task.case(&failure.input.to_string())?])?.remove(0);
        if let Some(Located { cause, needs_earlier_calls, .. }) =
            self.locate(task, &case, result.verdict)?
        {
            // A guess must not stand beside a proof. What is said of a crash or of kept state is no guess.
            let is_settled = cause.proved || cause.kind == CauseKind::NoProgress;
            if is_settled && result.verdict != Verdict::Crash && !needs_earlier_calls {
                failure.diagnosis = None;
            }
            failure.cause = Some(cause);
        }
        failure.warnings = self.warnings.clone().unwrap_or_default();
        if result.verdict == Verdict::TimeLimit && failure.cause.is_none() {
            result.notes.extend(self.note_on_time_out(task, &case)?);
        }
        Ok(())
    }

    fn probed(&self, edits: &[Edit]) -> Result<Probed<'a>, Error> {
        self.grader.probed(self.exercise, self.source, edits, self.cancel)
    }

    pub fn watched(&mut self) -> Result<&mut Probed<'a>, Error> {
        let watched = self.watched.take().map_or_else(|| self.probed(&[]), Ok)?;
        Ok(self.watched.insert(watched))
    }
}

/// Whether a task failed on some input.
fn ran_and_failed(task: &TaskReport) -> bool {
    use Verdict::{Crash, MemoryLimit, OutputLimit, StackOverflow, TimeLimit, WrongAnswer};
    task.cases > 0
        && matches!(
            task.verdict,
            WrongAnswer | Crash | StackOverflow | TimeLimit | MemoryLimit | OutputLimit
        )
}
