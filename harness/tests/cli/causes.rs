//! The line behind a failure, and the notes that follow a verdict.

use backtrack_harness::report::{CauseKind, Failure, TaskReport};

use crate::room::{Room, Text};
use crate::support::{backtrack, run};

const RUST: &str = "use std::collections::HashMap;
pub fn count(items: &[i64], target: i64) -> u64 {
    ways(items, 0, target, &mut HashMap::new())
}
fn ways(items: &[i64], at: usize, gap: i64, memo: &mut HashMap<(usize, i64), u64>) -> u64 {
    if at == items.len() { return u64::from(gap == 0); }
    let key = (at, gap);
    if let Some(&known) = memo.get(&key) { return known; }
    let mut total = ways(items, at + 1, gap, memo);
    total += ways(items, at + 1, gap - items[at], memo);
    memo.insert(key, total);
    total
}";

const PYTHON: &str = "def find_all(items, k):
    found, chosen = [], []
    def pick(start):
        if len(chosen) == k:
            found.append(chosen[:])
            return
        for at in range(start, len(items)):
            chosen.append(items[at])
            pick(at + 1)
            chosen.pop()
    pick(0)
    return found
";

/// A room with one of the two solvers in it, edited, and the arguments that check it.
fn prepared(solver: &str, edits: &[(&str, &str)]) -> (Room, &'static str) {
    let edit = |text: String, &(old, new): &(&str, &str)| text.has(old).replacen(old, new, 1);
    let text = edits.iter().fold(solver.to_owned(), edit);
    match solver {
        RUST => {
            (Room::with(&[("a.rs", &text)]), "check subset-sum --task count --seed 1 --file a.rs")
        }
        _ => (
            Room::with(&[("a.py", &text)]),
            "check combinations --task find_all --seed 1 --file a.py",
        ),
    }
}

fn result(solver: &str, edits: &[(&str, &str)]) -> TaskReport {
    let (room, arguments) = prepared(solver, edits);
    let mut check = backtrack(&Vec::from_iter(arguments.split(' ')));
    run(check.args(["--format", "json"]).current_dir(room.path("")), "").tasks().remove(0)
}

fn failure(solver: &str, edits: &[(&str, &str)]) -> Failure {
    result(solver, edits).failure.unwrap()
}

#[test]
fn each_kind_of_mistake_is_proved_at_its_line() {
    use CauseKind::*;
    for (solver, edit, kind, line, fact) in [
        (RUST, ("total += ways", "ways"), DroppedResult, 10, "What `ways` returns"),
        (RUST, ("key = (at, gap)", "key = (0, gap)"), MemoKey, 7, "`memo` remembers"),
        (RUST, ("gap == 0", "gap == 1"), BaseCase, 6, "goes astray when `ways("),
        (RUST, ("at + 1, gap, memo", "at, gap, memo"), NoProgress, 9, "again inside itself"),
        (PYTHON, ("chosen.pop()", "pass"), MissingUndo, 8, "`chosen`"),
        (PYTHON, ("chosen[:]", "chosen"), AliasedResult, 5, "`chosen` itself"),
        (PYTHON, ("start, len(items))", "start, len(items) - 1)"), OffByOne, 7, "`pick("),
    ] {
        let Failure { cause, diagnosis, .. } = failure(solver, &[edit]);
        let cause = cause.unwrap_or_else(|| panic!("no cause for {edit:?}"));
        assert_eq!((cause.kind, cause.line, cause.proved, diagnosis), (kind, line, true, None));
        cause.fact.has(fact);
    }
}

#[test]
fn a_choice_that_is_looked_up_first_is_not_taken_for_a_memo() {
    let solver = "def bind(text, pattern):
    known = {}
    def go(t, p):
        if p == len(pattern):
            return t == len(text)
        if pattern[p] in known:
            return text.startswith(known[pattern[p]], t) and go(t + len(known[pattern[p]]), p + 1)
        for end in range(t + 1, len(text) + 1):
            known[pattern[p]] = text[t:end]
            if go(end, p + 1):
                return True
        return False
    return [known[letter] for letter in pattern] if go(0, 0) else None";
    let room = Room::with(&[("a.py", solver)]);
    room.run("check string-pattern --task bind --file a.py", 1)
        .has("a.py:9: a choice that is not undone");
}

#[test]
fn of_two_choices_the_one_with_no_undo_is_blamed() {
    let solver = "def count(items, target):
    taken = []
    def ways(at):
        if at == len(items):
            return int(sum(taken) == target)
        taken.append(items[at])
        total = ways(at + 1)
        taken.pop()
        taken.append(0)
        total += ways(at + 1)
        return total
    return ways(0)";
    let room = Room::with(&[("a.py", solver)]);
    room.run("check subset-sum --task count --file a.py", 1)
        .has("a.py:9: a choice that is not undone");
}

