//! An instructor's rules about how a task is solved.

use crate::room::{Room, Text};

const REQUIRE: &str = "scale = false\n[marking]\nrecursion = 'require'";
const CHECK: &str = "check factorial --task factorial --file";

const WITHOUT_RECURSION: [(&str, &str); 2] = [
    ("a.py", "import math\ndef factorial(n): return math.factorial(n) if n <= 20 else None"),
    (
        "a.rs",
        "pub fn factorial(n: u32) -> Option<u64> { (1..=n as u64).try_fold(1, u64::checked_mul) }",
    ),
];

#[test]
fn a_solver_that_never_recurses_gets_a_note_or_is_not_allowed() {
    let room = Room::with(&WITHOUT_RECURSION);
    room.write("strict.toml", REQUIRE);
    for (name, _) in WITHOUT_RECURSION {
        room.run(&format!("{CHECK} {name}"), 0).has("passes without recursion");
        let refused = room.run(&format!("{CHECK} {name} --config strict.toml"), 1);
        refused.has("not allowed").has("requires recursion");
    }
}

#[test]
fn recursion_counts_wherever_it_is() {
    let in_python = "\ndef factorial(n): return go(n) if n <= 20 else None";
    let in_rust = "\npub fn factorial(n: u32) -> Option<u64> { (n <= 20).then(|| go(n.into())) }";
    let room = Room::with(&[
        ("backtrack.toml", REQUIRE),
        ("helper.py", "def go(n): return n * go(n - 1) if n else 1"),
        ("helper.rs", "pub fn go(n: u64) -> u64 { if n == 0 { 1 } else { n * go(n - 1) } }"),
    ]);
    for (name, helper) in [
        ("a.py", "from helper import go"),
        ("a.py", "go = lambda n: n * go(n - 1) if n else 1"),
        ("a.py", "import functools\n@functools.lru_cache(None)\ndef go(n): return n * go(n - 1) if n else 1"),
        ("a.py", "def go(n): return n * on(n) if n else 1\ndef on(n): return go(n - 1)"),
        ("a.py", "def up(n): return n * up(n - 1) if n else 1\nTABLE = [up(n) for n in range(21)]\ngo = TABLE.__getitem__"),
        ("a.py", "class Go:\n def __init__(self, n): self.value = n * Go(n - 1).value if n else 1\ngo = lambda n: Go(n).value"),
        ("a.rs", "mod helper; use helper::go;"),
        ("a.rs", "fn all(n: u64) -> Box<dyn Iterator<Item = u64>> { Box::new((1..=n).rev().take(1).flat_map(|n| all(n - 1).chain([n]))) }
            fn go(n: u64) -> u64 { all(n).product() }"),
        ("a.rs", "const fn go(n: u64) -> u64 { if n == 0 { 1 } else { n * go(n - 1) } }"),
        ("a.rs", "trait F: Copy + Into<u64> { fn f(self) -> u64 { let n = self.into(); if n == 0 { 1 } else { n * (n - 1).f() } } }
            impl F for u64 {} fn go(n: u64) -> u64 { n.f() }"),
    ] {
        room.write(name, format!("{helper}{}", if name == "a.py" { in_python } else { in_rust }));
        room.run(&format!("{CHECK} {name}"), 0).lacks("without recursion");
    }
}

#[test]
fn a_stack_counts_where_the_statement_asks_for_one() {
    let by_stack = "def preorder(graph, start):
    order, seen, stack = [], set(), [start]
    while stack:
        v = stack.pop()
        if v not in seen:
            seen.add(v); order.append(v); stack += reversed(graph[v])
    return order";
    let room = Room::with(&[("backtrack.toml", REQUIRE), ("dfs.py", by_stack)]);
    room.run("check --task preorder --file dfs.py", 0).lacks("without recursion");
}

#[test]
fn the_rules_of_a_workspace_apply_in_each_of_its_folders() {
    let course = Room::course();
    course.write("factorial/src/lib.rs", WITHOUT_RECURSION[1].1);
    course.write("backtrack.toml", "[marking]\nforbid = ['try_fold']");
    for arguments in ["check --task factorial", "verdicts"] {
        let output =
            course.backtrack(arguments).current_dir(course.path("factorial")).output().unwrap();
        String::from_utf8(output.stdout).unwrap().has("lib.rs:1 uses `try_fold`");
    }
    course.write("backtrack.toml", "[marking]\nforbid = ['try_fold()']");
    course.run("check factorial", 2).has("is not one");
}

#[test]
#[cfg(target_os = "linux")]
fn a_new_rule_regrades_a_class_and_its_mark_can_be_replayed() {
    let room = Room::with(&[("class/one/factorial.py", WITHOUT_RECURSION[0].1)]);
    assert_ne!(room.grade("class").submissions[0].score, Some(0));
    room.write("backtrack.toml", "[marking]\nforbid = ['math.factorial']");
    assert_eq!(room.grade("class").submissions[0].score, Some(0));
    let feedback = room.read("results/feedback/one.txt");
    let replay = feedback.lines().find_map(|line| line.split_once("backtrack replay ")).unwrap().1;
    room.run(&format!("replay {replay}"), 1).has("uses `math.factorial`");
}
