//! A workspace from 0.1.0 opens whole. That program wrote all of `version-1` but the solvers.
//!
//! Hanoi passes. Factorial has failed on 7 and then on 13, and has had two hints and one request
//! for its solution. The queens were reset. The other exercises, and all lessons, are left out.

use super::*;

const FIXTURE: &str = "tests/cli/course/version-1";

#[test]
fn every_command_keeps_all_of_it() {
    let course = Room::copy_of(FIXTURE);
    let (stored, progress) = (files(&course.path("")), course.json(PROGRESS));
    let hanoi = course.listed("hanoi");
    assert_eq!((&hanoi["status"], &hanoi["scale"]["passed"]), (&json!("passed"), &json!(1)));
    assert_eq!(course.listed("factorial")["status"], "in-progress");

    course.run("init", 0);
    course.run("solution factorial", 0).has("pub fn digits");
    course.run("hint factorial", 0).has("factorial, factorial: hint 3 of 3");
    assert_eq!(course.cases_until_failure("factorial --seed 1"), 1);
    course.write(FILE, "// My second try.");
    course.run("reset n-queens", 0).has("2.rs");
    course.run("submit", 0).has("1 passing, 1 failing");
    let graded = course.grade("submission.zip --exercise hanoi").submissions.remove(0);
    assert_eq!(graded.score, Some(graded.max_score));

    assert_eq!(
        lost(&progress, &course.json(PROGRESS)),
        ["/exercises/factorial/tasks/factorial/hints"]
    );
    for (name, bytes) in stored.iter().filter(|(name, _)| !name.ends_with(PROGRESS)) {
        assert_eq!(&fs::read(course.path("").join(name)).unwrap(), bytes, "{name:?}");
    }
    fs::remove_file(course.path(PROGRESS)).unwrap();
    assert!(course.cases_until_failure("factorial --seed 1") > 1, "13 was first by chance");
}

#[test]
fn its_own_tests_still_get_their_verdicts() {
    let course = Room::copy_of(FIXTURE);
    course.run("init", 0);
    course.cargo_test("hanoi", 0).has("test moves ... ok").has("test move_at ... ok");
    course.cargo_test("factorial", 101).has("test factorial ... FAILED").has("factorial(13)");
}
