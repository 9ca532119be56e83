//! Real exports, and the mess in them.

mod generated;
mod learners;
mod parts;
mod solvers;
mod tree;

use backtrack_harness::class::{Class, Pattern, Submission, Work};

use self::tree::*;
use super::*;

const RIGHT_BYTES: &[u8] = RIGHT.as_bytes();

#[test]
fn a_canvas_export_is_graded_through_its_mess() {
    let windows = format!("\u{feff}{}", RIGHT.replace('\n', "\r\n"));
    let workspace = zip(&[
        ("my work/N-Queens/src/lib.rs", b"mod dfs; pub use crate::dfs::*;"),
        ("my work/N-Queens/src/Dfs.rs", RIGHT_BYTES),
        ("my work/N-Queens/Cargo.toml", b"not even TOML"),
        ("my work/N-Queens/build.rs", b"not even Rust"),
        ("my work/target/debug/n_queens.rs", b"stale"),
        ("__MACOSX/my work/._n_queens.rs", b"\0"),
    ]);
    let room = Room::new();
    let export = zip(&[
        ("late_LATE_11_900_N-Queens.RS", windows.as_bytes()),
        ("nested_12_901_hand in.zip", &zip(&[("inner.zip", &workspace)])),
        ("retries_13_99_n_queens.rs", b"first try"),
        ("retries_13_902_n_queens-1.rs", RIGHT_BYTES),
        ("twin_14_903_n_queens.rs", RIGHT_BYTES),
        ("twin_15_904_homework.rs", RIGHT_BYTES),
        ("both_16_905_n_queens.rs", RIGHT_BYTES),
        ("both_16_906_n_queens.py", b"pass"),
        ("LATE_anon_17_907_n_queens.rs", RIGHT_BYTES),
        ("stray.rs", b""),
    ]);
    room.write("submissions.zip", export);
    let printed = room.run("grade submissions.zip", 0);

    let report = room.report("results");
    let learners = ["anon", "both", "late", "nested", "retries", "twin (14)", "twin (15)"];
    assert_eq!(names(&report), learners);
    assert_all(&report, &Vec::from_iter(learners.into_iter().filter(|&name| name != "both")), Pass);
    assert_all(&report, &["both"], Skipped);
    let named = [
        "stray.rs",
        "both_16_905_n_queens.rs",
        "both_16_906_n_queens.py",
        "retries_13_99_n_queens.rs",
    ];
    let of_learners = report.submissions.iter().flat_map(|learner| &learner.notices);
    let notices = report.notices.iter().chain(of_learners);
    assert_eq!(Vec::from_iter(notices.map(|notice| &notice.file)), named);
    assert!(named.iter().all(|file| printed.contains(file)));
    room.read("results/grades.csv").has("\nboth,16,,,,");
}

#[test]
fn moodle_exports_and_plain_folders_are_divided_among_their_learners() {
    let room = Room::new();
    let check = |files: &[&str], learners: &[&str]| {
        let files = Vec::from_iter(files.iter().map(|&file| (file, RIGHT_BYTES)));
        room.write("class.zip", zip(&files));
        let report = room.grade("class.zip");
        assert_eq!(names(&report), learners);
        assert_all(&report, learners, Pass);
        assert_eq!(room.path("results/feedback").read_dir().unwrap().count(), learners.len());
    };
    let moodle = [
        "Élève Un_1_assignsubmission_file/n_queens.rs",
        "Learner Two_2_assignsubmission_file_/n queens (1).rs",
        "Learner Three_3_assignsubmission_file_NQueens.rs",
    ];
    check(&moodle, &["Learner Three", "Learner Two", "Élève Un"]);
    check(&["week 3/a/n_queens.rs", "week 3/b/x/y/n-queens/src/lib.rs"], &["a", "b"]);
    check(&["n-queens/1001/n_queens.rs", "n-queens/1002/n_queens.rs"], &["1001", "1002"]);
    check(&["export/a_1_2_n_queens.rs"], &["a"]);
    check(&["a\\n-queens\\src\\lib.rs", "./b/n_queens.rs"], &["a", "b"]);
    check(&["a/attempt 9/n_queens.rs", "a/attempt 10/n_queens.rs"], &["a"]);
    check(&["n-queens/src/lib.rs", "copy/n_queens.rs"], &["class"]);
    check(&["n_queens.rs"], &["class"]);
}

