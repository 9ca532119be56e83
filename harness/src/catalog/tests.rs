//! What every built-in problem must satisfy. Set `EXERCISE=name` to test one.

use backtrack_core::Budget;
use backtrack_grader::{Grader, Language, Limits, statement, suite};
use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::inputs::SeededRng;
use backtrack_model::oracle::{Answers, Case, OracleError, SolvedCase};
use backtrack_model::report::Tier;
use backtrack_model::trace::Trace;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use super::BUILT_IN;

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    let only = std::env::var("EXERCISE").ok().map(|name| BUILT_IN.find(&name).unwrap().name);
    BUILT_IN.iter().filter(move |e| only.is_none_or(|name| e.name == name))
}

/// Calls `check` with each task, its name, and the cases of its `correct` tier.
fn for_each_task(check: impl Fn(&TaskEntry, &str, &[SolvedCase])) {
    static GRADER: std::sync::LazyLock<Grader> =
        std::sync::LazyLock::new(|| Grader::new(1, Limits::default()));
    for exercise in exercises() {
        for task in exercise.tasks() {
            let name = format!("{} {}", exercise.name, task.name());
            let cases = GRADER
                .cases(exercise, task, Tier::Correct)
                .unwrap_or_else(|why| panic!("{name}: {why}"));
            check(task, &name, &cases);
        }
    }
}

/// About `count` of the cases, evenly spread.
fn some(cases: &[SolvedCase], count: usize) -> impl Iterator<Item = &SolvedCase> {
    cases.iter().step_by(cases.len().div_ceil(count))
}

#[test]
fn worked_examples_match_their_snapshots() {
    for exercise in exercises() {
        let mut lines = String::new();
        for task in exercise.tasks() {
            for example in suite::examples(task).unwrap() {
                lines += &(suite::snapshot_line(task, &example)
                    + "
");
            }
        }
        let folder = format!("../../../crates/{}/src/exercise", exercise.name);
        insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!("examples", lines);
        });
    }
}

#[test]
fn texts_quote_only_declared_bounds() {
    for exercise in exercises() {
        for text in
            [statement(exercise, Language::Rust), Language::Rust.writing().starter(exercise)]
        {
            assert!(!text.contains("{MAX") && !text.contains("{SCALE"), "{text}");
        }
    }
}

#[test]
fn inputs_have_the_fields_of_the_signature_in_order() {
    for_each_task(|task, name, cases| {
        let input = cases[0].case.input();
        let fields = input.as_object().unwrap().keys();
        assert!(fields.eq(task.spec.signature.arguments.iter().map(|(name, _)| name)), "{name}");
    });
}

#[test]
fn the_model_and_the_library_pass_the_correct_tier() {
    for_each_task(|TaskEntry { oracle, .. }, name, cases| {
        for solved @ SolvedCase { case, expected } in cases {
            let library = oracle.library(case, &Budget::unlimited()).map(Result::unwrap);
            for answer in [&**expected].into_iter().chain(library.as_deref()) {
                assert_eq!(oracle.judge(solved, answer), Ok(()), "{name} {}", case.json());
            }
        }
    });
}

#[test]
fn a_seed_fixes_the_cases_and_another_changes_some() {
    for exercise in exercises() {
        let task = exercise.tasks().last().unwrap();
        let inputs = |seed| {
            let rounds = suite::fresh(exercise, task, seed).unwrap();
            rounds.cases().map(|solved| solved.case.json().to_owned()).collect::<Vec<_>>()
        };
        assert_eq!(inputs(7), inputs(7), "{}", exercise.name);
        assert_eq!(inputs(7) == inputs(8), task.oracle.samplers().is_empty(), "{}", exercise.name);
    }
}

#[test]
fn every_run_reaches_every_limit_and_passes_none() {
    for exercise in exercises() {
        for task in exercise.tasks() {
            let name = format!("{} {}", exercise.name, task.name());
            // No seed changes these, so what they reach is reached on every run.
            let stages =
                [suite::small(exercise, task), suite::standing(exercise, task)].map(Result::unwrap);
            let cases = stages.iter().flat_map(|rounds| rounds.cases());
            let measures: Vec<_> =
                cases.flat_map(|solved| task.oracle.measures(&solved.case)).collect();
            for limit in task.oracle.limits() {
                let of_it = measures.iter().filter(|(bound, _)| *bound == limit);
                let reached = of_it.map(|&(_, measure)| measure).max().unwrap();
                // A count of paths or solutions cannot take every value.
                let nearly = if limit.most > 300 { limit.most / 5 * 4 } else { limit.most };
                assert!((nearly..=limit.most).contains(&reached), "{name} has {reached}: {limit}");
            }
        }
    }
}

#[test]
fn the_statement_gives_every_limit() {
    for exercise in exercises() {
        let words =
            |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let statement = words(&statement(exercise, Language::Rust));
        for limit in exercise.tasks().iter().flat_map(|task| task.oracle.limits()) {
            assert!(statement.contains(&words(&limit.to_string())), "{}: {limit}", exercise.name);
        }
    }
}

