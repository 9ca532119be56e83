//! Right code passes however it is laid out, and code that cannot run is told the cure.

use backtrack_harness::report::Verdict::*;

use crate::support::{check_factorial, factorial_after};

const PRODUCT: &str = "(1..=n as u64).try_fold(1, u64::checked_mul)";

#[track_caller]
fn assert_passes(name: &str, text: &str) {
    let task = check_factorial(name, text);
    assert_eq!(task.verdict, Pass, "{text}\n{:?}", task.failure);
}

#[test]
fn rust_may_have_a_main_of_any_kind() {
    let right = factorial_after("main.rs", r#"assert_eq!("fn main()".as_bytes()[3], b'm')"#);
    for main in [
        "#!/usr/bin/env rust-script\n#![forbid(unsafe_code)]\nfn main () { panic!() }",
        "//! Mine.\npub fn\nr#main/* */() -> Result<(), String> { Err(String::new()) }",
        "mod cli { pub fn main() { panic!() } } use cli::main; const _: fn() = cli::main;",
        "macro_rules! define { ($name:ident) => { fn $name() { panic!() } } } define!(main);",
    ] {
        assert_passes("main.rs", &format!("{main}\n{right}"));
    }
}

#[test]
fn a_panic_on_the_first_line_has_its_true_column() {
    let task = check_factorial("a.rs", "fn factorial(_: u32) -> Option<u64> { panic!() }");
    assert!(task.failure.unwrap().reason.contains("a.rs:1:39:"));
}

#[test]
fn rust_tasks_may_be_in_impl_solution() {
    for (kind, receiver) in [
        ("// struct Solution;", ""),
        ("struct Solution;", "&self,"),
        ("struct Solution(u8); impl Solution { fn new() -> Self { Self(0) } }", "&mut self,"),
        ("#[derive(Default)] struct Solution { memo: Vec<u64> }", "self,"),
    ] {
        let method = format!("fn factorial({receiver} n: u32) -> Option<u64> {{ {PRODUCT} }}");
        assert_passes("a.rs", &format!("{kind}\nimpl Solution {{ {method} }}"));
    }
    let with = |method| check_factorial("a.rs", &format!("impl Solution {{ {method} }}"));
    assert_eq!(with("").verdict, Missing);
    assert_eq!(with("fn factorial(n: i32) -> i32 { n }").verdict, CompileError);
    let wrong = with("fn factorial(_: u32) -> Option<u64> { None }").failure.unwrap();
    assert!(wrong.test.unwrap().contains("Solution::factorial(0)"));
}

#[test]
fn python_tasks_may_be_methods_of_a_class_solution() {
    let class = |start: &str| {
        format!(
            "from math import factorial\nclass Solution:\n  def __init__(self): self.calls = 0\n  \
             {start}\n    return factorial(n) if n <= 20 else None"
        )
    };
    for start in [
        "def factorial(self, n):\n    self.calls += 1; assert self.calls == 1",
        "@staticmethod\n  def factorial(n):",
        "@classmethod\n  def factorial(cls, n):",
        "def factorial(n):",
    ] {
        assert_passes("a.py", &class(start));
    }
    assert_eq!(check_factorial("a.py", &class("def factorial(self):")).verdict, CompileError);
    let wrong = check_factorial("a.py", &class("def factorial(self, n):\n    n += 1"));
    assert!(wrong.failure.unwrap().test.unwrap().contains("Solution().factorial(1)"));
}

#[test]
#[cfg(target_os = "linux")]
fn python_may_ask_for_more_stack() {
    let code = "import resource; resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))\n    \
                sys.setrecursionlimit(10**6); deep = lambda k: k and deep(k - 1); deep(20_000)";
    assert_passes("a.py", &factorial_after("a.py", code));
}

#[test]
fn a_python_file_that_runs_as_it_loads_is_told_the_cure() {
    let right = factorial_after("a.py", "pass");
    for line in ["input('n? ')", "int(sys.stdin.readline())", "int(open(0).read())", "sys.exit()"] {
        let task = check_factorial("a.py", &format!("{right}{line}"));
        let reason = task.failure.unwrap().reason;
        assert_eq!(task.verdict, CompileError);
        assert!(reason.contains("a.py:5") && reason.contains("if __name__ =="), "{reason}");
        assert_passes("a.py", &format!("{right}if __name__ == '__main__': {line}"));
    }
}
