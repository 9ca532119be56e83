//! Which of one learner's files is graded for each exercise, and when none is.

use backtrack_harness::class::Work;
use backtrack_harness::exercise;

use super::tree::{
    DRAFT, FACTORIAL, FACTORIAL_RS, HANOI, Tree, archive, notebook, read, summary, tree,
};

const UUID: &str = "0b9f3c1e-5d2a-4c77-9e41-7a6b5c4d3e2f";
const ONE_TASK: &str = "def factorial(n): return 1\n";
const STARTER: &str =
    "/// Older words.\npub fn factorial(n: u32) -> Option<u64> { todo!(\"factorial({n:?})\") }";

/// What Ann has, in a class whose assignment is `listed`, if her paths start with `prefix`.
fn work_of_ann(prefix: &str, files: Tree, listed: &[&str]) -> String {
    let mut files =
        Vec::from_iter(files.into_iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes)));
    files.extend(tree(&[("bob_8_1_notes.txt", ""), ("cy_9_2_notes.txt", "")]));
    let mut class = read(files, &[]).unwrap();
    class.assign(&Vec::from_iter(listed.iter().map(|&name| name.into()))).unwrap();
    assert_eq!(class.submissions().len(), 3);
    summary(&class.submissions()[0])
}

#[track_caller]
fn check(prefix: &str, cases: &[(&[(&str, &str)], &str)]) {
    let wrong = cases.iter().filter_map(|&(files, expected)| {
        let (got, paths) = (work_of_ann(prefix, tree(files), &[]), files.iter().map(|file| file.0));
        (got != expected)
            .then(|| format!("{:?} gave `{got}`, not `{expected}`\n", Vec::from_iter(paths)))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_solver_is_known_by_its_functions() {
    let both = format!("{FACTORIAL}\n{HANOI}");
    let methods = format!(
        "class Solution:\n    {}",
        DRAFT.replace("(n)", "(self, n)").replace('\n', "\n    ")
    );
    let with_helper = "def factorial(n): return 1\ndef find_all(items): return []\ndef distinct(items): return []";
    check(
        "ann/",
        &[
            (&[("hw3.py", FACTORIAL)], "factorial=hw3.py"),
            (&[("factorial/solution.py", FACTORIAL)], "factorial=solution.py"),
            (&[("lib.rs", FACTORIAL_RS)], "factorial=lib.rs"),
            (&[("src/main.rs", FACTORIAL_RS), ("Cargo.toml", "")], "factorial=main.rs"),
            (
                &[
                    ("factorial-ann/src/lib.rs", FACTORIAL_RS),
                    ("factorial-ann/src/main.rs", "fn main() {}"),
                ],
                "factorial=lib.rs",
            ),
            (&[("a.tar.gz/b.zip/c.tgz/d.tar/hw3.py", FACTORIAL)], "factorial=hw3.py"),
            (&[("hw3.ipynb", &notebook(&[(1, FACTORIAL)]))], "factorial=hw3.ipynb"),
            (&[("factorial.py.txt", FACTORIAL)], "factorial=factorial.py.txt"),
            (&[("target/factorial.py", FACTORIAL)], "factorial=factorial.py"),
            (&[("a.zip/venv/hw.py", FACTORIAL), ("a.zip/venv/lib/a.py", DRAFT)], "factorial=hw.py"),
            (&[("hw3.py", &methods)], "factorial=hw3.py"),
            (&[("hw3.py", &both)], "factorial=hw3.py hanoi=hw3.py"),
            (&[("hanoi.py", FACTORIAL)], "factorial=hanoi.py"),
            (
                &[("hanoi.py", &both), ("factorial.py", DRAFT)],
                "factorial=factorial.py hanoi=hanoi.py",
            ),
            (&[("permutations.py", with_helper)], "permutations=permutations.py"),
            (&[("factorial.py", "def fact(n): return 1")], "factorial=factorial.py"),
            (
                &[("hw3.py", FACTORIAL), ("main.py", "from hw3 import *\nprint(digits(3))")],
                "factorial=hw3.py",
            ),
            (
                &[("hw3.py", FACTORIAL), ("test_hw3.py", &format!("{DRAFT}def test_it(x): pass"))],
                "factorial=hw3.py",
            ),
            (
                &[("src/lib.rs", "mod a; pub use a::*;"), ("src/a.rs", FACTORIAL_RS)],
                "factorial=lib.rs",
            ),
            (
                &[("src/main.rs", "mod a; fn main() {}"), ("src/a.rs", FACTORIAL_RS)],
                "factorial=a.rs",
            ),
            (&[("factorial/src/lib.rs", STARTER), ("mine.py", FACTORIAL)], "factorial=mine.py"),
            (
                &[("hw3.py", FACTORIAL), ("x/pyvenv.cfg", ""), ("x/bin/factorial.py", DRAFT)],
                "factorial=hw3.py",
            ),
        ],
    );
}

#[test]
fn every_model_answer_and_starter_is_known_under_any_name() {
    for exercise in exercise::all() {
        let python = crate::support::problem_file(exercise.name, "solvers/textbook.py");
        let (python, starter) =
            (std::fs::read_to_string(python).unwrap(), crate::support::starter(exercise.name));
        for (name, text) in
            [("hw.py", &*python), ("lib.rs", exercise.solution), ("lib.rs", &starter)]
        {
            let class = read(
                tree(&[
                    (name, text),
                    (
                        "README.md",
                        &backtrack_grader::statement(exercise, backtrack_harness::Language::Rust),
                    ),
                ]),
                &[],
            )
            .unwrap();
            let learner = &class.submissions()[0];
            assert_eq!(summary(learner), format!("{}={name}", exercise.name));
            assert_eq!(learner.has_started(exercise), text != starter);
        }
    }
}

#[test]
fn arguments_and_the_assignment_tell_shared_names_apart() {
    for (code, listed, expected) in [
        ("def count(n, blocked): return 1", &[][..], "n-queens=hw3.py"),
        ("def count(items, target): return 1", &[], "subset-sum=hw3.py"),
        ("def count(a, b): return 1\ndef place(a, b): return 1", &[], "n-queens=hw3.py"),
        ("def count(a, b): return 1", &[], "?"),
        ("def count(a, b): return 1", &["sudoku", "hanoi"], "sudoku=hw3.py"),
        ("def count(a, b): return 1", &["sudoku", "n-queens"], "?"),
        ("def count(graph): return 1", &["topological-order"], "topological-order=hw3.py"),
        (
            "def count(n, blocked): return 1\ndef count(items, target): return 2",
            &[],
            "n-queens? subset-sum=hw3.py",
        ),
    ] {
        assert_eq!(work_of_ann("ann/", tree(&[("hw3.py", code)]), listed), expected, "{code}");
    }
}

#[test]
fn only_a_browser_or_a_platform_says_which_attempt_is_later() {
    let (script, cells) = (
        format!("# In[1]:\nget_ipython().system('ls')\n{FACTORIAL}"),
        [(1, "!ls"), (2, FACTORIAL)],
    );
    check(
        "ann/",
        &[
            (&[("factorial.py", DRAFT), ("factorial_final.py", FACTORIAL)], "factorial?"),
            (&[("factorial.py", FACTORIAL), ("factorial2.py", DRAFT)], "factorial?"),
            (&[("factorial.py", FACTORIAL), ("factorial-1.py", DRAFT)], "factorial?"),
            (&[("v1/factorial.py", FACTORIAL), ("v2/factorial.py", DRAFT)], "factorial?"),
            (
                &[("factorial.py", DRAFT), ("final.txt", &format!("# Mine\n{FACTORIAL}"))],
                "factorial?",
            ),
            (&[("lib.rs", STARTER), ("tests/model.rs", FACTORIAL_RS)], "factorial=lib.rs"),
            (&[("factorial.py", DRAFT), ("final.zip", "PK")], "factorial? ?"),
            (
                &[("factorial.py", FACTORIAL), ("hanoi.zip", "PK")],
                "factorial=factorial.py hanoi? ?",
            ),
            (
                &[("factorial.py", FACTORIAL), ("factorial copy.py", FACTORIAL)],
                "factorial=factorial copy.py",
            ),
            (
                &[("hw (9).py", DRAFT), ("hw.py", DRAFT), ("hw (10).py", FACTORIAL)],
                "factorial=hw (10).py",
            ),
            (&[("hw.zip/a.py", DRAFT), ("hw(1).zip/a.py", FACTORIAL)], "factorial=a.py"),
            (&[("lib.rs", FACTORIAL_RS), ("lib (1).rs", STARTER)], "factorial=lib.rs"),
            (&[("hw.py", &script), ("hw.ipynb", &notebook(&cells))], "factorial=hw.ipynb"),
            (&[("hw.ipynb", &notebook(&[(1, DRAFT), (2, FACTORIAL)]))], "factorial=hw.ipynb"),
            (&[("hw.ipynb", &notebook(&[(2, FACTORIAL), (1, DRAFT)]))], "factorial?"),
        ],
    );
    let last = format!("12_factorial-{UUID}.py");
    check(
        "ann_7_",
        &[
            (
                &[(&last, FACTORIAL), ("11_factorial-7.py", DRAFT)],
                &format!("factorial=ann_7_{last}"),
            ),
            (&[("11_factorial.py", DRAFT), ("12_factorial2.py", FACTORIAL)], "factorial?"),
            (&[("11_factorial (1).py", FACTORIAL), ("12_factorial.py", DRAFT)], "factorial?"),
        ],
    );
}

#[test]
fn what_was_not_read_or_understood_is_never_missing() {
    let enclosed =
        "class Maths:\n    def factorial(self, n): return 1\n    def digits(self, n): return 1";
    check(
        "ann/",
        &[
            (&[("hw3.rar", "Rar!")], "?"),
            (&[("hw3.pdf", "%PDF")], "?"),
            (&[("Factorial.java", "class Factorial {}")], "?"),
            (&[("hw3.ipynb", "{\"cells\": [")], "?"),
            (&[("factorial.py", "{\\rtf1 def factorial")], "factorial? ?"),
            (&[("hw3.py", "def fact(n): return 1")], "?"),
            (&[("notes.md", &format!("My code:\n\n{FACTORIAL}"))], "?"),
            (&[("link.txt", "https://example.org/ann")], "?"),
            (&[("target/hw/factorial.py", FACTORIAL)], "?"),
            (&[(".hw/factorial.py", FACTORIAL), ("hanoi.py", HANOI)], "hanoi=hanoi.py ?"),
            (&[("a.zip/.hw/factorial.py", FACTORIAL), ("hanoi.py", HANOI)], "hanoi=hanoi.py ?"),
            (&[("notes.txt", "function factorial(n) { return 1 }")], "?"),
            (&[("notes.txt", "factorial n = product [1..n]")], "?"),
            (&[("notes.md", "Mine:\n\nlong factorial(int n) {\n  return 1;\n}")], "?"),
            (&[("factorial.py", ONE_TASK), ("part2.py", "def big(n): return 1")], "factorial? ?"),
            (&[("factorial.py", ONE_TASK), ("digits.pdf", "%PDF")], "factorial? ?"),
            (
                &[("hw.py", &format!("{ONE_TASK}def digits(n): pass")), ("a.png", "")],
                "factorial? ?",
            ),
            (&[("factorial/src/lib.rs", STARTER), ("photo.jpg", "")], "?"),
            (&[("factorial.py", FACTORIAL_RS)], "factorial?"),
            (&[("factorial.py", enclosed)], "factorial?"),
            (&[("lib.rs", &format!("mod inner {{ {FACTORIAL_RS} }}"))], "factorial?"),
            (&[("a/hw.py", &format!("import util\n{FACTORIAL}")), ("b/util.py", "")], "factorial?"),
            (&[("hanoi.py", HANOI), ("report.pdf", "%PDF")], "hanoi=hanoi.py ?"),
            // These were understood, so whatever else was set is missing.
            (&[("hanoi.py", HANOI), ("notes.txt", "No time"), (".git/HEAD", "")], "hanoi=hanoi.py"),
            (
                &[("hanoi.py", HANOI), (".editorconfig", ""), ("venv/bin/a.py", "")],
                "hanoi=hanoi.py",
            ),
            (&[("factorial.py", ONE_TASK), ("notes.txt", "No digits")], "factorial=factorial.py"),
            (&[("README.md", "No time"), (".DS_Store", "")], ""),
        ],
    );
    check("ann_7_", &[(&[("text.html", FACTORIAL)], "?"), (&[("link.html", "")], "?")]);
}

#[test]
fn an_archive_that_is_cut_off_anywhere_is_not_trusted() {
    for name in ["hw.zip", "hw.tar.gz", "hw.tar"] {
        let whole = archive(name, tree(&[("a.zip/factorial.py", DRAFT), ("hanoi.py", HANOI)]));
        for length in (0..whole.len()).step_by(if name == "hw.tar" { 256 } else { 41 }) {
            let got = work_of_ann("ann/", vec![(name.into(), whole[..length].into())], &[]);
            let is_only_padding_lost = name == "hw.tar" && length > whole.len() - 512;
            assert!(got == "?" || is_only_padding_lost, "{name} cut at {length}: {got}");
        }
    }
}

#[test]
fn a_zip_that_is_cut_off_does_not_pass_for_one_inside_it() {
    let inner = archive("old.zip", tree(&[("factorial.py", DRAFT)]));
    let mut outer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    outer.start_file("old.zip", stored).unwrap();
    std::io::Write::write_all(&mut outer, &inner).unwrap();
    let whole = outer.finish().unwrap().into_inner();
    let cut = whole[..whole.len() - 30].into();
    assert_eq!(work_of_ann("ann/", vec![("hw.zip".into(), cut)], &[]), "?");
}

#[test]
fn helpers_are_found_by_the_names_that_they_had() {
    let python = format!("from util import product\n{DRAFT}");
    let rust = format!("mod util;\n{FACTORIAL_RS}");
    for (root, text, old, new) in [
        ("ann_7_3_factorial-1.rs", &rust, "ann_7_1_util.rs", "ann_7_2_util-1.rs"),
        ("ann_7_3_hw3.py", &python, "ann_7_1_util-1.py", &format!("ann_7_2_Util-{UUID}.py")),
        ("ann/hw3.py", &python, "ann/util.py", "ann/util (1).py"),
        ("ann_factorial.py", &python, "ann_notes.txt", "ann_util.py"),
    ] {
        let others = [("bob_factorial.py", FACTORIAL), ("cy_factorial.py", FACTORIAL)];
        let files = [[(root, &**text), (old, "old"), (new, "new")].as_slice(), &others].concat();
        let class = read(tree(&files), &[]).unwrap();
        let Work::Found { source, .. } = &class.submissions()[0].work["factorial"] else {
            panic!("{root} was held: {:?}", class.submissions()[0].work)
        };
        let helper =
            source.root.with_file_name("util").with_extension(source.root.extension().unwrap());
        assert_eq!(source.files[&helper], "new", "{root}");
    }
}