#[test]
fn every_graded_integer_fits_in_a_signed_word() {
    fn fits(value: &Value) -> bool {
        value.as_array().is_none_or(|items| items.iter().all(fits))
            && value.as_object().is_none_or(|fields| fields.values().all(fits))
            && (!value.is_number() || value.is_i64())
    }
    for_each_task(|_, name, cases| {
        for SolvedCase { case, .. } in cases {
            assert!(fits(&case.input()), "{name} {}", case.json());
        }
    });
    for exercise in exercises() {
        for task in exercise
            .tasks()
            .iter()
            .filter(|task| task.spec.signature.answer.to_string().contains("u64"))
        {
            let tier = if task.spec.scale.is_some() { Tier::Scale } else { Tier::Correct };
            let cases = Grader::new(1, Limits::default()).cases(exercise, task, tier).unwrap();
            assert!(
                cases.iter().all(|solved| fits(&solved.case.input()) && fits(&solved.expected())),
                "{}",
                exercise.name
            );
        }
    }
}

#[test]
fn shrinking_ends() {
    for_each_task(|task, name, cases| {
        let mut rng = SeededRng::new(1, name);
        for SolvedCase { case, .. } in some(cases, 10) {
            let step = |case: &Case| {
                let simpler = task.oracle.simpler(&task.spec.signature, case);
                (!simpler.is_empty()).then(|| rng.pick(&simpler))
            };
            assert!(
                std::iter::successors(Some(case.clone()), step).nth(2000).is_none(),
                "{name} {}",
                case.json()
            );
        }
    });
}

fn junk() -> impl Strategy<Value = Value> {
    let edges = [
        json!(-1),
        json!(u64::MAX),
        json!(i64::MIN),
        json!(u32::MAX),
        json!(255),
        json!(64),
        json!(0.5),
    ];
    let leaf = prop_oneof![
        4 => (0..10u8).prop_map(Value::from),
        3 => prop::sample::select(edges.to_vec()),
        1 => prop::sample::select(vec![Value::Null, json!(true), json!({}), json!(""), json!("é\u{1b}"), json!("a")]),
    ];
    leaf.prop_recursive(3, 24, 5, |inner| prop::collection::vec(inner, 0..5).prop_map(Value::from))
}

/// Changes one part of `answer`, which `path` picks: it is replaced, dropped or repeated.
fn damage(answer: &mut Value, path: &[usize], junk: Value) {
    match (answer, path) {
        (Value::Array(items), [index, rest @ ..]) if !items.is_empty() => {
            let at = index % items.len();
            match (rest.is_empty(), index / items.len() % 4) {
                (true, 0) => drop(items.remove(at)),
                (true, 1) => items.push(items[at].clone()),
                (true, 2) => items[at] = items[0].clone(),
                _ => damage(&mut items[at], rest, junk),
            }
        }
        (answer, _) => *answer = junk,
    }
}

#[test]
fn junk_is_refused_with_a_reason_and_never_a_panic() {
    for_each_task(|task, name, cases| {
        let config = Config {
            cases: 400,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let attempts = (0..cases.len(), prop::collection::vec(0..1000usize, 0..4), junk());
        let outcome = TestRunner::new(config).run(&attempts, |(index, path, junk)| {
            let (solved, answers) = (&cases[index], task.oracle.answers());
            let (case, expected): (_, Value) = (&solved.case, solved.expected());
            let mut got = expected.clone();
            damage(&mut got, &path, junk);
            let same = answers.canonical(got.clone()) == answers.canonical(expected.clone());
            let text = got.to_string();
            match task.judge(solved, &text) {
                Err(OracleError::Failed(why)) => prop_assert!(false, "{why}"),
                Err(OracleError::BrokenRule(reason)) => {
                    prop_assert!(!same && !reason.is_empty(), "{} refused {text}", case.json());
                    task.oracle.diagnose(solved, &text);
                    task.picture(case, Some(&text)).map(|picture| picture.to_string());
                }
                // Damage can turn one valid solution into another, but never into junk.
                Ok(()) if answers == Answers::AnyValid && !same => {
                    let wild = [
                        u64::MAX.to_string(),
                        u32::MAX.to_string(),
                        "-".into(),
                        "0.5".into(),
                        "null".into(),
                    ];
                    prop_assert!(
                        !wild.iter().any(|junk| text.contains(junk)),
                        "{} passed {text}",
                        case.json()
                    );
                    prop_assert!(!expected.is_null(), "{} passed {text}", case.json());
                }
                Ok(()) => prop_assert!(same, "{} passed {text}", case.json()),
            }
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{name}: {failure}"));
    });
}

#[test]
fn a_task_with_a_trace_has_a_small_whole_one_and_can_trace_other_inputs() {
    for_each_task(|task, name, cases| {
        let trace = |case: &Case, limit| {
            let mut is_traced = true;
            let run = |tracer: &mut _| {
                task.oracle.trace(case, tracer).unwrap_or_else(|| {
                    is_traced = false;
                    Ok(())
                })
            };
            Some(Trace::record(name, limit, run)).filter(|_| is_traced)
        };
        let Some(example) = trace(&task.case(task.traced_example()).unwrap(), 120) else { return };
        assert!(
            example.nodes.len() >= 4 && example.cut_off.is_none(),
            "{name}: {}",
            example.totals()
        );
        for SolvedCase { case, .. } in cases.iter().take(5).chain(some(cases, 20)) {
            let Trace { nodes, cut_off, .. } = trace(case, 60).unwrap();
            let all_ended = nodes.iter().all(|node| node.exit.is_some());
            assert!(
                !nodes.is_empty() && (all_ended || cut_off.is_some()),
                "{name} {}",
                case.json()
            );
        }
    });
}
