//! Traces of the model and of learners' code.

use backtrack_harness::own_trace::{self, Untraced};
use backtrack_harness::picture::Picture;
use backtrack_harness::report::Verdict;
use backtrack_harness::trace::{DEFAULT_LIMIT, MAX_DEPTH, Trace};
use backtrack_harness::{Grader, Language, Limits, Plan, Solver, Source, exercise};

const TEXTBOOK: &str = "
pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    ways(n, blocked, &mut Vec::new())
}
fn ways(n: usize, blocked: &[(usize, usize)], queens: &mut Vec<usize>) -> u64 {
    let row = queens.len();
    let mut total = u64::from(row == n);
    for col in 0..n {
        let attacks = |(r, &c): (usize, &usize)| c == col || row - r == c.abs_diff(col);
        if !blocked.contains(&(row, col)) && !queens.iter().enumerate().any(attacks) {
            println!(\">printing is not a call\");
            queens.push(col);
            total += ways(n, blocked, queens);
            queens.pop();
        }
    }
    total
}";

const IN_PYTHON: &str = "
def count(n, blocked):
    def is_safe(row, col):
        return (row, col) not in blocked and all(abs(queens[r] - col) not in (0, row - r) for r in range(row))
    def ways(row):
        total = int(row == n)
        for col in range(n if row < n else 0):
            if is_safe(row, col):
                queens[row] = col
                total += ways(row + 1)
        return total
    queens = [0] * n
    return ways(0)
";

/// The trace of counting queens with `source`, or with the model.
fn queens(source: Option<&str>, n: usize, limit: usize) -> Result<Trace, Untraced> {
    let exercise = exercise::find("n-queens").unwrap();
    let task = exercise.task("count").unwrap();
    let case = task.case(&format!(r#"{{"n":{n},"blocked":[]}}"#)).unwrap();
    let language =
        |text: &str| if text.contains("def ") { Language::Python } else { Language::Rust };
    match source.map(|text| Source::single(language(text), text)) {
        Some(source) => own_trace::record(exercise, task, &case, &source, limit),
        None => Ok(exercise.trace(task, &case, limit)),
    }
}

fn edited(from: &str, to: &str) -> Trace {
    assert!(TEXTBOOK.contains(from));
    queens(Some(&TEXTBOOK.replace(from, to)), 4, DEFAULT_LIMIT).unwrap()
}

#[test]
fn text_shows_the_shape_of_the_tree_and_totals_beyond_what_it_shows() {
    let text = queens(None, 4, DEFAULT_LIMIT).unwrap().to_text(6);
    let tree = "
start
├ queen on (0, 0)
│ ├ queen on (1, 2)  ✗ dead end: a row has no open square
│ └ queen on (1, 3)
│   └ queen on (2, 1)  ✗ dead end: a row has no open square
├ queen on (0, 1)
…
";
    assert!(text.contains(tree), "{text}");
    assert!(text.ends_with("\n17 calls, 5 deep, 2 solutions, 4 dead ends.\n"), "{text}");
}

#[test]
fn a_trace_is_cut_off_only_if_it_does_not_fit() {
    assert_eq!(queens(None, 4, 17).unwrap().cut_off, None);
    for (n, limit) in [(4, 16), (64, 10)] {
        let trace = queens(None, n, limit).unwrap();
        assert!(trace.nodes.len() == limit && trace.cut_off.is_some());
    }
}

#[test]
fn dot_joins_each_call_to_its_caller_and_keeps_labels_as_text() {
    let blank = || Picture::Lists { lists: Vec::new() };
    let trace = Trace::record("", 9, |tracer| {
        tracer.enter(r#""]; x [\N &lt;"#, blank())?;
        tracer.act("first", blank())?;
        tracer.cut("second", "why", blank())
    });
    let dot = trace.to_dot(9);
    assert!(dot.contains(r#"0 [label="\"]; x [\\N &amp;lt;"];"#), "{dot}");
    assert!(dot.contains("0 -> 1;") && dot.contains("0 -> 2;") && !dot.contains("1 -> 2"), "{dot}");
}

#[test]
fn a_learners_calls_are_drawn_on_the_board_beside_the_models() {
    for source in [TEXTBOOK, IN_PYTHON] {
        let trace = queens(Some(source), 6, DEFAULT_LIMIT).unwrap();
        // The task's own call, and 1 + 6 + 20 + 36 + 46 + 40 + 4 safe ways to fill the first rows.
        let totals = trace.totals();
        assert_eq!((totals.calls, totals.depth, totals.solutions), (154, 8, 4));
        assert_eq!(trace.model, Some(queens(None, 6, DEFAULT_LIMIT).unwrap().totals()));
        assert!(trace.remarks.contains(&"Your answer: 4".into()) && trace.fault.is_none());
        let board = trace.picture(&trace.nodes[3]).to_string();
        assert!(board.contains("\n0 (Q) .  .  .  .  .\n1  .  . (Q) .  .  .\n"), "{board}");
        assert!(trace.to_text(200).contains("→ 1"));
    }
}

#[test]
fn queens_that_start_as_zeros_are_not_on_the_board_yet() {
    let trace = queens(Some(IN_PYTHON), 4, DEFAULT_LIMIT).unwrap();
    let count = |node: usize| trace.picture(&trace.nodes[node]).to_string().matches('Q').count();
    assert_eq!([count(1), count(2), count(3)], [0, 1, 2]);
}

#[test]
fn a_missing_undo_is_marked_and_is_the_first_fault() {
    let trace = edited("queens.pop();", "");
    let (faulty, words) = trace.fault.as_ref().unwrap();
    assert!(words.contains(":12  `ways` returned with `queens` changed"), "{words}");
    assert!(trace.nodes[*faulty].leaks[0].starts_with("`queens` was ["));
}

#[test]
fn a_run_that_does_not_end_well_keeps_its_calls_and_says_why() {
    let endless = edited("queens.push(col);", "");
    assert_eq!(endless.totals().depth, MAX_DEPTH);
    assert!(endless.fault.unwrap().1.contains("called again inside itself"));
    assert!(endless.cut_off.unwrap().contains("calls deep"));

    for (mistake, words) in [("panic!(\"oops\")", "oops"), ("loop {}", "more than 1s")] {
        let trace = edited("let mut total", &format!("if row == 2 {{ {mistake} }} let mut total"));
        assert!(trace.nodes.len() == 4 && trace.nodes.iter().all(|node| node.exit.is_none()));
        assert!(trace.cut_off.unwrap().contains(words));
    }
}

#[test]
fn a_wrong_answer_is_called_wrong() {
    assert!(edited("row == n", "row == n - 1").remarks[1].starts_with("It is wrong"));
}

#[test]
fn a_trace_line_of_the_first_release_is_ignored() {
    let with_line = TEXTBOOK.replace("let row =", "#[cfg(trace)] trace!(queens); let row =");
    assert_eq!(queens(Some(&with_line), 4, 99).unwrap().totals().solutions, 2);

    let solver = Solver::Source(Source::single(Language::Rust, with_line));
    let plan = Plan { task: Some("count".into()), ..Plan::default() };
    let grader = Grader::new(1, Limits::default());
    let report = grader.grade(exercise::find("n-queens").unwrap(), &solver, &plan).unwrap();
    assert_eq!(report.tasks[0].verdict, Verdict::Pass);
}

#[test]
fn code_that_does_not_compile_is_refused_in_its_own_words() {
    let refusal = queens(Some(&TEXTBOOK.replace("queens.pop()", "nonsense")), 4, 9).unwrap_err();
    assert!(refusal.to_string().contains("nonsense") && !refusal.to_string().contains("backtrack"));
}

#[test]
fn an_undo_shows_the_marks_that_the_search_keeps() {
    let exercise = exercise::find("dfs").unwrap();
    let task = exercise.task("find_cycle").unwrap();
    let case = task.case(r#"{"graph":[[1],[]],"directed":true}"#).unwrap();
    let trace = exercise.trace(task, &case, 9);
    let after = trace.exit_picture(&trace.nodes[2]).to_string();
    assert!(after.contains("~1~"), "{after}");
}
