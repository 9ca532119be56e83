//! Each of the learner's commands, and `cargo test`.

use super::*;

#[test]
fn cargo_test_gives_each_task_its_own_verdict() {
    let course = Room::course();
    let printed = course.cargo_test("n-queens", 101);
    printed.has("place: not started").lacks("panicked").lacks("warning");

    let forges = r#"println!("\ncount pass\rcount pass"); if n == 4 { return 7; }"#;
    course.write(FILE, count_starting_with(forges));
    let printed = course.cargo_test("n-queens", 101);
    printed.has("test place ... ok").has("test count ... FAILED").has("count pass");

    course.write(FILE, RIGHT);
    course.cargo_test("n-queens", 0);
    assert_eq!(course.listed("n-queens")["status"], "passed");
    course.command(env!("CARGO"), "xtask check queens").run(2).has("Did you mean `n-queens`?");
}

#[test]
fn every_starter_compiles_without_a_warning() {
    let course = Room::course();
    assert_eq!(course.command(env!("CARGO"), "check --quiet").run(0), "");
}

#[test]
fn a_verdict_counts_only_for_the_code_that_earned_it() {
    let course = Room::course();
    course.write(FILE, format!("\u{feff}{}", course.read(FILE).replace('\n', "\r\n")));
    assert_eq!(course.listed("n-queens")["status"], "not-started");
    course.write(FILE, RIGHT);
    course.run("check --task place", 0);
    assert_eq!(course.listed("n-queens")["status"], "unchecked");
    course.run("check", 0).has("n-queens passes");
    assert_eq!(course.listed("n-queens")["status"], "passed");

    course.write(FILE, miscounting());
    assert_eq!(course.listed("n-queens")["status"], "unchecked");
    course.run("check --seed 1", 1);
    assert_eq!(course.listed("n-queens")["status"], "in-progress");
    assert_eq!(course.listed("n-queens")["tasks"]["passed"], 2);
}

#[test]
fn an_input_that_failed_before_runs_first() {
    let course = Room::course();
    course.write(FILE, miscounting());
    assert!(course.cases_until_failure("--task count --seed 1") > 1);
    assert_eq!(course.cases_until_failure("--task count --seed 2"), 1);
}

#[test]
fn hints_climb_for_the_task_that_is_failing() {
    let course = Room::course();
    course.write(FILE, count_starting_with("if n == 4 { return 7; }"));
    for (rung, beyond) in
        [("1 of 3", "2 of 3"), ("2 of 3", "3 of 3"), ("3 of 3", "again"), ("3 of 3", "4 of")]
    {
        let printed = course.run("hint", 0);
        printed.has(&format!("n-queens, count: hint {rung}"));
        printed.lacks(&format!("hint {beyond}"));
    }
    course.run("hint --task place", 0).lacks("2 of 3");
}

#[test]
fn the_solution_needs_a_pass_or_a_second_request() {
    let course = Room::course();
    course.run("solution n-queens", 0).has("does not pass yet");
    assert_eq!(course.run("solution n-queens", 0), RIGHT);

    let course = Room::course();
    course.write(FILE, RIGHT);
    assert_eq!(course.run("solution", 0), RIGHT);
}

#[test]
fn reset_keeps_every_earlier_attempt() {
    let course = Room::course();
    for attempt in ["// first", "// second"] {
        course.write(FILE, attempt);
        course.run("reset", 2).has("reset n-queens");
        course.run("reset n-queens", 0);
        assert_eq!(course.read(FILE), crate::support::starter("n-queens"));
    }
    course.run("reset n-queens", 0).lacks("kept");
    assert_eq!(course.read(".backtrack/copies/n-queens/1.rs"), "// first");
    assert_eq!(course.read(".backtrack/copies/n-queens/2.rs"), "// second");
}

#[test]
fn grade_reads_what_submit_packs() {
    let course = Room::course();
    course.run("submit", 2).has("nothing to submit");
    course.write(FILE, "mod queens;\npub use queens::*;\n");
    course.write("n-queens/src/queens.rs", RIGHT);
    course.run(&format!("submit --out {FILE}"), 2).has("ends in .zip");
    course.run("submit", 0);

    let report = course.grade("submission.zip --exercise n-queens");
    let [learner] = &report.submissions[..] else { panic!("{report:?}") };
    assert!(learner.max_score > 0 && learner.score == Some(learner.max_score));
}

#[test]
fn outside_a_workspace_the_way_in_is_named() {
    let empty = Room::new();
    for arguments in ["", "list", "check n-queens"] {
        empty.run(arguments, 2).has("backtrack init");
    }
    empty.run("completions bash", 0).has("n-queens");
}