#[test]
fn edits_that_move_a_value_do_not_cost_the_others() {
    let solver = "pub fn path(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut order = vec![0; graph.len()];
    for start in 0..graph.len() {
        order[0] = start;
        if extend(graph, &mut order, 1) { return Some(order); }
    }
    None
}
fn extend(graph: &[Vec<usize>], order: &mut [usize], at: usize) -> bool {
    if at == order.len() { return true; }
    for &next in &graph[order[at - 1]] {
        if order[..=at].contains(&next) { continue; }
        order[at] = next;
        if extend(graph, order, at + 1) { return true; }
    }
    false
}";
    let room = Room::with(&[("a.rs", solver)]);
    room.run("check hamiltonian-path --task path --file a.rs", 1).has("a.rs:12: off by one");
}

#[test]
fn two_mistakes_prove_nothing() {
    let edits = [("chosen.pop()", "pass"), ("chosen[:]", "chosen")];
    assert_eq!(failure(PYTHON, &edits).cause, None);
}

#[test]
fn an_edit_that_mends_only_the_small_cases_is_no_proof() {
    let edits = [("chosen[:]", "chosen"), ("    pick(0)", "    pick(len(items) // 9)")];
    assert_eq!(failure(PYTHON, &edits).cause, None);
}

#[test]
fn a_cause_is_found_however_the_file_was_saved() {
    let saved = format!("\u{feff}{}", PYTHON.replace("    ", "\t").replace('\n', " # é\r\n"));
    assert_eq!(failure(&saved, &[("chosen[:]", "chosen")]).cause.unwrap().line, 5);
    let cause = failure(&PYTHON.replace('\n', "\r"), &[("chosen[:]", "chosen")]).cause.unwrap();
    assert_eq!((cause.line, &*cause.code), (5, "found.append(chosen)"));
    let edits = [("use std", "\u{feff}/* é */ use std"), ("total += ways", "/* é */\r\nways")];
    assert_eq!(failure(RUST, &edits).cause.unwrap().line, 11);
}

#[test]
fn the_cause_follows_the_verdict_with_the_warnings_and_no_repair() {
    let (room, check) = prepared(RUST, &[("total += ways", "ways")]);
    let text = room.run(check, 1);
    let places =
        ["✗ count", "but ", "a.rs:10: a result that is dropped", "does not need to be mutable"];
    assert!(places.map(|words| text.has(words).find(words)).is_sorted(), "{text}");
    text.lacks("+=");
    assert_eq!(text.matches("✗ count").count(), 1);
}

#[test]
fn an_underflow_and_a_huge_integer_are_called_what_they_are() {
    let edits = [("let key", "if items[at - 1] == 0 && items[at] == 0 { return 0; }\nlet key")];
    let Failure { cause, diagnosis, .. } = failure(RUST, &edits);
    assert_eq!(cause.map(|cause| (cause.kind, cause.line)), Some((CauseKind::Underflow, 7)));
    diagnosis.unwrap().has("cannot go below zero");

    let room =
        Room::with(&[("factorial.py", "import math\nfactorial = lambda n: math.factorial(n)")]);
    let text = room.run("check --task factorial --file factorial.py", 1);
    text.has("51090942171709440000").lacks("floating");
}

#[test]
fn a_time_out_names_a_call_that_is_solved_again_and_again() {
    let (room, check) = prepared(RUST, &[("memo.insert(key, total);", "")]);
    let text = room.run(&format!("{check} --scale"), 1);
    text.has("time limit").has("`ways(").has(" times in the");
}

#[test]
fn a_pass_is_set_beside_our_own_searches() {
    let (room, check) = prepared(PYTHON, &[]);
    let text = room.run(check, 0).split_whitespace().collect::<Vec<_>>().join(" ");
    text.has("yours 11, a plain search 11, the model answer 10.").lacks("cause");
}

#[test]
#[cfg(target_os = "linux")]
fn a_class_has_its_mistakes_grouped_by_cause() {
    let no_undo = PYTHON.replace("chosen.pop()", "pass");
    let room = Room::with(&[
        ("class/one/combinations.py", &no_undo),
        (
            "class/two/combinations.py",
            &no_undo.replace("chosen", "taken").replace("pass", "taken.clear()"),
        ),
        ("class/three/combinations.py", &PYTHON.replace("chosen[:]", "chosen")),
    ]);
    let report = room.grade("class");
    let mistakes =
        Vec::from_iter(report.common_mistakes().into_iter().map(|one| (one.learners, one.what)));
    let kinds = [(2, CauseKind::MissingUndo), (1, CauseKind::AliasedResult)];
    assert_eq!(mistakes, kinds.map(|(count, kind)| (count, kind.name().into())));
    room.read("results/feedback/one.txt").has("combinations.py:8");
}
