//! Each way to run out of stack or memory gets its verdict, and a reason that names the limit.
#![cfg(target_os = "linux")]

use backtrack_harness::report::Failure;
use backtrack_harness::report::Verdict::{self, *};

use crate::support::{check_factorial, factorial_after};

#[track_caller]
fn failure(name: &str, code: &str, verdict: Verdict, words: &str) -> Failure {
    let task = check_factorial(name, &factorial_after(name, code));
    let failure = task.failure.unwrap_or_default();
    assert_eq!(task.verdict, verdict, "{code}\n{failure:?}");
    assert!(failure.reason.contains(words), "{code}\n{failure:?}");
    failure
}

#[test]
fn rust_is_told_which_limit_it_met() {
    let endless = "fn f(n: u64) -> u64 { 1 + std::hint::black_box(f(n + 1)) }";
    let in_thread = format!("{endless} std::thread::spawn(|| f(0)).join().unwrap()");
    failure("a.rs", &format!("{endless} f(0)"), StackOverflow, "a stack of 8 MB");
    failure("a.rs", &in_thread, StackOverflow, "a thread that it started");
    for code in [
        "std::thread::Builder::new().stack_size(1 << 30).spawn(|| ()).unwrap()",
        "static mut MEMO: [u8; 600 << 20] = [0; 600 << 20]; std::hint::black_box(&raw mut MEMO)",
        "let mut v = Vec::<u8>::new(); v.try_reserve(1 << 30).unwrap(); std::hint::black_box(v)",
    ] {
        failure("a.rs", code, MemoryLimit, "512 MB of memory");
    }
}

#[test]
fn python_is_told_which_limit_it_met() {
    let raised = "import functools, threading; sys.setrecursionlimit(10**9); ";
    for (code, verdict, words) in [
        ("factorial(n)", StackOverflow, " calls"),
        ("f = functools.lru_cache(None)(lambda k: f(k + 1)); f(0)", StackOverflow, " calls"),
        ("f = lambda k, _: f(k + 1, bytearray(40_000)); f(0, 0)", StackOverflow, "192 calls"),
        ("threading.stack_size(1 << 30); threading.Thread().start()", MemoryLimit, "512 MB"),
        (
            "t = threading.Thread(target=bytes, args=[1 << 30]); t.start(); t.join()",
            MemoryLimit,
            "512 MB",
        ),
    ] {
        // Only the first case fails, so there is nothing to shrink.
        failure("a.py", &format!("{raised}\n    if n == 0: {code}"), verdict, words);
    }
    failure("a.py", "factorial(n)", StackOverflow, "8,192 calls");
    failure("a.py", "pass\nTABLE = [0] * 10**9\ndef unused():", MemoryLimit, "512 MB");
    failure("a.py", "import ctypes; ctypes.string_at(0)", Crash, "SIGSEGV");
}

#[test]
fn a_later_case_that_allocates_too_much_gets_the_same_verdict_every_time() {
    let code = r#"eprintln!("{n}"); if n == 9 { std::hint::black_box(vec![1u8; 1 << 30]); }"#;
    for _ in 0..5 {
        assert_eq!(failure("a.rs", code, MemoryLimit, "512 MB").diagnosis, None);
    }
}

#[test]
fn failing_alone_in_another_way_is_not_called_passing_alone() {
    let code = "factorial.calls = getattr(factorial, 'calls', 0) + 1\n    \
                if n == 9: return 1 // (factorial.calls - 1)";
    let failure = failure("a.py", code, WrongAnswer, "362880");
    assert!(!failure.diagnosis.unwrap_or_default().contains("pass"));
}
