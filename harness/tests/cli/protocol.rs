//! Programs that speak the protocol themselves, and `serve`.

use backtrack_harness::report::Verdict::{self, *};

use crate::support::{backtrack, run};

fn verdict_of(command: &str) -> Verdict {
    let arguments = ["check", "n-queens", "--task", "count", "--format", "json", "--cmd", command];
    run(&mut backtrack(&arguments), "").tasks()[0].verdict
}

#[test]
#[cfg(unix)]
fn only_a_right_answer_to_the_waiting_id_counts() {
    let serve = format!("'{}' serve", env!("CARGO_BIN_EXE_backtrack"));
    assert_eq!(
        verdict_of(&format!(r#"echo hello; echo '{{"id":99999,"answer":0}}'; {serve}"#)),
        Pass
    );
    assert_eq!(verdict_of(&format!("{serve} | head -n 100")), Crash);
    assert_eq!(verdict_of("cat"), Crash);
    assert_eq!(verdict_of("true"), Crash);
    for reply in
        [r#"{"id":0,"answer":"ten"}"#, r#"{"id":0,"answer":[1,"#, r#"{"id":0,"stop":"pass"}"#]
    {
        assert_eq!(verdict_of(&format!("echo '{reply}'; cat >/dev/null")), WrongAnswer, "{reply}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("pid");
    assert_eq!(verdict_of(&format!("sleep 60 & echo $! > '{}'", note.display())), Crash);
    let pid = std::fs::read_to_string(note).unwrap();
    // A dead process that nobody has reaped yet has no command line.
    assert_eq!(std::fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default(), b"");
}

#[test]
fn serve_answers_each_line_and_survives_bad_ones() {
    let requests = r#"{"id":7,"exercise":"n-queens","task":"count","input":{"n":6,"blocked":[[0,1]]}}
        not json
        {"id":8,"exercise":"n-queens","task":"count","input":{"n":2,"blocked":[[5,5]]}}

        {"id":9,"exercise":"n-queens","task":"place","input":{"n":3,"blocked":[]}}"#;
    let ran = run(&mut backtrack(&["serve"]), requests);
    let replies: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!(replies[0], r#"{"id":7,"answer":3}"#);
    assert!(replies[1].starts_with(r#"{"id":null,"error":"#));
    assert_eq!(replies[2], r#"{"id":8,"error":"bad input: the square (5, 5) is off the board"}"#);
    assert_eq!(replies[3..], [r#"{"id":9,"answer":null}"#]);
}

#[test]
fn serve_refuses_an_answer_that_is_too_long_and_carries_on() {
    let requests = r#"{"id":1,"exercise":"permutations","task":"find_all","input":{"items":[1,2,3,4,5,6,7,8,9,10,11,12]}}
        {"id":2,"exercise":"permutations","task":"find_all","input":{"items":[5]}}"#;
    let ran = run(&mut backtrack(&["serve"]), requests);
    let replies: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!(
        replies,
        [r#"{"id":1,"error":"the answer would be over 16 MiB"}"#, r#"{"id":2,"answer":[[5]]}"#]
    );
}
