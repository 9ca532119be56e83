//! Solvers in several files: those that are graded whole, and the advice for the rest.

use super::*;

#[test]
fn a_solver_is_given_the_files_that_it_had() {
    let python = |start: &str| format!("{start}\n{FACTORIAL}");
    let beside =
        "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), '..', 'shared'))";
    let mut files = tree(&[
        ("ann/factorial.rs", "mod util;\npub use util::*;"),
        ("ann/util-1.rs", FACTORIAL_RS),
        ("bob/src/factorial.py", &python("from src.util import X")),
        ("bob/src/__init__.py", ""),
        ("bob/src/util.py", "X = 1"),
        ("cy/hw3/factorial.py", &python(&format!("{beside}\nfrom util import X"))),
        ("cy/shared/util.py", "from more import X"),
        ("cy/shared/more.py", "X = 1"),
        ("di/factorial.py", &python("open('c.json').read() + open('data/t.in').read()")),
        ("di/c.json", "{}"),
        ("di/data/t.in", "1"),
        (
            "ed/factorial/src/lib.rs",
            "#![doc = include_str!(\"../README.md\")]\ninclude!(\"big.in\");",
        ),
        ("ed/factorial/README.md", "# Mine"),
        ("ed/factorial/src/big.in", &FACTORIAL_RS.replace("//!", "//")),
        ("ed/factorial/src/main.rs", "fn main() {}"),
    ]);
    files.push(("fay/factorial.py.gz".into(), gzip(FACTORIAL.as_bytes())));
    let report = room_with(files).grade("class");
    assert_eq!(names(&report), ["ann", "bob", "cy", "di", "ed", "fay"]);
    assert_all(&report, &names(&report), Pass);
}

#[test]
fn a_solver_that_cannot_be_put_together_is_held_with_advice_that_keeps_its_marks() {
    let (first, second) = ("def factorial(n): return 1", "def digits(n): return '1'");
    let [python, rust] =
        [FACTORIAL, FACTORIAL_RS].map(|code| move |start: &str| format!("{start}\n{code}"));
    let (library, manifest) = (("src/lib.rs", "pub mod big;"), ("Cargo.toml", "name = \"my-hw\""));
    held(&[("factorial.py", first), ("digits.py", second)], "Join them");
    held(&[("q1.py", first), ("q2.py", second)], "Join them");
    held(&[("hw.py", first), ("hw (1).py", second)], "Join them");
    held(&[("factorial.py", first), ("final.py", FACTORIAL)], "Join them");
    held(&[("src/main.rs", &rust("use hw::big::dec;")), library], "own library");
    held(
        &[("src/main.rs", &rust("const A: u8 = my_hw::big::A;")), library, manifest],
        "own library",
    );
    held(&[("a/lib.rs", &rust("#[path = \"../b/u.rs\"] mod u;")), ("b/u.rs", "")], "b/u.rs");
    held(
        &[("a/lib.rs", &rust("const A: &str = include_str!(\"../A.md\");")), ("A.md", "")],
        "A.md",
    );
    held(&[("a/hw.py", &python("open('../c.json')")), ("c.json", "")], "c.json");
    held(&[("hw.py", &python("open('t.pkl', 'rb')")), ("t.pkl", "\0")], "text file");
    held(&[("a/hw.py", &python("from ..util import X")), ("util.py", "")], "package above");
}

#[track_caller]
fn held(files: &[(&str, &str)], advice: &str) {
    let class = read(under("ann/", tree(files)), &["{learner}"]).unwrap();
    let work = &class.submissions()[0].work["factorial"];
    assert!(matches!(work, Work::Held(why) if why.contains(advice)), "{work:?}");
}
