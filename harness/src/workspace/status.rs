//! How far a learner has come. A verdict counts only for the source that earned it.

use std::fmt;

use anyhow::Result;
use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::report::Verdict;
use serde::Serialize;

use super::Workspace;
use super::progress::ExerciseRecord;
use super::work::{fingerprint, is_starter};

/// Where a learner stands on one exercise.
pub struct ExerciseStatus {
    /// The exercise.
    pub exercise: &'static Exercise,
    /// Its state in a word.
    pub state: State,
    record: ExerciseRecord,
}

/// The state of an exercise's `correct` tier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// The code is still the starter.
    NotStarted,
    /// The code has changed since all its tasks were last checked.
    Unchecked,
    /// Some task does not pass.
    InProgress,
    /// Every task passes.
    Passed,
}

impl Workspace {
    /// The status on every exercise, in course order.
    pub fn statuses(&self) -> Result<Vec<ExerciseStatus>> {
        let mut records = self.progress()?.exercises;
        let judge =
            |&exercise: &&'static Exercise| self.judge(exercise, records.remove(exercise.name));
        Ok(self.catalog.0.iter().map(judge).collect())
    }

    /// The status on one exercise.
    pub fn status(&self, exercise: &'static Exercise) -> Result<ExerciseStatus> {
        Ok(self.judge(exercise, self.progress()?.exercises.remove(exercise.name)))
    }

    fn judge(&self, exercise: &'static Exercise, record: Option<ExerciseRecord>) -> ExerciseStatus {
        let source = self.source(exercise).ok();
        let mut record = record.unwrap_or_default();
        record.note_verdicts(source.as_ref().map_or(0, fingerprint), &[]);
        let verdicts: Vec<_> =
            exercise.tasks().iter().map(|task| record.task(task.name()).correct).collect();
        let state = if source.is_some_and(|source| is_starter(exercise, &source)) {
            State::NotStarted
        } else if verdicts.contains(&None) {
            State::Unchecked
        } else if verdicts.iter().all(|&verdict| verdict == Some(Verdict::Pass)) {
            State::Passed
        } else {
            State::InProgress
        };
        ExerciseStatus { exercise, state, record }
    }
}

impl ExerciseStatus {
    /// How many tasks pass, and how many there are.
    pub fn tasks(&self) -> (usize, usize) {
        let tasks = self.exercise.tasks();
        let passed = tasks
            .iter()
            .filter(|task| self.record.tasks[task.name()].correct == Some(Verdict::Pass));
        (passed.count(), tasks.len())
    }

    /// How many tasks pass the scale tier, and how many have one.
    pub fn scale(&self) -> (usize, usize) {
        let offered = || self.exercise.tasks().iter().filter(|task| task.spec.scale.is_some());
        let passed =
            offered().filter(|task| self.record.tasks[task.name()].scale == Some(Verdict::Pass));
        (passed.count(), offered().count())
    }

    /// The task that the learner most needs help with: one that runs and goes wrong, or else one
    /// that has never passed, or else any that fails, if only at scale.
    pub fn failing_task(&self) -> Option<&'static TaskEntry> {
        use Verdict::{CompileError, Missing, NotImplemented, Pass};
        let urgency = |task: &TaskEntry| {
            let record = &self.record.tasks[task.name()];
            match record.correct {
                Some(Pass) => record.scale.is_some_and(|verdict| verdict != Pass).then_some(3),
                None | Some(CompileError | Missing | NotImplemented) => {
                    Some(1 + u8::from(record.has_passed))
                }
                Some(_) => Some(0),
            }
        };
        let failing = self.exercise.tasks().iter().filter_map(|task| Some((urgency(task)?, task)));
        failing.min_by_key(|&(urgency, _)| urgency).map(|(_, task)| task)
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}
