//! One task of an exercise: what its manifest says, and the oracle that knows the rest.

use super::TaskSpec;
use crate::oracle::{Bound, Case, Oracle, OracleError, SolvedCase};
use crate::picture::Picture;

/// The work of sending a case and reading its answer, and the bytes that add one to it.
const WORK_PER_CASE: usize = 30;
const BYTES_PER_WORK: usize = 4;

/// One graded function of an exercise.
pub struct TaskEntry {
    /// What `problem.toml` says about it.
    pub spec: TaskSpec,
    /// Its inputs and right answers.
    pub oracle: Box<dyn Oracle>,
}

impl TaskEntry {
    /// The name of the function.
    pub fn name(&self) -> &str {
        &self.spec.signature.name
    }

    /// The case with these arguments, given as a JSON object, if they make a puzzle of any size.
    pub fn case(&self, input: &str) -> Result<Case, OracleError> {
        self.oracle.allow(&[input]).remove(0)
    }

    /// The same, if the `correct` tier allows it too.
    pub fn required_case(&self, input: &str) -> Result<Case, OracleError> {
        let case = self.case(input)?;
        let refusal = |limit| OracleError::BrokenRule(format!("the statement says that {limit}"));
        self.broken_limit(&case).map(refusal).map_or(Ok(case), Err)
    }

    /// The arguments that are traced when none are given.
    pub fn traced_example(&self) -> &str {
        self.spec.trace.as_ref().unwrap_or(&self.spec.examples[0])
    }

    /// Each case with its model answer. Past the limits, that may take any time.
    pub fn solved(&self, cases: Vec<Case>) -> Result<Vec<SolvedCase>, OracleError> {
        let answers = self.oracle.solve(&cases)?;
        if answers.len() != cases.len() {
            return Err(OracleError::Failed("the model left a case unanswered".into()));
        }
        Ok(cases
            .into_iter()
            .zip(answers)
            .map(|(case, json)| SolvedCase::new(case, &json))
            .collect())
    }

    /// Accepts any valid answer, given as JSON. The model's own words need no judging.
    pub fn judge(&self, case: &SolvedCase, got: &str) -> Result<(), OracleError> {
        if *case.expected == *got { Ok(()) } else { self.oracle.judge(case, got) }
    }

    /// The input as a board or graph, with the answer that was `got` drawn on it.
    pub fn picture(&self, case: &Case, got: Option<&str>) -> Option<Picture> {
        self.oracle.draw(&self.spec.signature, case, got)
    }

    /// The limit of the `correct` tier that this input breaks, if any.
    pub fn broken_limit(&self, case: &Case) -> Option<Bound> {
        let (bound, measure) = self.oracle.measures(case).pop()?;
        (measure > bound.most).then_some(bound)
    }

    /// What it costs a textbook solver, or anything above `most` if it costs more.
    pub fn work(&self, case: &Case, most: usize) -> usize {
        let sending = WORK_PER_CASE + case.json().len() / BYTES_PER_WORK;
        most.checked_sub(sending).map_or(sending, |left| sending + self.oracle.work(case, left))
    }

    /// What it costs a textbook solver, if that is at most `most` and it is within the limits.
    pub fn work_within(&self, case: &Case, most: usize) -> Option<usize> {
        let work = self.work(case, most);
        (work <= most && self.broken_limit(case).is_none()).then_some(work)
    }
}
