//! Who the learners are, and when that cannot be told.

use backtrack_harness::class::Pattern;

use super::tree::{FACTORIAL, HANOI, read};

const STOPS: &str = "stops";

/// The learners among the spaced `paths`. Each file's name says what it holds.
fn learners(paths: &str, layout: &[&str]) -> String {
    let starter = backtrack_harness::exercise::find("factorial").unwrap().starter();
    let files = paths.split(' ').map(|path| {
        let text = match path {
            _ if path.ends_with("lib.rs") => &starter,
            _ if path.contains("hanoi") => HANOI,
            _ if path.ends_with("maze.py") => "def shortest(grid, start, goal, diagonal): return 1",
            _ => FACTORIAL,
        };
        (path.replace('~', " "), text.into())
    });
    match read(files.collect(), layout) {
        Ok(class) => Vec::from_iter(class.submissions().iter().map(|one| &*one.name)).join(", "),
        Err(why) if why.contains("cannot tell the learners apart") && why.contains("--layout") => {
            STOPS.into()
        }
        Err(why) => why,
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(paths, expected)| {
        let got = learners(paths, &[]);
        (got != expected).then(|| format!("{paths} gave `{got}`, not `{expected}`\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn different_learners_get_different_rows() {
    check(&[
        (
            "factorial/src/lib.rs student1/hw.py student2/hw.py student3/hw.py",
            "student1, student2, student3",
        ),
        ("starter.zip/src/lib.rs lib.rs ann/hw.py", "ann"),
        (
            "sectionA/s1001/hw.py sectionA/s1002/hanoi.py sectionB/s2001/hw.py",
            "s1001, s1002, s2001",
        ),
        ("sec1.zip/ann.zip/hw.py sec2.zip/ann.zip/hw.py", "ann (sec1.zip), ann (sec2.zip)"),
        ("mon/ann/hw.py mon/bob/hw.py tue/cy/hw.py tue/di/hw.py", "ann, bob, cy, di"),
        ("fall/x/ann/hw.py fall/x/bob/hw.py", "ann, bob"),
        ("ann/hw.py late/bob/hw.py late/cy/hw.py", "ann, bob, cy"),
        ("factorial_1001.py factorial_1002.py factorial_1003.pdf", "1001, 1002, 1003"),
        ("week3/ann.py week3/bob.py", "ann, bob"),
        ("sectionA/ann/hw.py sectionB/bob/lib.rs sectionB/cy/lib.rs", "ann, bob, cy"),
        ("ann/hw.py bob/hw.py cy_factorial.py solution.py", "ann, bob, cy"),
        (
            "hw_1_20260001_code.zip/a.py hw_1_20260002_code.zip/a.py",
            "hw_1_20260001_code, hw_1_20260002_code",
        ),
        ("hw_1_20260001_ann.py hw_1_20260002_bob.py", "20260001_ann, 20260002_bob"),
        ("Maze/factorial.py ann/factorial.py", "Maze, ann"),
        ("Maze/maze.py ann/maze.py bob/maze.py", "Maze, ann, bob"),
        ("maze_1_2_hw.py late_3_4_hw.py", "late, maze"),
        ("submission.zip/hw.py submission~(1).zip/hw.py", "submission, submission (1)"),
        ("hw3/hw3.py final/a.py factorial/solution.py main/a.py", "factorial, final, hw3, main"),
        ("Ann/hw.py ann/hw.py", "Ann, ann"),
    ]);
}

#[test]
fn one_learner_gets_one_row() {
    check(&[
        ("factorial/hw.py hanoi/hw.py old/factorial.py", "class"),
        ("hw3.py hanoi.py", "class"),
        ("ann/sums/hw.py ann/discs/hanoi.py bob/sums/hw.py bob/discs/hanoi.py", "ann, bob"),
        ("ann_factorial.py ann_final.zip/hanoi.py bob_factorial.py", "ann, bob"),
        ("factorial.py factorial_final.py", "class"),
        ("ann/factorial.py ann/factorial2.py", "ann"),
        ("ann/v1/hw.py ann/v2/hw.py ann/2026-01-04/hw.py", "ann"),
        ("ann/memo.py ann/slow.py bob/hw.py", "ann, bob"),
        ("ann/sums/hw.py ann/discs/hanoi.py bob/hw.py", "ann, bob"),
        ("factorial-ann/a.py hanoi-ann/a.py factorial-bob/a.py", "ann, factorial-bob"),
        ("factorial/ann/a.py factorial/bob/a.py hanoi/ann/a.py", "ann, bob"),
        ("ann_factorial.py ann_hanoi.py ann_factorial_v2.py bob_factorial.py", "ann, bob"),
        ("ann_7_1_hw.zip/a.py ann_7_2_more.zip/hanoi.py bob_8_3_hw.py", "ann, bob"),
    ]);
}

#[test]
fn where_learners_cannot_be_told_apart_a_layout_names_them() {
    for (paths, layout, expected) in [
        ("factorial_1.py factorial_2.py", &["factorial_{learner}"][..], "1, 2"),
        ("factorial.py factorial~(1).py", &["{learner}"], "factorial, factorial (1)"),
        (
            "factorial_1001.py hanoi_1001.py factorial_1002.py factorial.py",
            &["{exercise}_{learner}.py"],
            "1001, 1002",
        ),
        ("Maze/maze.py ann/maze.py", &["{learner}"], "Maze, ann"),
        ("fall/Hanoi/a.py fall/ann/hanoi.py", &["*/{learner}"], "Hanoi, ann"),
        ("a/w/hw.py a/x/hanoi.py b/y/hw.py b/z/hanoi.py", &["*/{learner}"], "w, x, y, z"),
        ("ann.zip/hw.py ann~(1).zip/hw.py", &["{learner}"], "ann, ann (1)"),
        ("ann.zip/hw.py ann_final.zip/hw.py", &["{learner}_final", "{learner}"], "ann"),
        (
            "cs_1_20260001_code.zip/a.py cs_1_20260002_code.zip/a.py",
            &["cs_1_{learner}_*"],
            "20260001, 20260002",
        ),
        (
            "ann/hw.py misc.zip/bob/hw.py misc.zip/cy/hw.py",
            &["misc/{learner}", "{learner}"],
            "ann, bob, cy",
        ),
        (
            "a/x/hw.py a/y/hw.py b/x/hw.py b/y/hw.py",
            &["{section}/{learner}"],
            "x (a), x (b), y (a), y (b)",
        ),
        ("a/x/hw.py a/y/hw.py b/x/hw.py b/y/hw.py", &["*/{learner}"], "x, y"),
    ] {
        assert_eq!(learners(paths, &[]), STOPS, "{paths}");
        assert_eq!(learners(paths, layout), expected, "{paths}");
    }
}

#[test]
fn a_layout_that_names_nobody_is_refused() {
    assert!(learners("ann/hw.py", &["hw_{learner}"]).contains("no path"));
    for pattern in ["", "*/*", "{learner}/{learner}", "{student}"] {
        assert!(pattern.parse::<Pattern>().unwrap_err().contains("{learner}"), "{pattern}");
    }
}

#[test]
fn names_that_are_not_unicode_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let room = crate::class::room::Room::new();
    for name in [b"J\xf6rg", b"J\xfcrg"] {
        let folder = room.path("class").join(std::ffi::OsStr::from_bytes(name));
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("hw.py"), FACTORIAL).unwrap();
    }
    let class = backtrack_harness::class::Class::read(&room.path("class"), "".as_ref(), None);
    assert_eq!(class.unwrap().submissions().len(), 2);
}
