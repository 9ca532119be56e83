//! Who the learners are, and when that cannot be told.

use super::*;

const STOPS: &str = "stops";

/// Files at the spaced `paths`. Each one's name says what it holds.
fn files(paths: &str) -> Tree {
    let starter = starter("factorial");
    let files = paths.split(' ').map(|path| {
        let text = match path {
            _ if path.ends_with("lib.rs") => &starter,
            _ if path.contains("hanoi") => HANOI,
            _ if path.ends_with("maze.py") => "def shortest(grid, start, goal, diagonal): return 1",
            _ if path.ends_with("other.py") => "def fact(n): return 1",
            _ if path.ends_with("driver/factorial.py") => "from helper import *",
            _ if path.ends_with("q1.py") => "def factorial(n): return 1",
            _ if path.ends_with("q2.py") || path.ends_with("digits.py") => {
                "def digits(n): return '1'"
            }
            _ => FACTORIAL,
        };
        (path.replace('~', " ").replace("driver/", ""), text.into())
    });
    files.collect()
}

fn learners(paths: &str, layout: &[&str]) -> String {
    match read(files(paths), layout) {
        Ok(class) => Vec::from_iter(class.submissions().iter().map(|one| &*one.name)).join(", "),
        Err(why) if why.contains("cannot tell the learners apart") && why.contains("--layout") => {
            STOPS.into()
        }
        Err(why) => why,
    }
}

#[track_caller]
fn check(paths: &str, expected: &str) {
    assert_eq!(learners(paths, &[]), expected);
}

/// Checks that grading stops without a layout, and who the learners are with this one.
#[track_caller]
fn stops(paths: &str, layout: &[&str], expected: &str) {
    check(paths, STOPS);
    assert_eq!(learners(paths, layout), expected);
}

#[test]
fn different_learners_get_different_rows() {
    check(
        "factorial/src/lib.rs student1/hw.py student2/hw.py student3/hw.py",
        "student1, student2, student3",
    );
    check("starter.zip/src/lib.rs lib.rs ann/hw.py", "ann");
    check(
        "sectionA/s1001/hw.py sectionA/s1002/hanoi.py sectionB/s2001/hw.py",
        "s1001, s1002, s2001",
    );
    check("sec1.zip/ann.zip/hw.py sec2.zip/ann.zip/hw.py", "ann (sec1.zip), ann (sec2.zip)");
    check("mon/ann/hw.py mon/bob/hw.py tue/cy/hw.py tue/di/hw.py", "ann, bob, cy, di");
    check("fall/x/ann/hw.py fall/x/bob/hw.py", "ann, bob");
    check("ann/hw.py late/bob/hw.py late/cy/hw.py", "ann, bob, cy");
    check("factorial_1001.py factorial_1002.py factorial_1003.pdf", "1001, 1002, 1003");
    check("week3/ann.py week3/bob.py", "ann, bob");
    check("sectionA/ann/hw.py sectionB/bob/lib.rs sectionB/cy/lib.rs", "ann, bob, cy");
    check("ann/hw.py bob/hw.py cy_factorial.py solution.py", "ann, bob, cy");
    check(
        "hw_1_20260001_code.zip/a.py hw_1_20260002_code.zip/a.py",
        "hw_1_20260001_code, hw_1_20260002_code",
    );
    check("hw_1_20260001_ann.py hw_1_20260002_bob.py", "20260001_ann, 20260002_bob");
    check("Maze/factorial.py ann/factorial.py", "Maze, ann");
    check("Maze/maze.py ann/maze.py bob/maze.py", "Maze, ann, bob");
    check("maze_1_2_hw.py late_3_4_hw.py", "late, maze");
    check("submission.zip/hw.py submission~(1).zip/hw.py", "submission, submission (1)");
    check("hw3/hw3.py final/a.py factorial/solution.py main/a.py", "factorial, final, hw3, main");
    check("Ann/hw.py ann/hw.py", "Ann, ann");
    check("ann/hw.py late/di_factorial.py late/ed_hanoi.py", "ann, di, ed");
    check("ann/hw.py late/di.py late/ed.pdf", "ann, di, ed");
    check("ann/hw.py late/di/hw.pdf late/ed/F.java", "ann, di, ed");
    check("ann/hw.py bob/hw.py gus.pdf hal.py syllabus.pdf", "ann, bob, gus, hal");
    check("ann.zip/hw.py bob.zip/hw.py gus.pdf", "ann, bob, gus");
    check("ann/hw.py venv/factorial.py target/src/hw.py", "ann, target, venv");
    check("team~1/hw.py team~2/hanoi.py team~3/hw.py", "team 1, team 2, team 3");
    check("sec1/ann/hw.py sec2/ann/hanoi.py", "ann (sec1), ann (sec2)");
    check("ann_1_2_hw.py ann_3_4_hanoi.py bob_5_6_hw.py", "ann (1), ann (3), bob");
}

