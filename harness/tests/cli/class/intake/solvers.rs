//! Which of one learner's files is graded for each exercise, and when none is.

use backtrack_harness::Language;

use super::*;

const UUID: &str = "0b9f3c1e-5d2a-4c77-9e41-7a6b5c4d3e2f";
const ONE_TASK: &str = "def factorial(n): return 1\n";
const STARTER: &str =
    "/// Older words.\npub fn factorial(n: u32) -> Option<u64> { todo!(\"factorial({n:?})\") }";

/// What Ann has, in a class whose assignment is `listed`, if her paths start with `prefix`.
fn work_of_ann(prefix: &str, files: Tree, listed: &[&str]) -> String {
    let mut files = under(prefix, files);
    files.extend(tree(&[("bob_8_1_notes.txt", ""), ("cy_9_2_notes.txt", "")]));
    let mut class = read(files, &[]).unwrap();
    class.assign(&Vec::from_iter(listed.iter().map(|&name| name.into()))).unwrap();
    assert_eq!(class.submissions().len(), 3);
    summary(&class.submissions()[0])
}

/// Checks what is made of the `files` in Ann's folder.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    assert_eq!(work_of_ann("ann/", tree(files), &[]), expected);
}

/// The same, for files that she uploaded to Canvas.
#[track_caller]
fn check_canvas(files: &[(&str, &str)], expected: &str) {
    assert_eq!(work_of_ann("ann_7_", tree(files), &[]), expected);
}

#[test]
fn a_solver_is_known_by_its_functions() {
    let both = format!("{FACTORIAL}\n{HANOI}");
    let methods = format!(
        "class Solution:\n    {}",
        DRAFT.replace("(n)", "(self, n)").replace('\n', "\n    ")
    );
    let with_helper = "def factorial(n): return 1\ndef find_all(items): return []\ndef distinct(items): return []";
    check(&[("hw3.py", FACTORIAL)], "factorial=hw3.py");
    check(&[("factorial/solution.py", FACTORIAL)], "factorial=solution.py");
    check(&[("lib.rs", FACTORIAL_RS)], "factorial=lib.rs");
    check(&[("src/main.rs", FACTORIAL_RS), ("Cargo.toml", "")], "factorial=main.rs");
    check(
        &[
            ("factorial-ann/src/lib.rs", FACTORIAL_RS),
            ("factorial-ann/src/main.rs", "fn main() {}"),
        ],
        "factorial=lib.rs",
    );
    check(&[("a.tar.gz/b.zip/c.tgz/d.tar/hw3.py", FACTORIAL)], "factorial=hw3.py");
    check(&[("hw3.ipynb", &notebook(&[(1, FACTORIAL)]))], "factorial=hw3.ipynb");
    check(&[("factorial.py.txt", FACTORIAL)], "factorial=factorial.py.txt");
    check(&[("target/factorial.py", FACTORIAL)], "factorial=factorial.py");
    check(&[("a.zip/venv/hw.py", FACTORIAL), ("a.zip/venv/lib/a.py", DRAFT)], "factorial=hw.py");
    check(&[("hw3.py", &methods)], "factorial=hw3.py");
    check(&[("hw3.py", &both)], "factorial=hw3.py hanoi=hw3.py");
    check(&[("hanoi.py", FACTORIAL)], "factorial=hanoi.py");
    check(&[("hanoi.py", &both), ("factorial.py", DRAFT)], "factorial=factorial.py hanoi=hanoi.py");
    check(&[("permutations.py", with_helper)], "permutations=permutations.py");
    check(&[("factorial.py", "def fact(n): return 1")], "factorial=factorial.py");
    check(
        &[("hw3.py", FACTORIAL), ("main.py", "from hw3 import *\nprint(digits(3))")],
        "factorial=hw3.py",
    );
    check(
        &[("hw3.py", FACTORIAL), ("test_hw3.py", &format!("{DRAFT}def test_it(x): pass"))],
        "factorial=hw3.py",
    );
    check(
        &[("src/lib.rs", "mod a; pub use a::*;"), ("src/a.rs", FACTORIAL_RS)],
        "factorial=lib.rs",
    );
    check(&[("src/main.rs", "mod a; fn main() {}"), ("src/a.rs", FACTORIAL_RS)], "factorial=a.rs");
    check(&[("factorial/src/lib.rs", STARTER), ("mine.py", FACTORIAL)], "factorial=mine.py");
    check(
        &[("hw3.py", FACTORIAL), ("x/pyvenv.cfg", ""), ("x/bin/factorial.py", DRAFT)],
        "factorial=hw3.py",
    );
}

