//! Real exports, and the mess in them.

mod generated;
mod learners;
mod parts;
mod solvers;
mod tree;

use backtrack_harness::report::{Notice, Report, Verdict};

use self::tree::{DRAFT, FACTORIAL, FACTORIAL_RS, notebook, room_with, tree};
use super::room::{RIGHT, Room, assert_all, learner, names, zip};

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
    assert_eq!(
        names(&report),
        ["anon", "both", "late", "nested", "retries", "twin (14)", "twin (15)"]
    );
    for name in ["anon", "late", "nested", "retries", "twin (14)", "twin (15)"] {
        assert_all(&report, name, Verdict::Pass);
    }
    assert_all(&report, "both", Verdict::Skipped);
    let named = [
        "stray.rs",
        "both_16_905_n_queens.rs",
        "both_16_906_n_queens.py",
        "retries_13_99_n_queens.rs",
    ];
    assert!(notices(&report).map(|notice| &notice.file).eq(named), "{printed}");
    assert!(named.iter().all(|file| printed.contains(file)));
    assert!(
        room.read("results/grades.csv").contains("\nboth,16,,,,"),
        "an undecided mark is empty"
    );
}

#[test]
fn moodle_exports_and_plain_folders_are_divided_among_their_learners() {
    let layouts: [(&[&str], &[&str]); 8] = [
        (
            &[
                "Élève Un_1_assignsubmission_file/n_queens.rs",
                "Learner Two_2_assignsubmission_file_/n queens (1).rs",
                "Learner Three_3_assignsubmission_file_NQueens.rs",
            ],
            &["Learner Three", "Learner Two", "Élève Un"],
        ),
        (&["week 3/a/n_queens.rs", "week 3/b/x/y/n-queens/src/lib.rs"], &["a", "b"]),
        (&["n-queens/1001/n_queens.rs", "n-queens/1002/n_queens.rs"], &["1001", "1002"]),
        (&["export/a_1_2_n_queens.rs"], &["a"]),
        (&["a\\n-queens\\src\\lib.rs", "./b/n_queens.rs"], &["a", "b"]),
        (&["a/attempt 9/n_queens.rs", "a/attempt 10/n_queens.rs"], &["a"]),
        (&["n-queens/src/lib.rs", "copy/n_queens.rs"], &["class"]),
        (&["n_queens.rs"], &["class"]),
    ];
    let room = Room::new();
    for (files, learners) in layouts {
        room.write(
            "class.zip",
            zip(&files.iter().map(|&file| (file, RIGHT_BYTES)).collect::<Vec<_>>()),
        );
        room.run("grade class.zip", 0);
        let report = room.report("results");
        assert_eq!(names(&report), learners);
        learners.iter().for_each(|name| assert_all(&report, name, Verdict::Pass));
        assert_eq!(room.path("results/feedback").read_dir().unwrap().count(), learners.len());
    }
}

#[test]
fn hostile_zips_and_links_are_refused_by_name() {
    let room = Room::new();
    room.write("class/right/n_queens.rs", RIGHT);
    let right = room.path("class/right/n_queens.rs");
    let outside = room.path("escaped/n_queens.rs");
    let link = format!("->{}", right.display());
    let deep = (0..70).fold(zip(&[]), |inner, _| zip(&[("again.zip", &inner)]));
    room.write("class/escapes.zip", zip(&[("../../escaped/n_queens.rs", RIGHT_BYTES)]));
    room.write("class/absolute.zip", zip(&[(outside.to_str().unwrap(), RIGHT_BYTES)]));
    room.write("class/zipped-link.zip", zip(&[("n_queens.rs", link.as_bytes())]));
    room.write("class/bomb.zip", zip(&[("n_queens.rs", &vec![b' '; 5 << 20])]));
    room.write("class/deep.zip", deep);
    room.write(
        "class/tar-bomb.tgz",
        tree::archive("a.tgz", vec![("a".into(), vec![0; 129 << 20])]),
    );
    room.write("class/nested-bomb.zip", zip(&[("inner.zip", &vec![0; 129 << 20])]));
    let mut crowd =
        zip::ZipWriter::new(std::fs::File::create(room.path("class/crowd.zip")).unwrap());
    for number in 0..10_001 {
        crowd.add_directory(number.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
    }
    crowd.finish().unwrap();
    room.write("class/torn.zip", &zip(&[("n_queens.rs", RIGHT_BYTES)])[..100]);
    room.write("class/link/README.md", "");
    std::os::unix::fs::symlink(right, room.path("class/link/n_queens.rs")).unwrap();
    room.run("grade class", 0);

    let report = room.report("results");
    assert_all(&report, "right", Verdict::Pass);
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
        let learner = learner(&report, name);
        assert!(
            learner.score.is_none() && learner.notices[0].problem.contains(problem),
            "{learner:#?}"
        );
    }
    assert!(!outside.exists());
}

#[test]
fn a_class_with_nothing_to_grade_is_an_error_that_names_its_files() {
    let room = Room::new();
    room.write("class/a/homework.rs", "fn queens(n: usize) {}");
    assert!(room.run("grade class", 2).contains("a/homework.rs matches no exercise"));
    assert!(room.run("grade nowhere", 2).contains("nowhere"));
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
    room.run("grade class", 0);
    let report = room.report("results");
    ["ann", "bob", "cy", "fy", "gus"]
        .iter()
        .for_each(|name| assert_all(&report, name, Verdict::Pass));
    assert_all(&report, "di", Verdict::WrongAnswer);
    assert_all(&report, "ed", Verdict::Crash);
    assert!(room.read("results/feedback/ed.txt").contains("SyntaxError"));
}

#[test]
fn a_layout_is_recorded_and_its_marks_replay() {
    let lone = "def count(a, b): return 7";
    let room = room_with(tree(&[("hw_1.py", lone), ("hw_2.py", &lone.replace('7', "8"))]));
    assert!(room.run("grade class --exercise sudoku", 2).contains("--layout"));
    room.run("grade class --exercise sudoku --layout hw_{learner}", 0);
    let report = room.report("results");
    assert_eq!(names(&report), ["1", "2"]);
    assert!(
        report.run.unwrap().replay.input.ends_with(&["--layout".into(), "hw_{learner}".into()])
    );

    let fingerprint = &room.json("results/report.json")["submissions"][1]["sources"]["sudoku"];
    let replay = format!(
        "replay sudoku --from class --layout hw_{{learner}} --seed 1 --source {}",
        fingerprint.as_str().unwrap()
    );
    assert!(room.run(&replay, 1).contains("answered   8"));
}

fn notices(report: &Report) -> impl Iterator<Item = &Notice> {
    report.notices.iter().chain(report.submissions.iter().flat_map(|learner| &learner.notices))
}