#[test]
fn one_learner_gets_one_row() {
    check("factorial/hw.py hanoi/hw.py old/factorial.py", "class");
    check("hw3.py hanoi.py", "class");
    check("ann/sums/hw.py ann/discs/hanoi.py bob/sums/hw.py bob/discs/hanoi.py", "ann, bob");
    check("ann_factorial.py ann_final.zip/hanoi.py bob_factorial.py", "ann, bob");
    check("factorial.py factorial_final.py", "class");
    check("ann/factorial.py ann/factorial2.py", "ann");
    check("ann/v1/hw.py ann/v2/hw.py ann/2026-01-04/hw.py", "ann");
    check("ann/memo.py ann/slow.py bob/hw.py", "ann, bob");
    check("ann/sums/hw.py ann/screenshots/a.png ann/essay.pdf bob/hw.py", "ann, bob");
    check("ann/Factorial/A.java ann/Hanoi/B.java bob/hw.py", "ann, bob");
    check("factorial/ann/a.py factorial/bob/a.py hanoi/ann/a.py hanoi/Bob/a.py", "Bob, ann");
    check("factorial-ann/a.py hanoi-ann-main/a.py factorial-bob/a.py hanoi-bob/a.py", "ann, bob");
    check("ann_factorial.py Ann_hanoi.py bob_factorial.py bob_hanoi.py", "Ann, bob");
    check("ann_q1.py ann_digits.py bob_factorial.py", "ann, bob");
    check(
        "ann12_question_7_51_a.py ann12_question_8_52_hanoi.py bob13_question_7_53_a.py",
        "ann, bob",
    );
    check("1-5~-~Ann~-~Jan~2,~2026~900~AM/a.py 1-5~-~Ann~-~Jan~3,~2026~900~AM/hanoi.py", "Ann");
    check("driver/factorial.py helper.py", "class");
    check("q1.py q2.py", "class");
    check("q1.py digits.py", "class");
    check("factorial-ann/a.py hanoi-ann/a.py factorial-bob/a.py", "ann, factorial-bob");
    check("factorial/ann/a.py factorial/bob/a.py hanoi/ann/a.py", "ann, bob");
    check("ann_factorial.py ann_hanoi.py ann_factorial_v2.py bob_factorial.py", "ann, bob");
    check("ann_7_1_hw.zip/a.py ann_7_2_more.zip/hanoi.py bob_8_3_hw.py", "ann, bob");
}

#[test]
fn where_learners_cannot_be_told_apart_a_layout_names_them() {
    stops("factorial_1.py factorial_2.py", &["factorial_{learner}"], "1, 2");
    stops("factorial.py factorial~(1).py", &["{learner}"], "factorial, factorial (1)");
    stops(
        "factorial_1001.py hanoi_1001.py factorial_1002.py factorial.py",
        &["{exercise}_{learner}.py"],
        "1001, 1002",
    );
    stops("Maze/maze.py ann/maze.py", &["{learner}"], "Maze, ann");
    stops("fall/Hanoi/a.py fall/ann/hanoi.py", &["*/{learner}"], "Hanoi, ann");
    stops("a/w/hw.py a/x/hanoi.py b/y/hw.py b/z/hanoi.py", &["*/{learner}"], "w, x, y, z");
    stops("ann.zip/hw.py ann~(1).zip/hw.py", &["{learner}"], "ann, ann (1)");
    stops("ann.zip/hw.py ann_final.zip/hw.py", &["{learner}_final", "{learner}"], "ann");
    stops(
        "cs_1_20260001_code.zip/a.py cs_1_20260002_code.zip/a.py",
        &["cs_1_{learner}_*"],
        "20260001, 20260002",
    );
    stops(
        "ann/hw.py misc.zip/bob/hw.py misc.zip/cy/hw.py",
        &["misc/{learner}", "{learner}"],
        "ann, bob, cy",
    );
    stops(
        "a/x/hw.py a/y/hw.py b/x/hw.py b/y/hw.py",
        &["{section}/{learner}"],
        "x (a), x (b), y (a), y (b)",
    );
    stops("a/x/hw.py a/y/hw.py b/x/hw.py b/y/hw.py", &["*/{learner}"], "x, y");
    stops("ann/sums/hw.py ann/discs/hanoi.py bob/hw.py", &["{learner}"], "ann, bob");
    stops("ann_1_factorial.py ann_2_hanoi.py bob_factorial.py", &["{learner}_*"], "ann, bob");
    stops("ann1/hw.py ann2/hanoi.py bob/hw.py", &["{learner}"], "ann1, ann2, bob");
    stops("Ann/hw.py ann/hanoi.py", &["{learner}"], "Ann, ann");
    stops(
        "factorial-ann/a.py hanoi-ann-lee/a.py",
        &["{exercise}-{learner}-lee", "*-{learner}"],
        "ann",
    );
}

