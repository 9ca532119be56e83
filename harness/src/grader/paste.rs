//! A test that a learner can paste. It fails on the answer they gave, and passes on every right one.

use serde_json::Value;

use crate::exercise::TaskEntry;
use crate::solver::Language;
use crate::task::{Answers, Case, literal};

/// A longer test would not be read.
const MAX_LENGTH: usize = 1500;
/// With more valid answers than this, the test only rules out the wrong one.
const MAX_ALTERNATIVES: usize = 10;

/// What the test asserts of the answer.
enum Claim {
    Equals(String),
    SameWhenSorted { expected: String, inside_too: bool },
    OneOf(String),
    SomeBut(Option<String>),
}

pub(super) fn test(
    language: Language,
    prefix: &str,
    task: &TaskEntry,
    case: &Case,
    got: Option<&Value>,
) -> Option<String> {
    let signature = &task.spec.signature;
    let write = |answer: &Value| literal::value(language, &signature.answer, answer);
    let expected = case.expected();
    let claim = match task.code.answers() {
        Answers::AnyValid if !expected.is_null() => {
            match case.question().alternatives().filter(|all| all.len() <= MAX_ALTERNATIVES) {
                Some(all) => {
                    let all = all.iter().filter_map(|json| serde_json::from_str(json).ok());
                    Claim::OneOf(all.map(|answer| write(&answer)).collect::<Vec<_>>().join(", "))
                }
                None => Claim::SomeBut(got.filter(|got| !got.is_null()).map(write)),
            }
        }
        Answers::Unique | Answers::AnyValid => Claim::Equals(write(&expected)),
        answers => Claim::SameWhenSorted {
            expected: write(&expected),
            inside_too: answers == Answers::AnyOrderInsideAndOut,
        },
    };

    let (name, call) = (task.name(), literal::call(language, signature, &case.input()));
    let call = format!("{prefix}{call}");
    let indented =
        |lines: Vec<String>| lines.iter().map(|line| format!("\n    {line}")).collect::<String>();
    let test = match language {
        Language::Rust => {
            let body = indented(in_rust(&call, &signature.answer.to_string(), claim));
            format!("#[test]\nfn {name}_on_a_case_that_failed() {{{body}\n}}")
        }
        Language::Python => {
            format!("def test_{name}_on_a_case_that_failed():{}", indented(in_python(&call, claim)))
        }
    };
    (test.len() <= MAX_LENGTH).then_some(test)
}

fn in_rust(call: &str, kind: &str, claim: Claim) -> Vec<String> {
    let answer = format!("let answer = {call};");
    match claim {
        Claim::Equals(expected) => vec![answer, format!("assert_eq!(answer, {expected});")],
        Claim::OneOf(all) => vec![
            answer,
            format!("let valid = [{all}];"),
            "assert!(valid.contains(&answer));".into(),
        ],
        Claim::SomeBut(wrong) => {
            let not_again = wrong.map(|wrong| format!("assert_ne!(answer, {wrong});"));
            [answer, "assert!(answer.is_some());".into()].into_iter().chain(not_again).collect()
        }
        Claim::SameWhenSorted { expected, inside_too } => {
            let mut lines = vec![
                format!("let mut answer = {call};"),
                format!("let mut expected: {kind} = {expected};"),
            ];
            lines.extend(inside_too.then(|| {
                "answer.iter_mut().chain(&mut expected).for_each(|list| list.sort());".into()
            }));
            lines.extend(
                ["answer.sort();", "expected.sort();", "assert_eq!(answer, expected);"]
                    .map(Into::into),
            );
            lines
        }
    }
}

fn in_python(call: &str, claim: Claim) -> Vec<String> {
    // Tuples and lists are both accepted, so both sides go through JSON, where they are the same.
    let mut lines = vec![
        "import json".to_owned(),
        "plain = lambda value: json.loads(json.dumps(value, default=list))".into(),
        format!("answer = plain({call})"),
    ];
    lines.push(match claim {
        Claim::Equals(expected) => format!("assert answer == plain({expected})"),
        Claim::OneOf(all) => format!("assert answer in plain([{all}])"),
        Claim::SomeBut(wrong) => {
            format!("assert answer not in plain([None, {}])", wrong.unwrap_or_default())
        }
        Claim::SameWhenSorted { expected, inside_too: false } => {
            format!("assert sorted(answer) == sorted(plain({expected}))")
        }
        Claim::SameWhenSorted { expected, inside_too: true } => {
            format!("assert sorted(map(sorted, answer)) == sorted(map(sorted, {expected}))")
        }
    });
    lines
}
