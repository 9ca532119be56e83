//! The commands in feedback, pasted into a shell.

use std::path::Path;

use serde_json::json;

use super::room::{BACKTRACK, HANOI, Room, hanoi_without_bonus, printed, zip};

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
    printed(room.command(BACKTRACK, "grade --config strict.toml").arg("week 3's.zip"), 0);
    let letter = room.read("results/feedback/o-neil.txt");
    assert!(letter.contains("moves: time limit"), "{letter}");

    printed(&mut room.command("rm", "-r results strict.toml"), 0);
    assert!(paste(&room, &letter, "replay", 1).contains("moves: time limit"));

    let home = Room::new();
    home.write("hanoi.py", slow);
    assert!(paste(&home, &letter, "own file", 1).contains("moves: time limit"));
    home.run("check hanoi --file hanoi.py --task moves", 0);
}

#[test]
fn each_mark_replays_on_its_own_seed_and_only_on_the_source_that_earned_it() {
    let room = Room::new();
    room.write("backtrack.toml", "");
    room.write("class/a/hanoi.py", hanoi_without_bonus());
    room.run("grade class", 0);
    room.write("class/b/hanoi.py", hanoi_without_bonus() + "# late");
    room.run("grade class", 0);

    let input =
        |text: &str| text.lines().find(|line| line.contains("  input ")).unwrap().to_owned();
    let letters = ["a", "b"].map(|name| room.read(&format!("results/feedback/{name}.txt")));
    assert_ne!(input(&letters[0]), input(&letters[1]));
    for letter in &letters {
        assert_eq!(input(&paste(&room, letter, "replay", 1)), input(letter));
    }
    room.write("class/a/hanoi.py", HANOI);
    assert!(paste(&room, &letters[0], "replay", 2).contains("no longer holds"));
}

#[test]
fn a_replay_is_confined_as_its_class_was() {
    let room = Room::new();
    room.write("canary", "");
    let canary = room.path("canary");
    let nosy = format!("def moves(*_): return open({canary:?}).read()");
    room.write("class/a/hanoi.py", nosy);
    for (flag, verdict) in [("", "moves: crash"), ("--unconfined", "moves: wrong answer")] {
        room.run(&format!("grade class {flag}"), 0);
        let letter = room.read("results/feedback/a.txt");
        assert!(letter.contains(verdict), "{letter}");
        assert!(paste(&room, &letter, "replay", 1).contains(verdict));
    }
}

#[test]
fn one_learners_crate_replays_and_traces_where_it_was_graded() {
    let room = Room::new();
    room.write("hanoi/src/lib.rs", "mod wrong; pub use wrong::*;");
    room.write(
        "hanoi/src/wrong.rs",
        "pub fn moves(_: u32, _: u8, _: u8) -> Vec<(u8, u8)> { vec![] }",
    );
    room.run("grade . --learner=-a", 0);
    let letter = room.read("results/feedback/a.txt");
    for label in ["replay", "own file"] {
        assert!(paste(&room, &letter, label, 1).contains("moves: wrong answer"));
    }
    assert!(paste(&room, &letter, "trace", 0).contains("disk"));
}

#[test]
fn work_that_only_its_contents_or_a_layout_identify_replays() {
    let room = Room::new();
    let code = "def moves(disks, source, destination): return []";
    let notebook = json!({ "cells": [{ "cell_type": "code", "source": code }] }).to_string();
    let vague = "def count(n, blocked): return 7";
    for (file, text, exercise, verdict) in [
        ("hw3.ipynb", &*notebook, "hanoi", "moves: wrong answer"),
        ("hw3.py", code, "hanoi", "moves: wrong answer"),
        ("hw3.py", vague, "n-queens", "count: wrong answer"),
    ] {
        let (class, home) = (format!("{exercise}-{file}-class"), Room::new());
        room.write(&format!("{class}/late/a/{file}"), text);
        home.write(file, text);
        room.run(
            &format!("grade {class} --layout {{section}}/{{learner}} --exercise {exercise}"),
            0,
        );
        let letter = room.read("results/feedback/a.txt");
        let failure = &letter[letter.find(verdict).expect(&letter)..];
        assert!(paste(&room, failure, "replay", 1).contains(verdict));
        assert!(paste(&home, failure, "own file", 1).contains(verdict));
    }
}

#[test]
fn wrong_limits_are_named() {
    let room = Room::new();
    for limit in ["case_second=1", "case_seconds=0", "memory_mb"] {
        let said = room.run(&format!("replay hanoi --file a.py --seed 1 --limit {limit}"), 2);
        assert!(said.contains("--limit") && said.contains(&limit[..9]), "{said}");
    }
}

/// What the first command with this `label` in `letter` prints. It must exit with `status`.
#[track_caller]
pub fn paste(room: &Room, letter: &str, label: &str, status: i32) -> String {
    let command = letter.lines().find_map(|line| line.trim().strip_prefix(label)).expect(letter);
    let folder = Path::new(BACKTRACK).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    printed(room.command("sh", "-c").arg(command).env("PATH", path), status)
}