#[test]
fn the_layout_that_an_error_suggests_can_be_pasted() {
    for (paths, expected) in [
        ("mon/ann/hw.py mon/bob/hw.pdf tue/cy/hw.py tue/di/F.java", "ann, bob, cy, di"),
        ("mon/ann.py mon/bob.pdf tue/cy.py tue/di.pdf", "ann, bob, cy, di"),
        ("mon/ann/hw.py mon/bob/other.py cy/hw.py di/hw.py", "ann, bob, cy, di"),
        ("mon/ann/hw.pdf mon/bob/hw.pdf cy/hw.py di/hw.py", "ann, bob, cy, di"),
        ("mon/ann/hw.py mon/bob/hanoi.py cy/hw.py", "ann, bob, cy"),
        ("mon/ann/a.py mon/bob/a.pdf tue/cy/a.py tue/di/a.py ed/mine.py", "ann, bob, cy, di, ed"),
        ("mon/ann_factorial.py mon/ann_hanoi.py mon/bob_hanoi.pdf cy/hw.py", "ann, bob, cy"),
        ("factorial/ann/a.py factorial/bob/hw.pdf hanoi/ann/a.py", "ann, bob"),
        ("factorial/ann/a.py hanoi/bob/a.py", "ann, bob"),
        ("factorial_1.py hanoi_1.py factorial_2.py hanoi_2.py", "1, 2"),
        ("ann_hw3.py ann_hanoi.py ann_report.pdf ann_lee_hw3.py", "ann, ann_lee"),
    ] {
        let why = read(files(paths), &[]).map(|_| ()).expect_err(paths);
        let (_, advice) = why.split_once("as in --layout ").unwrap();
        let (advice, _) = advice.split_once(". If").unwrap();
        let layout = Vec::from_iter(advice.split(" --layout ").map(|one| one.trim_matches('\'')));
        assert_eq!(learners(paths, &layout), expected, "{why}");
    }
}

#[test]
fn quizzes_and_brightspace_say_whose_a_file_is_and_which_is_later() {
    let brightspace = |date| format!("101-555 - Ann Lee - {date}");
    let quiz = |end| format!("lee_ann101_question_{end}");
    for ([earlier, later], expected) in [
        (["77_9_a.py", "78_10_a-1.py"].map(quiz), "lee_ann"),
        (["Jan 9, 2026 1205 AM/a.py", "Jan 9, 2026 905 AM/a.py"].map(brightspace), "Ann Lee"),
        (["Dec 9, 2025 100 PM - a.py", "Jan 1, 2026 100 AM - a.py"].map(brightspace), "Ann Lee"),
    ] {
        let class = read(tree(&[(&earlier, DRAFT), (&later, FACTORIAL)]), &[]).unwrap();
        let [ann] = class.submissions() else { panic!("{later} was split off") };
        assert_eq!((&*ann.name, ann.id.as_deref()), (expected, Some("101")));
        assert!(matches!(&ann.work["factorial"], Work::Found { file, .. } if *file == later));
    }
    let [first, second] = ["2 janv. 2026 10h00/a.py", "3 janv. 2026 09h00/a.py"].map(brightspace);
    let class = read(tree(&[(&first, DRAFT), (&second, FACTORIAL)]), &[]).unwrap();
    assert_eq!(Vec::from_iter(class.submissions().iter().map(summary)), ["factorial?"]);
}

#[test]
fn a_folder_that_is_not_entered_is_never_passed_over_in_silence() {
    let room = room_with(files("ann/hw.py .bob/hw.py venv/hw/a.py .git/hooks/a.py"));
    let notices = room.grade("class").notices;
    assert_eq!(Vec::from_iter(notices.iter().map(|notice| &notice.file)), [".bob", "venv"]);

    let alone = read(files("hanoi.py .hw/factorial.py"), &[]).unwrap();
    assert_eq!(summary(&alone.submissions()[0]), "hanoi=hanoi.py ?");
}

#[test]
fn a_layout_that_names_nobody_is_refused() {
    learners("ann/hw.py", &["hw_{learner}"]).has("no path");
    for pattern in ["", "*/*", "{learner}/{learner}", "{student}"] {
        pattern.parse::<Pattern>().unwrap_err().has("{learner}");
    }
}

#[test]
fn names_that_are_not_unicode_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let room = Room::new();
    for name in [b"J\xf6rg", b"J\xfcrg"] {
        let folder = room.path("class").join(std::ffi::OsStr::from_bytes(name));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("hw.py"), FACTORIAL).unwrap();
    }
    let class = Class::read(BUILT_IN, &room.path("class"), "".as_ref(), None);
    assert_eq!(class.unwrap().submissions().len(), 2);
}