#[test]
fn hostile_zips_and_links_are_refused_by_name() {
    let room = Room::with(&[("class/right/n_queens.rs", RIGHT)]);
    let right = room.path("class/right/n_queens.rs");
    let outside = room.path("escaped/n_queens.rs");
    let link = format!("->{}", right.display());
    let deep = (0..70).fold(zip(&[]), |inner, _| zip(&[("again.zip", &inner)]));
    room.write("class/escapes.zip", zip(&[("../../escaped/n_queens.rs", RIGHT_BYTES)]));
    room.write("class/absolute.zip", zip(&[(outside.to_str().unwrap(), RIGHT_BYTES)]));
    room.write("class/zipped-link.zip", zip(&[("n_queens.rs", link.as_bytes())]));
    room.write("class/bomb.zip", zip(&[("n_queens.rs", &vec![b' '; 5 << 20])]));
    room.write("class/deep.zip", deep);
    room.write("class/tar-bomb.tgz", archive("a.tgz", vec![("a".into(), vec![0; 129 << 20])]));
    room.write("class/nested-bomb.zip", zip(&[("inner.zip", &vec![0; 129 << 20])]));
    let mut crowd = ZipWriter::new(fs::File::create(room.path("class/crowd.zip")).unwrap());
    for number in 0..10_001 {
        crowd.add_directory(number.to_string(), SimpleFileOptions::default()).unwrap();
    }
    crowd.finish().unwrap();
    room.write("class/torn.zip", &zip(&[("n_queens.rs", RIGHT_BYTES)])[..100]);
    room.write("class/link/README.md", "");
    std::os::unix::fs::symlink(right, room.path("class/link/n_queens.rs")).unwrap();
    let report = room.grade("class");
    assert_all(&report, &["right"], Pass);
    for (name, problem) in [
        ("escapes", "escapes its folder"),
        ("absolute", "escapes its folder"),
        ("zipped-link", "is a link"),
        ("link", "is a link"),
        ("bomb", "limit of 4 MB"),
        ("deep", "limit of 64 archives"),
        ("nested-bomb", "limit of 128 MB"),
        ("tar-bomb", "limit of 128 MB"),
        ("crowd", "limit of 10000 files"),
        ("torn", "not a readable zip"),
    ] {
        assert_eq!(learner(&report, name).score, None, "{name}");
        learner(&report, name).notices[0].problem.has(problem);
    }
    assert!(!outside.exists());
}

#[test]
fn a_class_with_nothing_to_grade_is_an_error_that_names_its_files() {
    let room = Room::with(&[("class/a/homework.rs", "fn queens(n: usize) {}")]);
    room.run("grade class", 2).has("a/homework.rs matches no exercise");
    room.run("grade nowhere", 2).has("nowhere");
}

#[test]
fn notebooks_and_renamed_files_earn_their_marks() {
    let cells = [
        (
            1,
            "%matplotlib inline\n!pip install numpy\nimport no_such_module\nfrom re import compile",
        ),
        (2, "%%bash\ndef digits(n): return 0"),
        (3, DRAFT),
        (4, "def unfinished(n):"),
        (5, "n = int(input())\nLIMIT = (2**64\n  % 2**65)\nhelp?"),
        (6, &format!("%%time\n{}", FACTORIAL.replace("2**64", "LIMIT"))),
        (7, "while True:\n    digits(3)"),
        (8, "raise SystemExit"),
        (9, "%%writefile util.py\ndef show(n): return str(product(n))"),
        (10, "import util\nSMALL = []\nfor n in range(3): SMALL.append(factorial(n))"),
        (11, "def digits(n): return str(SMALL[n]) if n < 3 else util.show(n)"),
    ];
    let (helper, tasks) = FACTORIAL.split_at(FACTORIAL.find("def factorial").unwrap());
    let methods = tasks.replace("(n):", "(self, n):");
    let room = room_with(tree(&[
        ("ann_1_1_Untitled.ipynb", &notebook(&cells)),
        ("bob_2_2_hw3-1.rs", "mod util;\npub use util::*;"),
        ("bob_2_3_util-1.rs", FACTORIAL_RS),
        ("cy_3_4_work.tar.gz/hw3/factorial.py.txt", FACTORIAL),
        ("ed_5_6_hw3.ipynb", &notebook(&[(1, &FACTORIAL.replace(':', ""))])),
        ("fy_6_7_hw3.py", &FACTORIAL.replace('\n', "\r")),
        ("gus_7_8_hw3.py", &format!("{helper}class Solution:\n {}", methods.replace('\n', "\n "))),
        ("di_4_5_hw3.ipynb", &notebook(&[(1, FACTORIAL), (2, DRAFT)])),
    ]));
    let report = room.grade("class");
    assert_all(&report, &["ann", "bob", "cy", "fy", "gus"], Pass);
    assert_all(&report, &["di"], WrongAnswer);
    assert_all(&report, &["ed"], Crash);
    room.feedback("ed").has("SyntaxError");
}

#[test]
fn a_layout_is_recorded_and_its_marks_replay() {
    let lone = "def count(a, b): return 7";
    let room = room_with(tree(&[("hw_1.py", lone), ("hw_2.py", &lone.replace('7', "8"))]));
    room.run("grade class --exercise sudoku", 2).has("--layout");
    let report = room.grade("class --exercise sudoku --layout hw_{learner}");
    assert_eq!(names(&report), ["1", "2"]);
    let input = report.run.unwrap().replay.input;
    assert!(input.ends_with(&["--layout".into(), "hw_{learner}".into()]));

    let fingerprint = &room.json("results/report.json")["submissions"][1]["sources"]["sudoku"];
    let replay = format!(
        "replay sudoku --from class --layout hw_{{learner}} --seed 1 --source {}",
        fingerprint.as_str().unwrap()
    );
    room.run(&replay, 1).has("answered   8");
}
