//! Turning a failing case into what a person is shown.

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::{Case, has_a_huge_integer};
use backtrack_model::report::{Failure, Tier, Verdict};
use backtrack_model::text;
use serde_json::Value;

use super::paste;
use super::shrink::Finding;
use crate::language::Symptom;
use crate::solver::Session;

/// A longer input or answer is not kept in the report. The seed replays it.
const MAX_KEPT_JSON: usize = 4000;

pub(super) fn present(
    Session { program, task, .. }: Session,
    tier: Tier,
    finding: Finding,
    diagnosis: Option<String>,
) -> Failure {
    let studied = finding.studied_answer();
    let Finding { solved, fault, unrepeatable } = &finding;
    let case = &solved.case;
    let mut failure = Failure {
        printed: fault.printed.clone(),
        ..Failure::because(&text::shorten(&fault.reason, 1000))
    };
    if fault.is_loading
        || matches!(
            fault.verdict,
            Verdict::CompileError | Verdict::Missing | Verdict::NotImplemented
        )
    {
        return failure;
    }

    failure.signature = Some(task.spec.signature.clone());
    let parsed: Option<Value> = studied
        .filter(|got| !has_a_huge_integer(got))
        .and_then(|got| serde_json::from_str(got).ok());
    if let Some(got) = &fault.got {
        let whole = parsed.clone().filter(|_| got.len() <= MAX_KEPT_JSON);
        failure.got = whole.unwrap_or_else(|| text::shorten(got, 200).into());
        failure.answered = true;
    }
    if case.json().len() <= MAX_KEPT_JSON {
        failure.input = case.input();
        failure.picture = task.picture(case, studied);
        if let (Some(language), Tier::Correct, None) = (program.language(), tier, unrepeatable) {
            failure.test = paste::test(language, fault.prefix, task, solved, parsed.as_ref());
        }
    }

    let from_shape = || Some(task.oracle.answers().diagnose(solved.expected(), parsed?)?.into());
    failure.diagnosis = match (&task.spec.scale, tier, fault.verdict) {
        (
            Some(scale),
            Tier::Scale,
            Verdict::TimeLimit | Verdict::StackOverflow | Verdict::MemoryLimit,
        ) => Some(program.exercise().with_bounds(&scale.idea)),
        _ => unrepeatable
            .map(Into::into)
            .or(diagnosis)
            .or_else(from_shape)
            .or_else(|| from_stop(task, case, fault.verdict, fault.symptom)),
    };
    failure
}

/// What it means to stop like this on an input that a textbook solver finds easy.
fn from_stop(
    task: &TaskEntry,
    case: &Case,
    verdict: Verdict,
    symptom: Option<Symptom>,
) -> Option<String> {
    let general = match symptom {
        Some(Symptom::StackOfBytes) => {
            "This input needs only a few calls. Either the recursion misses a base case or does \
             not move towards one, or a local array is too large and should be a `Vec`."
        }
        None if verdict == Verdict::StackOverflow => {
            "This input needs only a few calls, so the recursion is not stopping. Either a base \
             case is missed, or a call does not move towards one."
        }
        Some(Symptom::SlowInput) => {
            "Plain backtracking answers this input in good time. Look for a loop or a recursion \
             that never ends, or a rule that is checked only once the answer is complete."
        }
        Some(Symptom::Underflow) => {
            "A number went out of its range. An unsigned one, such as a `usize`, cannot go below \
             zero, so test for the base case or the edge before you subtract."
        }
        Some(Symptom::BadIndex) => match task.oracle.diagnose_bad_index(case) {
            None => {
                "An index ran past the end. Test for the base case or the edge before you index."
            }
            particular => return particular,
        },
        None => return None,
    };
    Some(general.into())
}
