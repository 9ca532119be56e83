//! Real exports, and the mess in them.

use backtrack_harness::report::{Notice, Report, Verdict};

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
    let printed = room.run("grade submissions.zip", 1);

    let report = room.report("results");
    assert_eq!(
        names(&report),
        ["anon", "both", "late", "nested", "retries", "twin (14)", "twin (15)"]
    );
    for name in ["anon", "late", "nested", "retries", "twin (14)"] {
        assert_all(&report, name, Verdict::Pass);
    }
    assert_all(&report, "both", Verdict::Skipped);
    let named = [
        "stray.rs",
        "both_16_905_n_queens.rs",
        "both_16_906_n_queens.py",
        "retries_13_99_n_queens.rs",
        "twin_15_904_homework.rs",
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
    room.run("grade class", 1);

    let report = room.report("results");
    assert_all(&report, "right", Verdict::Pass);
    for (name, problem) in [
        ("escapes", "escapes its folder"),
        ("absolute", "escapes its folder"),
        ("zipped-link", "is a link"),
        ("link", "is a link"),
        ("bomb", "limit of 4 MB"),
        ("deep", "limit of 64 zips"),
        ("nested-bomb", "limit of 128 MB"),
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
    room.write("class/a/homework.rs", RIGHT);
    assert!(room.run("grade class", 2).contains("a/homework.rs matches no exercise"));
    assert!(room.run("grade nowhere", 2).contains("nowhere"));
}

fn notices(report: &Report) -> impl Iterator<Item = &Notice> {
    report.notices.iter().chain(report.submissions.iter().flat_map(|learner| &learner.notices))
}
