//! What 0.1.0 stored still opens. It wrote the results and shards in `version-1`, from the class
//! and the settings there.

use backtrack_harness::report::VERSION;

use super::*;

const FIXTURE: &str = "tests/cli/class/version-1";

#[test]
fn its_shards_merge_with_all_their_evidence_and_true_totals() {
    let room = Room::copy_of(FIXTURE);
    room.run("merge shard-1 shard-2 --out merged", 0).has("1 mark needs attention");
    let merged = room.report("merged");
    assert_eq!((merged.version, &*merged.seed), (VERSION, "5"));
    assert_eq!(marks(&merged), json!([[null, null], [7, 0], [2, 3], [0, 0]]));
    assert!(merged.submissions.iter().all(|one| (one.max_score, one.max_bonus) == (7, 3)));

    room.run("merge results --out rewritten", 0);
    for (old, new) in [("shard-1", "merged"), ("shard-2", "merged"), ("results", "rewritten")] {
        assert_eq!(settings(&room, old), settings(&room, new));
        let [old, new] = [old, new].map(|folder| room.json(&format!("{folder}/report.json")));
        for was in old["submissions"].as_array().unwrap() {
            let all = new["submissions"].as_array().unwrap();
            let now = all.iter().find(|now| now["name"] == was["name"]).unwrap();
            // Only the scores are worked out afresh, since 0.1.0 mixed the bonus into them.
            let lost = lost(was, now);
            assert!(lost.iter().all(|key| key.ends_with("score")), "{lost:?}");
        }
    }

    let feedback = room.read("merged/feedback/wrong.txt");
    feedback.has("case_seconds=2.5");
    room.write("hanoi.py", room.read("class/wrong/hanoi.py"));
    room.paste(&feedback, "own file", 1).has("moves: wrong answer");
}

#[test]
fn a_rerun_keeps_its_files_and_its_seed_for_unchanged_work_only() {
    let room = Room::copy_of(FIXTURE);
    let (before, seed) = (room.outputs("results"), room.report("results").seed);
    room.write("class/wrong/hanoi.py", format!("{HANOI}# second try"));
    let report = room.grade("class");
    assert_eq!(room.outputs("results/earlier/1"), before);

    assert_eq!(settings(&room, "results/earlier/1"), settings(&room, "results"));
    let kept =
        ["python", "rust", "wrong"].map(|name| learner(&report, name).seeds["hanoi"] == seed);
    assert_eq!(kept, [true, true, false]);
    assert_eq!(marks(&report), json!([[null, null], [7, 3], [2, 3], [7, 3]]));
}

/// Each learner's score and bonus.
fn marks(report: &Report) -> Value {
    report.submissions.iter().map(|learner| json!([learner.score, learner.bonus])).collect()
}

fn settings(room: &Room, folder: &str) -> Value {
    room.json(&format!("{folder}/report.json")).pointer("/run/settings").unwrap().clone()
}