#[test]
fn every_model_answer_and_starter_is_known_under_any_name() {
    for exercise in exercise::all() {
        let python = crate::support::problem_file(exercise.name, "solvers/textbook.py");
        let (python, starter) = (fs::read_to_string(python).unwrap(), starter(exercise.name));
        let statement = backtrack_grader::statement(exercise, Language::Rust);
        for (name, text) in
            [("hw.py", &*python), ("lib.rs", exercise.solution), ("lib.rs", &starter)]
        {
            let class = read(tree(&[(name, text), ("README.md", &statement)]), &[]).unwrap();
            let learner = &class.submissions()[0];
            assert_eq!(summary(learner), format!("{}={name}", exercise.name));
            assert_eq!(learner.has_started(exercise), text != starter);
        }
    }
}

#[test]
fn arguments_and_the_assignment_tell_shared_names_apart() {
    let check = |code, listed: &[&str], expected| {
        assert_eq!(work_of_ann("ann/", tree(&[("hw3.py", code)]), listed), expected, "{code}");
    };
    check("def count(n, blocked): return 1", &[], "n-queens=hw3.py");
    check("def count(items, target): return 1", &[], "subset-sum=hw3.py");
    check("def count(a, b): return 1\ndef place(a, b): return 1", &[], "n-queens=hw3.py");
    check("def count(a, b): return 1", &[], "?");
    check("def count(a, b): return 1", &["sudoku", "hanoi"], "sudoku=hw3.py");
    check("def count(a, b): return 1", &["sudoku", "n-queens"], "?");
    check("def count(graph): return 1", &["topological-order"], "topological-order=hw3.py");
    check(
        "def count(n, blocked): return 1\ndef count(items, target): return 2",
        &[],
        "n-queens? subset-sum=hw3.py",
    );
}

#[test]
fn only_a_browser_or_a_platform_says_which_attempt_is_later() {
    let script = format!("# In[1]:\nget_ipython().system('ls')\n{FACTORIAL}");
    let cells = [(1, "!ls"), (2, FACTORIAL)];
    check(&[("factorial.py", DRAFT), ("factorial_final.py", FACTORIAL)], "factorial?");
    check(&[("factorial.py", FACTORIAL), ("factorial2.py", DRAFT)], "factorial?");
    check(&[("factorial.py", FACTORIAL), ("factorial-1.py", DRAFT)], "factorial?");
    check(&[("v1/factorial.py", FACTORIAL), ("v2/factorial.py", DRAFT)], "factorial?");
    check(&[("factorial.py", DRAFT), ("final.txt", &format!("# Mine\n{FACTORIAL}"))], "factorial?");
    check(&[("lib.rs", STARTER), ("tests/model.rs", FACTORIAL_RS)], "factorial=lib.rs");
    check(&[("factorial.py", DRAFT), ("final.zip", "PK")], "factorial? ?");
    check(&[("factorial.py", FACTORIAL), ("hanoi.zip", "PK")], "factorial=factorial.py hanoi? ?");
    check(
        &[("factorial.py", FACTORIAL), ("factorial copy.py", FACTORIAL)],
        "factorial=factorial copy.py",
    );
    check(
        &[("hw (9).py", DRAFT), ("hw.py", DRAFT), ("hw (10).py", FACTORIAL)],
        "factorial=hw (10).py",
    );
    check(&[("hw.zip/a.py", DRAFT), ("hw(1).zip/a.py", FACTORIAL)], "factorial=a.py");
    check(&[("lib.rs", FACTORIAL_RS), ("lib (1).rs", STARTER)], "factorial=lib.rs");
    check(&[("hw.py", &script), ("hw.ipynb", &notebook(&cells))], "factorial=hw.ipynb");
    check(&[("hw.ipynb", &notebook(&[(1, DRAFT), (2, FACTORIAL)]))], "factorial=hw.ipynb");
    check(&[("hw.ipynb", &notebook(&[(2, FACTORIAL), (1, DRAFT)]))], "factorial?");
    let last = format!("12_factorial-{UUID}.py");
    check_canvas(
        &[(&last, FACTORIAL), ("11_factorial-7.py", DRAFT)],
        &format!("factorial=ann_7_{last}"),
    );
    check_canvas(&[("11_factorial.py", DRAFT), ("12_factorial2.py", FACTORIAL)], "factorial?");
    check_canvas(&[("11_factorial (1).py", FACTORIAL), ("12_factorial.py", DRAFT)], "factorial?");
}

