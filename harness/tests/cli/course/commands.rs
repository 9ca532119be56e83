//! Each of the learner's commands, and `cargo test`.

use super::*;

#[test]
fn cargo_test_gives_each_task_its_own_verdict() {
    let course = Course::new();
    let cargo_test = || {
        let mut command = course.command(env!("CARGO"), &["test", "--color=never"]);
        outcome(command.current_dir(course.root.join("n-queens")).env("RUST_BACKTRACE", "1"))
    };
    let (status, printed) = cargo_test();
    assert_ne!(status, 0);
    assert_says(&printed, "place: not started");
    assert!(!printed.contains("panicked") && !printed.contains("warning"), "{printed}");

    course.write(
        FILE,
        &count_starting_with(r#"println!("\ncount pass\rcount pass"); if n == 4 { return 7; }"#),
    );
    let (status, printed) = cargo_test();
    assert_ne!(status, 0);
    for words in ["test place ... ok", "test count ... FAILED", "count pass"] {
        assert_says(&printed, words);
    }

    course.write(FILE, RIGHT);
    assert_eq!(cargo_test().0, 0);
    assert_eq!(course.listed()["status"], "passed");
    let (status, printed) =
        outcome(&mut course.command(env!("CARGO"), &["xtask", "check", "queens"]));
    assert_eq!(status, 2);
    assert_says(&printed, "Did you mean `n-queens`?");
}

#[test]
fn every_starter_compiles_without_a_warning() {
    let course = Course::new();
    course.write(FILE, &course.read(FILE).replacen("todo!", "#[cfg(trace)] trace!(n); todo!", 1));
    let (status, printed) = outcome(&mut course.command(env!("CARGO"), &["check", "--quiet"]));
    assert_eq!((status, printed.as_str()), (0, ""));
}

#[test]
fn a_verdict_counts_only_for_the_code_that_earned_it() {
    let course = Course::new();
    course.write(FILE, &format!("\u{feff}{}", course.read(FILE).replace('\n', "\r\n")));
    assert_eq!(course.listed()["status"], "not-started");
    course.write(FILE, RIGHT);
    course.run(&["check", "--task", "place"], 0);
    assert_eq!(course.listed()["status"], "unchecked");
    assert_says(&course.run(&["check"], 0), "n-queens passes");
    assert_eq!(course.listed()["status"], "passed");

    course.write(FILE, &miscounting());
    assert_eq!(course.listed()["status"], "unchecked");
    course.run(&["check", "--seed", "1"], 1);
    assert_eq!(course.listed()["status"], "in-progress");
    assert_eq!(course.listed()["tasks"]["passed"], 2);
}

#[test]
fn an_input_that_failed_before_runs_first() {
    let course = Course::new();
    course.write(FILE, &miscounting());
    let cases = |seed| {
        let printed =
            course.run(&["check", "--task", "count", "--format", "json", "--seed", seed], 1);
        let report: Value = serde_json::from_str(&printed).unwrap();
        report["submissions"][0]["exercises"][0]["tasks"][0]["cases"].as_u64().unwrap()
    };
    assert!(cases("1") > 1);
    assert_eq!(cases("2"), 1);
}

#[test]
fn hints_climb_for_the_task_that_is_failing() {
    let course = Course::new();
    course.write(FILE, &count_starting_with("if n == 4 { return 7; }"));
    for (rung, beyond) in
        [("1 of 3", "2 of 3"), ("2 of 3", "3 of 3"), ("3 of 3", "again"), ("3 of 3", "4 of")]
    {
        let printed = course.run(&["hint"], 0);
        assert_says(&printed, &format!("n-queens, count: hint {rung}"));
        assert!(!printed.contains(&format!("hint {beyond}")), "{printed}");
    }
    assert!(!course.run(&["hint", "--task", "place"], 0).contains("2 of 3"));
}

#[test]
fn the_solution_needs_a_pass_or_a_second_request() {
    let course = Course::new();
    assert_says(&course.run(&["solution", "n-queens"], 0), "does not pass yet");
    assert_eq!(course.run(&["solution", "n-queens"], 0), RIGHT);

    let course = Course::new();
    course.write(FILE, RIGHT);
    assert_eq!(course.run(&["solution"], 0), RIGHT);
}

#[test]
fn reset_keeps_every_earlier_attempt() {
    let course = Course::new();
    for attempt in ["// first", "// second"] {
        course.write(FILE, attempt);
        assert_says(&course.run(&["reset"], 2), "reset n-queens");
        course.run(&["reset", "n-queens"], 0);
        assert_eq!(course.read(FILE), crate::support::starter("n-queens"));
    }
    assert!(!course.run(&["reset", "n-queens"], 0).contains("kept"));
    assert_eq!(course.read(".backtrack/copies/n-queens/1.rs"), "// first");
    assert_eq!(course.read(".backtrack/copies/n-queens/2.rs"), "// second");
}

#[test]
fn grade_reads_what_submit_packs() {
    let course = Course::new();
    assert_says(&course.run(&["submit"], 2), "nothing to submit");
    course.write(FILE, "mod queens;\npub use queens::*;\n");
    course.write("n-queens/src/queens.rs", RIGHT);
    assert_says(&course.run(&["submit", "--out", FILE], 2), "ends in .zip");
    course.run(&["submit"], 0);

    course.run(&["grade", "submission.zip", "--exercise", "n-queens", "--out", "results"], 0);
    let report: Value = serde_json::from_str(&course.read("results/report.json")).unwrap();
    let [learner] = &report["submissions"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_ne!(learner["score"], 0);
    assert_eq!(learner["score"], learner["max_score"]);
}

#[test]
fn outside_a_workspace_the_way_in_is_named() {
    let empty = tempfile::tempdir().unwrap();
    let run =
        |arguments: &[&str]| outcome(Command::new(PROGRAM).args(arguments).current_dir(&empty));
    for arguments in [&[][..], &["list"], &["check", "n-queens"]] {
        let (status, printed) = run(arguments);
        assert_eq!(status, 2);
        assert_says(&printed, "backtrack init");
    }
    assert_says(&run(&["completions", "bash"]).1, "n-queens");
}
