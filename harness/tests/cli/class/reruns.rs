//! A second run into the same folder destroys no marks, and marks no new work on a seed it showed.

use super::*;

fn two_learners() -> Room {
    Room::with(&[("class/a/hanoi.py", HANOI), ("class/b/hanoi.py", NO_MOVES)])
}

#[test]
fn results_that_would_be_replaced_are_moved_aside_whole() {
    let room = two_learners();
    room.write("second/a/n_queens.py", WRONG);
    room.run("grade class --seed 1 --out shard", 0);
    room.run("grade class", 0).lacks("moved");
    room.run("grade class", 0).lacks("moved");

    let mut moves = 0;
    let mut assert_moves = |arguments: &str| {
        let before = room.outputs("results");
        moves += 1;
        let (log, place) = (room.run(arguments, 0), format!("results/earlier/{moves}"));
        log.has(&format!("moved to {place}\n"));
        assert_eq!(room.outputs(&place), before, "{arguments}");
    };
    assert_moves("grade second");
    assert_moves("grade class");
    assert_moves("grade class/b --learner b");
    assert!(!room.path("results/feedback/a.txt").exists());
    assert_moves("merge shard --out results");
    room.write("results/grades.csv", "changed by hand");
    assert_moves("merge results --out results");
    room.write("results/report.json", r#"{"version": 99}"#);
    room.run("merge results --out other", 2).has("version 99");
    assert_moves("grade class");
}

#[test]
fn a_move_that_was_cut_short_is_finished() {
    let room = two_learners();
    room.run("grade class", 0);
    let before = room.outputs("results");
    room.write("results/.staged/feedback/nobody.txt", "");
    fs::create_dir_all(room.path("results/earlier/1")).unwrap();
    room.command("mv", "results/feedback results/grades.csv results/earlier/1").run(0);

    room.run("grade class", 0);
    assert_eq!(room.outputs("results/earlier/1"), before);
    assert_eq!(room.outputs("results"), before);
}

#[test]
fn results_never_take_the_place_of_submissions() {
    let room = two_learners();
    fs::rename(room.path("class"), room.path("gradescope")).unwrap();
    for out in [".", "gradescope"] {
        room.run(&format!("grade gradescope --out {out}"), 2).has("of its own");
    }
    assert_eq!(room.read("gradescope/a/hanoi.py"), HANOI);
}

#[test]
fn new_work_gets_a_seed_that_was_never_shown_unless_one_is_given() {
    let room = two_learners();
    let seeds = |arguments: &str| {
        let report = room.grade(&format!("class {arguments}"));
        let seeds = names(&report).into_iter().map(|name| &learner(&report, name).seeds["hanoi"]);
        Vec::from_iter([&report.seed].into_iter().chain(seeds).cloned())
    };
    assert_eq!(seeds("--seed 7"), ["7"; 3]);
    assert_eq!(seeds(""), ["7"; 3]);

    room.write("class/b/hanoi.py", format!("{HANOI}# second try"));
    let second = seeds("");
    assert!(second[0] != "7" && second[1..] == ["7", &second[0]], "{second:?}");
    room.feedback("a").has("with seed 7\n");
    room.feedback("b").has(&format!("with seed {}\n", second[0]));
    room.write("backtrack.toml", "scale = false\nlimits.case_seconds = 2");
    assert_eq!(seeds(""), second, "other limits make no work new");

    room.write("class/c/hanoi.py", format!("{HANOI}# late"));
    let third = seeds("");
    assert!(third[1..3] == second[1..] && !second.contains(&third[3]), "{third:?}");
    assert_eq!(seeds("--seed 7"), ["7"; 4]);

    room.write("results/.resume/seeds.json", "damaged");
    room.run("grade class", 2).has("Give --seed");
    assert_eq!(seeds("--seed 8"), ["8"; 4]);
}

#[test]
fn a_run_that_stopped_before_its_outputs_resumes_on_its_own_seed() {
    let room = two_learners();
    room.write("results/.staged", "a file, where the outputs need a folder");
    room.run("grade class", 2).has("Graded 2 solvers.");
    fs::remove_file(room.path("results/.staged")).unwrap();
    room.run("grade class", 0).has("Graded 0 solvers, and kept 2");
}

#[test]
fn results_that_a_learner_hands_in_choose_no_seed_and_no_mark() {
    let room = two_learners();
    let grade =
        |folder: &str| room.run(&format!("grade {folder} --learner b --out {folder}/out"), 0);
    grade("class/b");
    grade("class/b").has("Graded 0 solvers");
    room.command("cp", "-a class/b handed-in").run(0);
    grade("handed-in").has("Graded 1 solver.");
    assert_ne!(room.report("handed-in/out").seed, room.report("class/b/out").seed);
}
