//! What one call of the grader is to grade.

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::oracle::{Case, OracleError};
use backtrack_model::report::{ExerciseReport, Tier, Verdict};
use backtrack_model::text::{one_line, shell_quote};
use backtrack_sandbox::process::Cancel;
use serde_json::Value;

use super::{Marking, TierResult};
use crate::error::Error;

/// What to grade. The default is the `correct` tier of every task, one task after another.
#[derive(Debug, Clone, Default)]
pub struct Plan {
    /// Grade only this task.
    pub task: Option<String>,
    /// Grade it only on these arguments, given as a JSON object. The failure is not shrunk.
    pub input: Option<String>,
    /// When to run the `scale` tier.
    pub scale: Scale,
    /// The instructor's rules about how a task is solved.
    pub marking: Marking,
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
    /// For every solver.
    Always,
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
                tasks.push(TierResult::unrun(verdict, reason).report(task, tier));
            }
        }
        ExerciseReport { name: exercise.name.into(), tasks }
    }

    pub(super) fn tasks<'a>(&self, exercise: &'a Exercise) -> Result<Vec<&'a TaskEntry>, Error> {
        let tasks = match &self.task {
            Some(name) => vec![exercise.task(name)?],
            None => exercise.tasks().iter().collect(),
        };
        if self.input.is_some() {
            tasks.iter().try_for_each(|task| self.first_cases(task).map(drop))?;
        }
        Ok(tasks)
    }

    /// The user's own input, or else those that failed before and are still within the limits.
    pub(super) fn first_cases(&self, task: &TaskEntry) -> Result<Vec<Case>, Error> {
        let Some(input) = &self.input else {
            let earlier = self.earlier.iter().filter(|(name, _)| name == task.name());
            return Ok(earlier
                .filter_map(|(_, input)| task.required_case(&input.to_string()).ok())
                .collect());
        };
        match task.required_case(input) {
            Err(OracleError::BrokenRule(rule)) => Err(Error::InputNotAllowed {
                task: task.name().into(),
                rule: one_line(&rule),
                example: shell_quote(task.traced_example()),
            }),
            case => Ok(vec![case?]),
        }
    }

    pub(super) fn tiers(&self, task: &TaskEntry) -> impl Iterator<Item = Tier> + use<> {
        let scale = self.scale != Scale::Off && self.input.is_none() && task.spec.scale.is_some();
        std::iter::once(Tier::Correct).chain(scale.then_some(Tier::Scale))
    }
}
