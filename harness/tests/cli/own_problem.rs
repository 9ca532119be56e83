//! A problem that is made as the program runs, from nothing but a manifest and an oracle of JSON.

use std::fs;
use std::num::NonZero;
use std::sync::OnceLock;

use backtrack_harness::class::{Class, Request, Settings, Shard, merge};
use backtrack_harness::exercise::{Catalog, Exercise};
use backtrack_harness::inputs::SeededRng;
use backtrack_harness::oracle::{Answers, Case, Family, Oracle, OracleError, SolvedCase};
use backtrack_harness::picture::{Item, Mark, Picture};
use backtrack_harness::report::{TaskReport, Verdict};
use backtrack_harness::{Grader, Language, Limits, Plan, Solver, Source};
use serde_json::{Value, json};

/// An oracle for any function of JSON, which knows only these inputs.
#[derive(Clone)]
pub struct Table {
    pub inputs: Vec<Value>,
    pub model: fn(&Value) -> Result<Value, OracleError>,
}

impl Oracle for Table {
    fn answers(&self) -> Answers {
        Answers::Unique
    }

    fn allow(&self, inputs: &[&str]) -> Vec<Result<Case, OracleError>> {
        inputs.iter().map(|json| Ok(Case::new(json))).collect()
    }

    fn family(&self, family: Family, _: &mut SeededRng) -> Result<Vec<Case>, OracleError> {
        let inputs = self.inputs.iter().filter(|_| matches!(family, Family::Landmarks));
        Ok(inputs.map(|input| Case::new(&input.to_string())).collect())
    }

    fn solve(&self, cases: &[Case]) -> Result<Vec<String>, OracleError> {
        cases.iter().map(|case| Ok((self.model)(&case.input())?.to_string())).collect()
    }

    fn judge(&self, case: &SolvedCase, got: &str) -> Result<(), OracleError> {
        match serde_json::from_str::<Value>(got) {
            Ok(got) if got == case.expected::<Value>() => Ok(()),
            Ok(got) if got == 13 => Err(OracleError::Failed("the rules crashed".into())),
            _ => Err(OracleError::BrokenRule("it differs".into())),
        }
    }
}

fn load(signature: &str, oracle: Table) -> Result<Exercise, String> {
    let manifest = format!(
        "title = 'Walls'\n[[task]]\nsignature = '{signature}'\nrule = 'Do it.'\npoints = 2\n\
         hints = ['', '', '']\nexamples = []"
    );
    let oracle_of = move |_: &_| Some(Box::new(oracle.clone()) as Box<dyn Oracle>);
    let (lesson, solution, plain_solution, introduction, snapshot, bounds) = Default::default();
    #[rustfmt::skip]
    let exercise = Exercise {
        name: "wall-count", lesson, solution, plain_solution, introduction, snapshot, bounds,
        manifest: manifest.leak(),
        oracle_of: Box::leak(Box::new(oracle_of)),
        loaded: OnceLock::new(),
    };
    exercise.load()
}

pub fn exercise(signature: &str, oracle: Table) -> &'static Exercise {
    Box::leak(Box::new(load(signature, oracle).unwrap()))
}

pub fn grade(exercise: &'static Exercise, language: Language, text: &str) -> TaskReport {
    let solver = Solver::Source(Source::single(language, text));
    let report = Grader::new(1, Limits::default()).grade(exercise, &solver, &Plan::default());
    report.unwrap().tasks.remove(0)
}

const WALLS: &str = "walls(grid: &[Vec<char>], extra: i64) -> i64";
const RIGHT: &str = "def walls(grid, extra): return sum(row.count('#') for row in grid) + extra";
const WRONG: &str = "def walls(grid, extra): return sum('#' in row for row in grid) + extra";

fn walls() -> Table {
    Table {
        inputs: vec![json!({"grid": ["..#", "#.#", "..."], "extra": 40})],
        model: |input| {
            let walls = input["grid"].to_string().matches('#').count() as i64;
            Ok((walls + input["extra"].as_i64().unwrap()).into())
        },
    }
}

#[test]
fn its_failures_are_shrunk_and_drawn_from_the_types_alone() {
    let exercise = exercise(WALLS, walls());
    assert_eq!(grade(exercise, Language::Python, RIGHT).verdict, Verdict::Pass);
    let failure = grade(exercise, Language::Python, WRONG).failure.unwrap();
    assert_eq!(failure.input, json!({"grid": ["##"], "extra": 0}));
    let wall = Item::new("#", Mark::Plain);
    assert_eq!(failure.picture, Some(Picture::grid(1, 2, |_| wall.clone())));
}

#[test]
fn a_failure_of_its_model_or_its_rules_is_no_mark() {
    let failing =
        Table { model: |_| Err(OracleError::Failed("the model crashed".into())), ..walls() };
    let unlucky = "def walls(grid, extra): return 13";
    for (oracle, solver, why) in [(failing, RIGHT, "the model"), (walls(), unlucky, "the rules")] {
        let report = grade(exercise(WALLS, oracle), Language::Python, solver);
        assert_eq!((report.verdict, report.score), (Verdict::GraderError, None));
        assert!(report.failure.unwrap().reason.ends_with(&format!("{why} crashed")));
    }
}

#[test]
fn a_signature_that_cannot_be_graded_is_refused_as_it_loads() {
    let refusal = load("walls(grid: &[f32]) -> i64", walls()).err().unwrap();
    assert!(refusal.contains("line 3") && refusal.contains("`f32` cannot be graded"), "{refusal}");
}

#[test]
fn a_class_is_graded_on_it_and_the_report_renders_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (learner, text) in [("class/s1001", RIGHT), ("class/s1002", WRONG)] {
        fs::create_dir_all(path(learner)).unwrap();
        fs::write(path(learner).join("homework.py"), text).unwrap();
    }
    let grade = |exercise| {
        let class = Class::read(Catalog(vec![exercise].leak()), &path("class"), &path("out"), None);
        let request = Request {
            out: path("out"),
            is_out_trusted: true,
            settings: Settings::default(),
            shard: Shard::WHOLE,
            jobs: NonZero::<usize>::MIN,
            unconfined: true,
            program: "backtrack".into(),
            input_flags: Vec::new(),
        };
        let graded = class.unwrap().grade(&request, &|_| {}).unwrap();
        Vec::from_iter(graded.report.submissions.iter().map(|learner| learner.score))
    };
    assert_eq!(grade(exercise(WALLS, walls())), [Some(2), Some(0)]);

    merge(Catalog::default(), &[path("out")], &path("merged")).unwrap();
    let feedback = |out: &str| fs::read_to_string(path(out).join("feedback/s1002.txt")).unwrap();
    assert!(feedback("merged").contains(r###"walls([list("##")], 0)"###), "{}", feedback("merged"));
    assert_eq!(feedback("merged"), feedback("out"));

    // A stored result is not used for a problem that has changed.
    let changed = exercise(
        &WALLS.replace("-> i64", "-> i32"),
        Table { inputs: vec![json!({"grid": [], "extra": 1})], ..walls() },
    );
    assert_eq!(grade(changed), [Some(2), Some(2)]);
}
