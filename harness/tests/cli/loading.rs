//! What a solver finds as it is built and loaded, and what it is told when that goes wrong.

use std::fs;

use backtrack_harness::report::Verdict::{self, *};
use backtrack_harness::report::{Report, TaskReport};
use serde_json::json;

use crate::support::{backtrack, check_factorial, factorial_after, run};

const GUARD: &str = "if __name__ ==";
const DIGITS: &str = "import math\ndef digits(n): return str(math.factorial(n))";

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn check(folder: &tempfile::TempDir, file: &str) -> TaskReport {
    let mut check = backtrack(&["check", "factorial", "--task", "factorial", "--format", "json"]);
    run(check.args(["--file", file]).current_dir(folder), "").tasks().remove(0)
}

#[track_caller]
fn assert_told(task: &TaskReport, verdict: Verdict, words: &str) {
    let reason = task.failure.as_ref().map_or("", |failure| &failure.reason);
    assert!(task.verdict == verdict && reason.contains(words), "{words}: {task:?}");
}

fn python_with(line: &str) -> TaskReport {
    check_factorial("a.py", &(factorial_after("a.py", "pass") + line))
}

#[test]
fn rust_has_the_files_that_it_names_and_needs_none_for_documentation() {
    let right = factorial_after("a.rs", r#"assert_eq!([TABLE, util::SAME, FULL], ["1\r\n"; 3])"#);
    let start = r#"#![doc = include_str!("../README.md")]
        mod util; include!("table.in");
        const FULL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/t.txt"));
        fn main() { println!("{} {}", env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION")) }"#;
    let util = r#"#[cfg_attr(all(), doc = include_str!("gone.md"))]
        pub const SAME: &str = include_str!("../t.txt");"#;
    let folder = folder_of(&[
        ("src/lib.rs", &format!("{start}\n{right}")),
        ("src/util/mod.rs", util),
        ("src/table.in", r#"const TABLE: &str = include_str!("data/t.txt");"#),
        ("src/data/t.txt", "1\r\n"),
        ("src/t.txt", "1\r\n"),
    ]);
    assert_told(&check(&folder, "src/lib.rs"), Pass, "");
}

#[test]
fn python_has_the_files_that_it_names() {
    let lines = "HERE = os.path.dirname(__file__); os.chdir(HERE)\n\
        exec(open('util.py').read()); assert open(f'{HERE}/input').read() == '3'\n\
        assert open(os.path.join(HERE, 'data', 'c.json')).read() == '{}'\nunused = 'huge.log'";
    let folder = folder_of(&[
        ("src/a.py", &(factorial_after("a.py", "assert more.X") + lines)),
        ("src/util.py", "import more"),
        ("src/more.py", "X = 1"),
        ("src/input", "3"),
        ("src/data/c.json", "{}"),
        ("src/huge.log", &" ".repeat(5 << 20)),
    ]);
    assert_told(&check(&folder, "src/a.py"), Pass, "");
}

#[test]
#[cfg(unix)]
fn no_name_brings_a_file_that_is_outside_hidden_or_linked() {
    let folder = folder_of(&[("key.txt", "1"), ("own/.env", "1")]);
    std::os::unix::fs::symlink("../key.txt", folder.path().join("own/link.txt")).unwrap();
    std::os::unix::fs::symlink("..", folder.path().join("own/up")).unwrap();
    for name in ["../key.txt", ".env", "link.txt", "up/key.txt"] {
        let text = factorial_after("a.rs", &format!("include_str!({name:?})"));
        fs::write(folder.path().join("own/a.rs"), text).unwrap();
        assert_told(&check(&folder, "own/a.rs"), CompileError, "in or below its own folder");
    }
}

#[test]
#[cfg(unix)]
fn ordinary_python_loads() {
    let lines = "import getpass, pathlib, signal, timeit\n\
        signal.signal(signal.SIGALRM, print); signal.alarm(1); signal.signal(signal.SIGINT, print)\n\
        print(getpass.getuser(), os.getlogin(), pathlib.Path.home())\n\
        timeit.timeit('factorial(5)', 'from __main__ import factorial', number=2)";
    assert_told(&python_with(lines), Pass, "");
}

#[test]
fn a_line_that_fails_as_python_loads_is_told_its_cure() {
    for (line, verdict, words) in [
        ("print(sys.argv[1])", CompileError, GUARD),
        ("def main():\n  1 / 0\nmain()", CompileError, "a.py:7 runs as the file loads"),
        ("import numpy", CompileError, "only the standard library"),
        ("get_ipython().system('ls')", CompileError, "only in a notebook"),
        ("!pip install sympy", CompileError, "only in a notebook"),
        ("print 1", CompileError, "so that Python 3."),
        ("factorial = factorial(3)", Missing, "of type int and not a function"),
        ("def factorial(n): import numpy", Crash, "only the standard library"),
    ] {
        assert_told(&python_with(line), verdict, words);
    }
}

#[test]
fn a_function_that_is_out_of_reach_is_not_called_absent() {
    let guarded = "if __name__ == '__main__':\n  def factorial(n): pass";
    assert_told(&check_factorial("a.py", guarded), Missing, "written at a.py:2");
    let nested = format!("fn main() {{ {} }}", factorial_after("a.rs", ""));
    assert_told(&check_factorial("a.rs", &nested), Missing, "at the top level");
    assert_told(&check_factorial("a.py", "'def factorial(n)'"), Missing, "no function");
}

#[test]
fn a_method_is_preferred_to_its_helper_and_a_function_to_its_own() {
    let product = "def factorial(n): return n * factorial(n - 1) if n else 1\n";
    let class = |body| format!("class Solution:\n  def factorial(self, n{body}\n");
    let right = factorial_after("a.py", "pass");
    for text in [
        product.to_owned() + &class("): return factorial(n) if n < 21 else None"),
        class(", so_far): pass") + &right,
        class("): pass") + &right + DIGITS,
        class("): pass") + &factorial_after("a.py", "Solution().factorial(n)"),
    ] {
        assert_told(&check_factorial("a.py", &text), Pass, "");
    }
    let wrong = check_factorial("a.py", &(right + &class("): pass")));
    assert!(wrong.failure.unwrap().test.unwrap().contains("Solution().factorial(0)"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_class_of_scripts_and_notebooks_is_told_what_is_true() {
    let notebook = |cells: &[&str]| {
        let cells = cells.iter().map(|code| json!({"cell_type": "code", "source": code}));
        json!({"cells": Vec::from_iter(cells)}).to_string()
    };
    let right = factorial_after("a.py", "pass") + DIGITS;
    let memo = "M = {0: 1}\ndef digits(n):\n  for k in range(len(M), n + 1): M[k] = k * M[k - 1]\n  \
                return str(M[n])";
    let looks_up = |table| format!("def factorial(n): return {table}[n] if n < 21 else None");
    let guarded = format!("if __name__ == '__main__':\n {}", right.replace('\n', "\n "));
    let endless = "\nfor _ in range(10**9):\n  try: input()\n  except: pass";
    let learners = [
        ("copy.ipynb", notebook(&[memo, "digits(20)\nT = dict(M)", &looks_up("T")]), ""),
        ("memo.ipynb", notebook(&[memo, "digits(20)", &looks_up("M")]), ""),
        (
            "imports.ipynb",
            notebook(&["import numpy, math", &right.replace("import math", "import os")]),
            "",
        ),
        ("rebinds.ipynb", notebook(&[&right, "digits = digits(10**7)", "factorial = 6"]), ""),
        ("guarded.ipynb", notebook(&[&guarded]), ""),
        (
            "wrong.ipynb",
            notebook(&[DIGITS, "def factorial(n): return 7"]),
            "factorial(0)\n  answered",
        ),
        (
            "numpy.ipynb",
            notebook(&["import numpy as np", &factorial_after("a.py", "np")]),
            "'numpy'",
        ),
        (
            "jit.ipynb",
            notebook(&["from numba import jit", "@jit\ndef factorial(n): pass"]),
            "'numba'",
        ),
        ("log.py", format!("{right}\nopen('hw.log', 'w')"), "may not write files"),
        ("menu.py", format!("{right}{endless}"), "time limit\n  │ the file never finished loading"),
    ];
    let folder = folder_of(&[("backtrack.toml", "scale = false\n[limits]\ncase_seconds = 0.2")]);
    for (name, text, _) in &learners {
        let (learner, extension) = name.split_once('.').unwrap();
        let home = folder.path().join("class").join(learner);
        fs::create_dir_all(&home).unwrap();
        fs::write(home.join(format!("factorial.{extension}")), text).unwrap();
    }
    let ran = run(backtrack(&["grade", "class"]).current_dir(&folder), "");
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    let read = |name: &str| fs::read_to_string(folder.path().join("results").join(name)).unwrap();
    let report: Report = serde_json::from_str(&read("report.json")).unwrap();
    assert_eq!(report.submissions.len(), learners.len());
    for (name, _, words) in learners {
        let feedback = read(&format!("feedback/{}.txt", name.split_once('.').unwrap().0));
        assert!(feedback.contains(if words.is_empty() { ": 4/4" } else { words }), "{feedback}");
    }
}
