//! Settings, resuming, shards and a full disk.

use std::time::Instant;

use super::*;

/// Five different submissions: right, wrong and broken.
fn small_class() -> Room {
    let room = Room::new();
    for number in 0..2 {
        room.write(&format!("class/right-{number}/n_queens.rs"), format!("{RIGHT}// {number}"));
        room.write(&format!("class/wrong-{number}/n_queens.py"), format!("{WRONG}# {number}"));
    }
    room.write("class/broken/n_queens.rs", "fn");
    room
}

#[test]
fn the_sample_class_gets_the_verdicts_that_its_names_promise() {
    let room = Room::new();
    let mut grade = room.backtrack("grade");
    grade.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/class")).run(0);
    let report = room.report("results");
    assert_all(&report, &["right"], Pass);
    assert_all(&report, &["forgets-to-undo"], WrongAnswer);
    assert_all(&report, &["loops-for-ever"], TimeLimit);
}

#[test]
fn killed_runs_and_merged_shards_give_the_unbroken_report() {
    let room = small_class();
    let start = Instant::now();
    room.run("grade class --seed 5 --out unbroken", 0);
    let (whole_run, unbroken) = (start.elapsed(), room.report("unbroken"));

    let mut random = fastrand::Rng::with_seed(1);
    let mut kills = 0;
    while kills < 20 {
        let mut run = room.backtrack("grade class --seed 5").start();
        std::thread::sleep(whole_run.mul_f64(random.f64() * 0.6));
        run.kill().unwrap();
        if run.wait().unwrap().success() {
            assert_eq!(room.report("results"), unbroken);
            fs::remove_dir_all(room.path("results")).unwrap();
        } else {
            kills += 1;
        }
    }
    assert_eq!(room.grade("class --seed 5"), unbroken);

    for shard in 1..=4 {
        room.run(&format!("grade class --seed 5 --shard {shard}/4 --out {shard}"), 0);
    }
    room.run("merge 3 1 4 2 --out merged", 0);
    assert_eq!(room.report("merged"), unbroken);
}

#[test]
fn merge_refuses_missing_repeated_and_mismatched_shards() {
    let room = Room::with(&[("class/broken/n_queens.rs", "fn")]);
    room.run("grade class --shard 1/2", 2).has("--seed");
    room.run("grade class --seed 5 --shard 1/2 --out 1", 0);
    room.run("merge 1 --out merged", 2).has("shard 2/2 is missing");
    room.run("merge 1 1 --out merged", 2).has("shard 1/2 is repeated");

    let mismatch = |arguments: &str, what: &str| {
        room.run(&format!("grade class --shard 2/2 --out 2 {arguments}"), 0);
        room.run("merge 1 2 --out merged", 2).has(what);
    };
    mismatch("--seed 6", "their seed");
    mismatch("--seed 5 --unconfined", "their confinement");
    room.write("class/broken/n_queens.rs", "fn fn");
    mismatch("--seed 5", "their submissions");
    room.write("backtrack.toml", "scale = false\npoints.n-queens.count = 99");
    mismatch("--seed 5", "their settings");
}

#[test]
fn a_rerun_keeps_the_seed_and_grades_only_what_changed() {
    let room = Room::with(&[("class/a/n_queens.py", WRONG), ("class/b/n_queens.py", "")]);
    let grades = |arguments: &str, count: &str| {
        room.run(&format!("grade class {arguments}"), 0).has(&format!("Graded {count}"));
    };
    grades("", "2 solvers");
    let first = room.report("results");
    grades("", "0 solvers");
    assert_eq!(room.report("results"), first);
    room.write("class/b/n_queens.py", "pass");
    grades("", "1 solver");

    room.write("backtrack.toml", "\u{feff}scale = false\r\n[points.N_Queens]\r\ncount = 100\r\n");
    grades("", "0 solvers");
    assert!(learner(&room.report("results"), "a").max_score > 100);
    room.write("backtrack.toml", "scale = false\nlimits.case_seconds = 2");
    grades("", "2 solvers");
    grades("--seed 7", "2 solvers");

    let rebuilt = [fs::read(BACKTRACK).unwrap(), vec![0]].concat();
    room.write("bytes", rebuilt);
    room.command("install", "bytes rebuilt").run(0);
    room.command(room.path("rebuilt"), "grade class").run(0).has("Graded 2");
    assert_eq!(room.report("results").seed, "7");
}

#[test]
fn wrong_settings_are_named() {
    let room = small_class();
    for (settings, named) in [
        ("sede = 1", "sede"),
        ("[limits]\nmemory = 1", "memory"),
        ("limits.case_seconds = nan", "case_seconds"),
        ("exercises = ['n-quens']", "n-queens"),
        ("points.n-queens.cuont = 1", "cuont"),
        ("version = 2", "version"),
        ("scale = ", "line 1"),
    ] {
        room.write("backtrack.toml", settings);
        room.run("grade class", 2).has(named);
    }
}

#[test]
#[ignore = "needs private mounts, from `unshare`"]
fn a_full_disk_is_our_error_and_the_next_run_mends_it() {
    let large = format!("{RIGHT}#[used] static TABLE: [u8; 3 << 20] = [1; 3 << 20];");
    let room =
        Room::with(&[("class/right/n_queens.rs", RIGHT), ("class/large/n_queens.rs", &large)]);
    // A tiny file system, which exists only for the command that is run on it.
    let on_small_disk = |folder: &str, size: &str| {
        let script =
            format!("mount -t tmpfs -o size={size} tmpfs {folder} && exec \"$0\" grade class");
        let mut command = room.command("unshare", "--map-root-user --mount sh -c");
        command.args([&script, BACKTRACK]);
        command
    };
    on_small_disk("tmp", "2m").run(2);
    assert_all(&room.report("results"), &["large"], GraderError);
    room.read("results/grades.csv").has("\nlarge,,,,,");
    on_small_disk("results", "8k").run(2).has("No space left");

    assert_all(&room.grade("class"), &["large", "right"], Pass);
}
