//! What every language must do. A new one needs only an entry in `echoes`.

use std::fs;
use std::process::Command;

use backtrack_grader::language::outline::Outline;
use backtrack_harness::exercise::{self, Exercise};
use backtrack_harness::report::Verdict;
use backtrack_harness::{Language, Source};
use serde_json::json;

use crate::own_problem::{self, Table, grade};

/// It has every kind of type, as an argument and in the answer.
const ECHO: &str = "echo(word: &str, row: &[char], parts: &[(i64, Option<char>, bool)]) \
                    -> (String, Vec<char>, Vec<(i64, Option<char>, bool)>)";

/// A right solver, a wrong one, and how to run a test that has been added to `file`.
fn echoes(language: Language) -> (String, String, &'static str) {
    match language {
        Language::Rust => {
            let right = format!("pub fn {ECHO} {{ (word.into(), row.into(), parts.into()) }}");
            let run = "rustc --edition=2024 --test -o test file && ./test";
            (right.clone(), right.replace("parts.into()", "vec![]"), run)
        }
        Language::Python => {
            let right = "def echo(word, row, parts):\n    \
                         assert type(row) is list and all(type(part) is tuple for part in parts)\n    \
                         return word, row, parts";
            let run = "echo '\ntest_echo_on_a_case_that_failed()' >> file && python3 file";
            (right.into(), right.replace("return word, row, parts", "return word, row, []"), run)
        }
    }
}

fn echo() -> &'static Exercise {
    let parts = json!([[i64::MIN, null, true], [0, "\"", false]]);
    let oracle = Table {
        inputs: vec![json!({"word": "é\n\\", "row": "a'🦀", "parts": parts})],
        model: |input| Ok(json!([input["word"], input["row"], input["parts"]])),
    };
    own_problem::exercise(ECHO, oracle)
}

#[test]
fn every_type_goes_there_and_back() {
    for language in Language::ALL {
        let report = grade(echo(), language, &echoes(language).0);
        assert_eq!(report.verdict, Verdict::Pass, "{language:?}: {:?}", report.failure);
    }
}

#[cfg(unix)]
#[test]
fn the_test_to_paste_fails_on_the_wrong_solver_and_passes_on_a_right_one() {
    for language in Language::ALL {
        let (right, wrong, run) = echoes(language);
        let test = grade(echo(), language, &wrong).failure.unwrap().test.unwrap();
        for (solver, passes) in [(right, true), (wrong, false)] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("file"), format!("{solver}\n{test}\n")).unwrap();
            let ran = Command::new("sh").args(["-c", run]).current_dir(&folder).output().unwrap();
            assert_eq!(ran.status.success(), passes, "{test}\n{ran:?}");
        }
    }
}

#[test]
fn a_starter_is_not_started_and_nothing_is_missing() {
    for language in Language::ALL {
        let starter = language.writing().starter(echo());
        assert_eq!(grade(echo(), language, &starter).verdict, Verdict::NotImplemented);
        assert_eq!(grade(echo(), language, "").verdict, Verdict::Missing);
        assert_eq!(grade(echo(), language, "((").verdict, Verdict::CompileError);
    }
}

#[test]
fn its_starters_are_read_as_untouched_tasks() {
    for language in Language::ALL {
        assert_eq!(Language::of(&Source::single(language, "").root), Some(language));
        for exercise in exercise::all() {
            let outline = Outline::of(language, &language.writing().starter(exercise));
            let stubs = outline.functions.iter().filter(|function| function.is_stub);
            let stubs = stubs.map(|function| (&*function.name, function.arguments.len()));
            let tasks = exercise.tasks().iter();
            assert!(stubs.eq(tasks.map(|task| (task.name(), task.spec.signature.arguments.len()))));
        }
    }
}
