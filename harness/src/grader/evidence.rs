//! Turning a failing case into what a person is shown.

use serde_json::Value;

use super::paste;
use super::shrink::Finding;
use crate::exercise::TaskEntry;
use crate::report::{Failure, Tier, Verdict};
use crate::solver::Program;
use crate::task::{Case, has_a_huge_integer};
use crate::text;

/// A longer input or answer is not kept in the report. The seed replays it.
const MAX_KEPT_JSON: usize = 4000;
/// A longer answer is not studied for a diagnosis or drawn.
const MAX_STUDIED_JSON: usize = 1 << 20;

pub(super) fn present(
    program: &Program,
    task: &TaskEntry,
    tier: Tier,
    finding: Finding,
    is_shrunk: bool,
) -> Failure {
    let Finding { case, fault, unrepeatable } = finding;
    let mut failure =
        Failure { printed: fault.printed, ..Failure::because(&text::shorten(&fault.reason, 1000)) };
    if fault.is_loading
        || matches!(
            fault.verdict,
            Verdict::CompileError | Verdict::Missing | Verdict::NotImplemented
        )
    {
        return failure;
    }

    let studied = fault.got.as_deref().filter(|got| got.len() <= MAX_STUDIED_JSON);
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
        failure.picture = case.question().draw(studied);
        if let (Some(language), Tier::Correct, None) = (program.language(), tier, unrepeatable) {
            failure.test = paste::test(language, fault.prefix, task, &case, parsed.as_ref());
        }
    }

    // The mistake behind an answer can be told only from the smallest input that fails.
    let from_answer = || {
        let particular = case.question().diagnose(studied.filter(|_| is_shrunk)?);
        particular.or_else(|| task.code.answers().diagnose(case.expected(), parsed?))
    };
    failure.diagnosis = match (&task.spec.scale, tier, fault.verdict) {
        (
            Some(scale),
            Tier::Scale,
            Verdict::TimeLimit | Verdict::StackOverflow | Verdict::MemoryLimit,
        ) => Some(program.exercise().with_bounds(&scale.idea)),
        _ => unrepeatable
            .or_else(from_answer)
            .or_else(|| from_verdict(&case, fault.verdict, &fault.reason))
            .map(Into::into),
    };
    failure
}

/// What it means to stop like this on an input that a textbook solver finds easy.
fn from_verdict(case: &Case, verdict: Verdict, reason: &str) -> Option<&'static str> {
    let says = |words: &[&str]| words.iter().any(|words| reason.contains(words));
    Some(match verdict {
        // A stack that is measured in bytes also holds arrays.
        Verdict::StackOverflow if says(&[" MB"]) => {
            "This input needs only a few calls. Either the recursion misses a base case or does \
             not move towards one, or a local array is too large and should be a `Vec`."
        }
        Verdict::StackOverflow => {
            "This input needs only a few calls, so the recursion is not stopping. Either a base \
             case is missed, or a call does not move towards one."
        }
        Verdict::TimeLimit if says(&["on this input"]) => {
            "Plain backtracking answers this input in good time. Look for a loop or a recursion \
             that never ends, or a rule that is checked only once the answer is complete."
        }
        Verdict::Crash if says(&["attempt to subtract with overflow"]) => {
            "A subtraction went out of range, as when an unsigned number goes below zero. Test \
             for the base case or the edge before you subtract."
        }
        Verdict::Crash if says(&["index out of bounds", "IndexError"]) => {
            case.question().diagnose_bad_index().unwrap_or(
                "An index ran past the end. Test for the base case or the edge before you index.",
            )
        }
        _ => return None,
    })
}
