//! A test that a learner can paste. It fails on the answer they gave, and passes on every right one.

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::{Answers, SolvedCase};
use serde_json::Value;

use crate::language::{Assertion, Language};

/// A longer test would not be read.
const MAX_LENGTH: usize = 1500;
/// With more valid answers than this, the test only rules out the wrong one.
const MAX_ALTERNATIVES: usize = 10;

pub(super) fn test(
    language: Language,
    prefix: &str,
    task: &TaskEntry,
    solved: &SolvedCase,
    got: Option<&Value>,
) -> Option<String> {
    let (signature, code) = (&task.spec.signature, language.writing());
    let write = |answer: &Value| code.value(&signature.answer, answer);
    let expected: Value = solved.expected();
    let assertion = match task.oracle.answers() {
        Answers::AnyValid if !expected.is_null() => {
            match task.oracle.alternatives(&solved.case).filter(|all| all.len() <= MAX_ALTERNATIVES)
            {
                Some(all) => Assertion::OneOf(Vec::from_iter(all.iter().map(write)).join(", ")),
                None => Assertion::SomeBut(got.filter(|got| !got.is_null()).map(write)),
            }
        }
        Answers::Unique | Answers::AnyValid => Assertion::Equals(write(&expected)),
        answers => Assertion::SameWhenSorted {
            expected: write(&expected),
            inside_too: answers == Answers::AnyOrderInsideAndOut,
        },
    };

    let name = format!("{}_on_a_case_that_failed", task.name());
    let call = format!("{prefix}{}", code.call(signature, &solved.case.input()));
    let test = code.test(&name, &call, &signature.answer, assertion);
    (test.len() <= MAX_LENGTH).then_some(test)
}