#[test]
fn what_was_not_read_or_understood_is_never_missing() {
    let enclosed =
        "class Maths:\n    def factorial(self, n): return 1\n    def digits(self, n): return 1";
    check(&[("hw3.rar", "Rar!")], "?");
    check(&[("hw3.pdf", "%PDF")], "?");
    check(&[("Factorial.java", "class Factorial {}")], "?");
    check(&[("hw3.ipynb", "{\"cells\": [")], "?");
    check(&[("factorial.py", "{\\rtf1 def factorial")], "factorial? ?");
    check(&[("hw3.py", "def fact(n): return 1")], "?");
    check(&[("notes.md", &format!("My code:\n\n{FACTORIAL}"))], "?");
    check(&[("link.txt", "https://example.org/ann")], "?");
    check(&[("target/hw/factorial.py", FACTORIAL)], "?");
    check(&[(".hw/factorial.py", FACTORIAL), ("hanoi.py", HANOI)], "hanoi=hanoi.py ?");
    check(&[("a.zip/.hw/factorial.py", FACTORIAL), ("hanoi.py", HANOI)], "hanoi=hanoi.py ?");
    check(&[("notes.txt", "function factorial(n) { return 1 }")], "?");
    check(&[("notes.txt", "factorial n = product [1..n]")], "?");
    check(&[("notes.md", "Mine:\n\nlong factorial(int n) {\n  return 1;\n}")], "?");
    check(&[("factorial.py", ONE_TASK), ("part2.py", "def big(n): return 1")], "factorial? ?");
    check(&[("factorial.py", ONE_TASK), ("digits.pdf", "%PDF")], "factorial? ?");
    check(&[("hw.py", &format!("{ONE_TASK}def digits(n): pass")), ("a.png", "")], "factorial? ?");
    check(&[("factorial/src/lib.rs", STARTER), ("photo.jpg", "")], "?");
    check(&[("factorial.py", FACTORIAL_RS)], "factorial?");
    check(&[("factorial.py", enclosed)], "factorial?");
    check(&[("lib.rs", &format!("mod inner {{ {FACTORIAL_RS} }}"))], "factorial?");
    check(&[("a/hw.py", &format!("import util\n{FACTORIAL}")), ("b/util.py", "")], "factorial?");
    check(&[("hanoi.py", HANOI), ("report.pdf", "%PDF")], "hanoi=hanoi.py ?");
    // These were understood, so whatever else was set is missing.
    check(&[("hanoi.py", HANOI), ("notes.txt", "No time"), (".git/HEAD", "")], "hanoi=hanoi.py");
    check(&[("hanoi.py", HANOI), (".editorconfig", ""), ("venv/bin/a.py", "")], "hanoi=hanoi.py");
    check(&[("factorial.py", ONE_TASK), ("notes.txt", "No digits")], "factorial=factorial.py");
    check(&[("README.md", "No time"), (".DS_Store", "")], "");
    check_canvas(&[("text.html", FACTORIAL)], "?");
    check_canvas(&[("link.html", "")], "?");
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
    let mut outer = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    outer.start_file("old.zip", stored).unwrap();
    outer.write_all(&inner).unwrap();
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
