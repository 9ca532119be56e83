//! What 0.1.0 stored still opens. It wrote the results and shards in `version-1`, from the class
//! and the settings there.

use backtrack_harness::report::{Report, VERSION};

use super::replay::paste;
use super::reruns::outputs;
use super::room::{HANOI, Room, learner, printed};

fn old_room() -> Room {
    let (room, fixture) = (Room::new(), "/tests/cli/class/version-1/.");
    let fixture = env!("CARGO_MANIFEST_DIR").to_owned() + fixture;
    printed(room.command("cp", "-r").args([&fixture, "."]), 0);
    room
}

#[test]
fn its_shards_merge_with_all_their_evidence_and_true_totals() {
    let room = old_room();
    assert!(room.run("merge shard-1 shard-2 --out merged", 0).contains("1 mark needs attention"));
    let merged = room.report("merged");
    assert_eq!((merged.version, &*merged.seed), (VERSION, "5"));
    assert_eq!(
        marks(&merged),
        [(None, None), (Some(7), Some(0)), (Some(2), Some(3)), (Some(0), Some(0))]
    );
    assert!(merged.submissions.iter().all(|one| (one.max_score, one.max_bonus) == (7, 3)));

    let (old, mut new) = (room.json("shard-2/report.json"), room.json("merged/report.json"));
    for task in new["submissions"][3]["exercises"][0]["tasks"].as_array_mut().unwrap() {
        assert!(task["failure"].as_object_mut().unwrap().remove("signature").is_some());
    }
    for key in ["name", "exercises", "files"] {
        assert_eq!(old["submissions"][1][key], new["submissions"][3][key]);
    }
    assert_eq!(old["run"]["settings"], new["run"]["settings"]);

    let letter = room.read("merged/feedback/wrong.txt");
    assert!(letter.contains("case_seconds=2.5"), "{letter}");
    room.write("hanoi.py", room.read("class/wrong/hanoi.py"));
    assert!(paste(&room, &letter, "own file", 1).contains("moves: wrong answer"));
}

#[test]
fn a_rerun_keeps_its_files_and_its_seed_for_unchanged_work_only() {
    let room = old_room();
    let (before, seed) = (outputs(&room.path("results")), room.report("results").seed);
    room.write("class/wrong/hanoi.py", format!("{HANOI}# second try"));
    room.run("grade class", 0);
    assert_eq!(outputs(&room.path("results/earlier/1")), before);

    let report = room.report("results");
    let kept =
        ["python", "rust", "wrong"].map(|name| learner(&report, name).seeds["hanoi"] == seed);
    assert_eq!(kept, [true, true, false]);
    assert_eq!(
        marks(&report),
        [(None, None), (Some(7), Some(3)), (Some(2), Some(3)), (Some(7), Some(3))]
    );
}

fn marks(report: &Report) -> Vec<(Option<u32>, Option<u32>)> {
    report.submissions.iter().map(|learner| (learner.score, learner.bonus)).collect()
}
