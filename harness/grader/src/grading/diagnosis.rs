//! A problem's own diagnosis, once it has been seen to fit more than the one input that is shown.
//!
//! Many mistakes give the same answer on the smallest input, so that alone is no evidence.

use backtrack_model::oracle::SolvedCase;

use super::Grader;
use super::shrink::Finding;
use crate::error::Error;
use crate::solver::Session;

/// The solver is given this many inputs, the smallest and some of every size.
const SMALLEST: usize = 150;
const SPREAD: usize = 150;
/// So many of those that speak for the diagnosis or against it are looked at, smallest first.
const TELLING: usize = 16;
/// This many in a hundred of them must speak for it.
const PERCENT_FOR: usize = 70;

impl Grader {
    pub(super) fn confirmed_diagnosis(
        &self,
        session: Session,
        finding: &Finding,
    ) -> Result<Option<String>, Error> {
        let Some(shown) = finding.studied_answer() else { return Ok(None) };
        let Some(diagnosis) = session.task.oracle.diagnose(&finding.solved, shown) else {
            return Ok(None);
        };
        let cases = self.light_cases(session.program.exercise(), session.task)?;
        Ok(fits_many(session, &diagnosis, shown, &cases).then_some(diagnosis))
    }
}

/// Whether the `diagnosis` of the answer that is `shown` also holds on these other `cases`.
fn fits_many(session: Session, diagnosis: &str, shown: &str, cases: &[SolvedCase]) -> bool {
    let task = session.task;
    let (smallest, rest) = cases.split_at(SMALLEST.min(cases.len()));
    let spread = rest.iter().step_by(rest.len().div_ceil(SPREAD).max(1));
    let cases = Vec::from_iter(smallest.iter().chain(spread).cloned());

    let is_wrong = |case, got: &str| task.judge(case, got).is_err();
    let fits = |case, got: &str| task.oracle.diagnose(case, got).as_deref() == Some(diagnosis);
    let is_empty = ["null", "false", "0", "[]"].contains(&shown);
    let Ok(answers) = session.answers(&cases) else { return false };
    let votes = answers.iter().zip(&cases).filter_map(|(got, case)| match got {
        None => Some(false),
        Some(got) if is_wrong(case, got) => Some(fits(case, got)),
        // The solver finds something here, where that mistake would have found nothing.
        Some(_) => (is_empty && is_wrong(case, shown) && fits(case, shown)).then_some(false),
    });
    let votes = Vec::from_iter(votes.take(TELLING));
    let in_favour = votes.iter().filter(|&&vote| vote).count();
    in_favour > 0 && 100 * in_favour >= PERCENT_FOR * votes.len()
}
