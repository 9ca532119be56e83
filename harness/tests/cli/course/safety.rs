//! Nothing of a learner's is lost: not to `init`, to a second process, or to a kill.

use std::time::Instant;

use super::*;

#[test]
fn init_restores_what_is_missing_and_overwrites_nothing() {
    let course = Room::course();
    let statement = course.read("n-queens/README.md");
    fs::remove_file(course.path("n-queens/README.md")).unwrap();
    course.write(FILE, "// mine");
    course.run("init", 0).has("Wrote 1 file in");
    assert_eq!(course.read(FILE), "// mine");
    assert_eq!(course.read("n-queens/README.md"), statement);
    course.run("init n-queens", 2).has("another Cargo project");
}

#[test]
fn processes_at_once_lose_no_progress() {
    let course = Room::course();
    let tasks = ["place", "find_all", "count"];
    let ask = |task| course.backtrack(&format!("hint n-queens --task {task}")).start();
    for mut child in Vec::from_iter(tasks.repeat(3).into_iter().map(ask)) {
        assert!(child.wait().unwrap().success());
    }
    let progress = course.json(PROGRESS);
    for task in tasks {
        assert_eq!(progress["exercises"]["n-queens"]["tasks"][task]["hints"], 3, "{progress}");
    }
}

#[test]
fn a_kill_at_any_moment_loses_neither_code_nor_progress() {
    const KILLS: u32 = 20;
    let course = Room::course();
    course.run("solution n-queens", 0);
    let opened = course.read(PROGRESS);
    for arguments in ["reset n-queens", "hint n-queens"] {
        let start = Instant::now();
        course.run(arguments, 0);
        let whole_run = start.elapsed();
        for moment in 0..KILLS {
            let work = format!("// attempt {moment}");
            course.write(PROGRESS, &opened);
            if arguments.starts_with("reset") {
                course.write(FILE, &work);
            }
            let mut child = course.backtrack(arguments).start();
            std::thread::sleep(whole_run * 2 * moment / KILLS);
            child.kill().unwrap();
            child.wait().unwrap();

            // This also shows that the lock has been released.
            course.run("reset n-queens", 0);
            assert_eq!(course.run("solution n-queens", 0), RIGHT);
        }
    }
    for moment in 0..KILLS {
        let copy = course.read(&format!(".backtrack/copies/n-queens/{}.rs", moment + 1));
        assert_eq!(copy, format!("// attempt {moment}"));
    }
}

#[test]
fn progress_that_cannot_be_read_is_named_and_left_alone() {
    let course = Room::course();
    course.run("hint", 0);
    for (text, cause) in [(r#"{"version": 2}"#, "format 2"), ("<<<<<<<", "line 1")] {
        course.write(PROGRESS, text);
        course.run("hint", 2).has("progress.json").has(cause);
        assert_eq!(course.read(PROGRESS), text);
    }
}
