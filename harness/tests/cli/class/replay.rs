//! The commands in feedback, pasted into a shell.

use super::*;

/// Right, but one case computes for 0.6 s.
const SLOW: &str = "
import time
honest = moves
def moves(disks, source, destination, waited=[]):
    while not waited and time.process_time() < 0.6: pass
    waited.append(1)
    return honest(disks, source, destination)
";

#[test]
fn a_time_limit_replays_from_a_canvas_zip_and_from_the_learners_own_file() {
    let (room, slow) =
        (Room::new(), format!("{}{SLOW}", HANOI.replace("moves(disks - 1", "honest(disks - 1")));
    room.write("strict.toml", "scale = false\n[limits]\ncase_seconds = 0.2\npython_factor = 1");
    let export = [("o'neil_11_900_hanoi.py", &*slow), ("other_12_901_hanoi.py", HANOI)];
    room.write("week 3's.zip", zip(&export.map(|(name, text)| (name, text.as_bytes()))));
    room.backtrack("grade --config strict.toml").arg("week 3's.zip").run(0);
    let feedback = room.feedback("o-neil");
    feedback.has("moves: time limit");

    room.command("rm", "-r results strict.toml").run(0);
    room.paste(&feedback, "replay", 1).has("moves: time limit");

    let home = Room::with(&[("hanoi.py", &slow)]);
    home.paste(&feedback, "own file", 1).has("moves: time limit");
    home.run("check hanoi --file hanoi.py --task moves", 0);
}

#[test]
fn each_mark_replays_on_its_own_seed_and_only_on_the_source_that_earned_it() {
    let room = Room::with(&[WITH_SCALE, ("class/a/hanoi.py", &hanoi_without_bonus())]);
    room.run("grade class", 0);
    room.write("class/b/hanoi.py", hanoi_without_bonus() + "# late");
    room.run("grade class", 0);

    let input =
        |text: &str| text.lines().find(|line| line.contains("  input ")).unwrap().to_owned();
    let both = ["a", "b"].map(|name| room.feedback(name));
    assert_ne!(input(&both[0]), input(&both[1]));
    for feedback in &both {
        assert_eq!(input(&room.paste(feedback, "replay", 1)), input(feedback));
    }
    room.write("class/a/hanoi.py", HANOI);
    room.paste(&both[0], "replay", 2).has("no longer holds");
}

#[test]
fn a_replay_is_confined_as_its_class_was() {
    let room = Room::with(&[("canary", "")]);
    let canary = room.path("canary");
    let nosy = format!("def moves(*_): return open({canary:?}).read()");
    room.write("class/a/hanoi.py", nosy);
    for (flag, verdict) in [("", "moves: crash"), ("--unconfined", "moves: wrong answer")] {
        room.run(&format!("grade class {flag}"), 0);
        room.paste(room.feedback("a").has(verdict), "replay", 1).has(verdict);
    }
}

#[test]
fn one_learners_crate_replays_and_traces_where_it_was_graded() {
    let room = Room::with(&[("hanoi/src/lib.rs", "mod wrong; pub use wrong::*;")]);
    let wrong = "pub fn moves(_: u32, _: u8, _: u8) -> Vec<(u8, u8)> { vec![] }";
    room.write("hanoi/src/wrong.rs", wrong);
    room.run("grade . --learner=-a", 0);
    let feedback = room.feedback("a");
    for label in ["replay", "own file"] {
        room.paste(&feedback, label, 1).has("moves: wrong answer");
    }
    room.paste(&feedback, "trace", 0).has("disk");
}

#[test]
fn work_that_only_its_contents_or_a_layout_identify_replays() {
    let room = Room::new();
    let notebook = json!({ "cells": [{ "cell_type": "code", "source": NO_MOVES }] }).to_string();
    let vague = "def count(n, blocked): return 7";
    for (file, text, exercise, verdict) in [
        ("hw3.ipynb", &*notebook, "hanoi", "moves: wrong answer"),
        ("hw3.py", NO_MOVES, "hanoi", "moves: wrong answer"),
        ("hw3.py", vague, "n-queens", "count: wrong answer"),
    ] {
        let (class, home) = (format!("{exercise}-{file}-class"), Room::with(&[(file, text)]));
        room.write(&format!("{class}/late/a/{file}"), text);
        room.grade(&format!("{class} --layout {{section}}/{{learner}} --exercise {exercise}"));
        let feedback = room.feedback("a");
        let failure = &feedback[feedback.find(verdict).expect(&feedback)..];
        room.paste(failure, "replay", 1).has(verdict);
        home.paste(failure, "own file", 1).has(verdict);
    }
}

#[test]
fn wrong_limits_are_named() {
    let room = Room::new();
    for limit in ["case_second=1", "case_seconds=0", "memory_mb"] {
        let said = room.run(&format!("replay hanoi --file a.py --seed 1 --limit {limit}"), 2);
        said.has("--limit").has(&limit[..9]);
    }
}
