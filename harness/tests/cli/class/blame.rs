//! A solver that is killed from outside loses nothing, and one that kills itself gains nothing.

use std::time::Duration;

use rustix::process::Signal;

use super::chaos::{descendants, signal};
use super::*;

const RAISE: &str = r#"unsafe extern "C" { safe fn raise(signal: i32); }"#;

fn first_verdict(room: &Room, name: &str) -> Verdict {
    learner(&room.report("results"), name).tasks().next().unwrap().1.verdict
}

#[test]
fn no_way_of_ending_itself_earns_a_solver_a_held_mark() {
    let early = format!(
        r#"{RAISE} extern "C" fn early() {{ raise(9) }}
           #[used] #[unsafe(link_section = ".init_array")] static EARLY: extern "C" fn() = early"#
    );
    let solvers = [
        ("rs", &*format!("{RAISE} raise(9)"), Crash),
        ("rs", &early, Crash),
        ("rs", r#"compile_error!("linking with `cc` failed: signal: 9 (SIGKILL)")"#, CompileError),
        ("rs", r#"unsafe extern "C" { safe fn killed(); } killed()"#, CompileError),
        ("py", "os.kill(os.getpid(), 9)", Crash),
        ("py", "os.kill(0, 15)", Crash),
        ("py", "import signal; signal.raise_signal(signal.SIGSTOP)", Crash),
        ("py", "import _thread, time; _thread.interrupt_main(); raise KeyboardInterrupt", Crash),
        ("py", "os.write(2, b'error while loading shared libraries'); os._exit(127)", Crash),
        ("py", "os._exit(137)", Crash),
        ("py", "raise ModuleNotFoundError(\"No module named 'math'\")", Crash),
        ("py", r#"os.write(4, b'{"id":0,"stop":"grader-error"}\n')"#, WrongAnswer),
        // The kernel would kill it at once, if it could lower its limit.
        (
            "py",
            "import resource; resource.setrlimit(0, (0, 0)); sum(range(10**6)); n += 1",
            WrongAnswer,
        ),
    ];
    let room = Room::new();
    for (name, (end, code, _)) in ('a'..).zip(solvers) {
        let file = format!("class/s-{name}/factorial.{end}");
        room.write(&file, factorial_after(&file, code));
    }
    for arguments in ["grade class", "grade class --unconfined"] {
        room.run(arguments, 0);
        for (name, (_, code, verdict)) in ('a'..).zip(solvers) {
            assert_eq!(first_verdict(&room, &format!("s-{name}")), verdict, "{arguments}: {code}");
        }
    }
}

#[test]
fn a_failure_of_its_own_counts_even_if_it_does_not_recur() {
    let room = Room::new();
    for (name, act, verdict) in
        [("wrong", "return 7", WrongAnswer), ("kills", "os.kill(os.getpid(), 9)", Crash)]
    {
        let note = room.path(name);
        let code = format!("if not os.path.exists({note:?}): open({note:?}, 'w'); {act}");
        room.write(&format!("class/{name}/factorial.py"), factorial_after("a.py", &code));
        room.run("grade class --unconfined", 0);
        assert_eq!(first_verdict(&room, name), verdict);
    }
}

#[test]
fn a_solver_that_is_killed_from_outside_is_run_again_or_has_no_mark() {
    // It says by its name when it has started on the cases, and then waits to be killed.
    let code = r#"unsafe extern "C" { fn prctl(option: i32, ...) -> i32; }
        if n == 9 { unsafe { prctl(15, c"waiting".as_ptr()) }; std::thread::sleep(std::time::Duration::from_millis(500)) }"#;
    let room = Room::with(&[("class/a/factorial.rs", &factorial_after("a.rs", code))]);
    let grade_sending = |signals: &mut dyn Iterator<Item = Signal>| {
        let mut grade = room.backtrack("grade class").start();
        let mut signalled = Vec::new();
        while grade.try_wait().unwrap().is_none() {
            for child in descendants(grade.id()) {
                let threads =
                    fs::read_dir(format!("/proc/{child}/task")).into_iter().flatten().flatten();
                let mut names = threads.filter_map(|one| fs::read(one.path().join("comm")).ok());
                if !signalled.contains(&child)
                    && names.any(|name| name == b"waiting\n")
                    && let Some(next) = signals.next()
                {
                    signal(grade.id(), child, next);
                    signalled.push(child);
                }
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        (grade.wait().unwrap().code(), first_verdict(&room, "a"))
    };
    assert_eq!(grade_sending(&mut std::iter::repeat(Signal::KILL)), (Some(2), GraderError));
    let mut three = [Signal::KILL, Signal::TERM, Signal::STOP].into_iter();
    assert_eq!(grade_sending(&mut three), (Some(0), Pass));
    assert_eq!(three.len(), 0);
}
