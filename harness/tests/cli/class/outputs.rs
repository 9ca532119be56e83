//! The files that courses read.

use super::*;

const HOSTILE: [&str; 6] = [
    "=1+1",
    "<script>document.title='run'",
    "::error::x",
    "a\n::error::x",
    "##[error]x",
    "\x1b[31m`|\"",
];

#[test]
fn names_and_printing_stay_text_in_every_output() {
    let room = Room::new();
    let everything =
        HOSTILE.join("\n") + "</script><script>document.title='run'</script>\u{ffff}\0]]>";
    let literal = serde_json::to_string(&everything).unwrap();
    let solver = format!(
        "def place(n, blocked):\n print({literal})\n return {literal}\ncount = find_all = place"
    );
    for name in HOSTILE {
        room.write(&format!("class/{name}/n_queens.py"), &solver);
        room.write(&format!("class/{name}/{name}"), "");
    }
    let mut grade = room.backtrack("grade class");
    grade.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", room.path("step.md"));
    let log = grade.run(0);

    let (commands, plain): (Vec<_>, Vec<_>) =
        log.lines().partition(|line| line.trim().starts_with("::"));
    assert_eq!(commands.len(), 10 + HOSTILE.len());
    let is_ours =
        |line: &&str| line.starts_with("::error file=") || line.starts_with("::warning title=");
    assert!(commands.iter().all(is_ours));
    plain.concat().lacks("##[");
    let feedback = room.feedback("1-1");
    assert!(!feedback.has("<script>").lines().any(|line| line.trim().starts_with("::")));
    let (sheet, summary) = (room.read("results/grades.csv"), room.read("step.md"));
    for text in [&log, &feedback, &sheet, &summary] {
        assert!(!text.contains(['\x1b', '\0']), "{text}");
    }

    let rows: Vec<_> =
        csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), HOSTILE.len());
    assert!(rows.iter().any(|row| &row[0] == "'=1+1"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with('=')));
    let outside_code: String =
        summary.lines().flat_map(|line| line.split('`').step_by(2)).collect();
    assert!(!outside_code.contains(['<', '=', '[']), "{summary}");

    let script = "import xml.etree.ElementTree as xml\n\
                  root = xml.parse('results/junit.xml').getroot()\n\
                  assert {tag.tag for tag in root.iter()} == {'testsuites', 'testsuite', 'testcase', 'failure'}\n\
                  assert all('<script>' in one.text == one.get('message') for one in root.iter('failure'))";
    room.command("python3", "-c").arg(script).run(0);
    let page = room.read("results/report.html");
    assert_eq!([page.matches("<script").count(), page.matches("</script").count()], [2, 2]);
    assert_eq!(learner(&room.report("results"), HOSTILE[5]).score, Some(0));
}

#[test]
fn the_gradescope_zip_works_in_a_folder_laid_out_like_theirs() {
    let room = Room::with(&[("submissions.zip", "the only copy")]);
    room.run("gradescope --out submissions.zip", 2).has("is not an autograder");
    assert_eq!(room.read("submissions.zip"), "the only copy");
    room.write("autograder.zip", zip(&[("run_autograder", b"an older one")]));
    room.run("gradescope", 2).has("give --exercise");
    room.run("gradescope --exercise n-queens", 0);
    let mut zip =
        zip::ZipArchive::new(fs::File::open(room.path("autograder.zip")).unwrap()).unwrap();
    zip.extract(room.path("autograder/source")).unwrap();
    room.command("cp", "autograder/source/run_autograder autograder").run(0);
    let results = |status| -> Value {
        // Only the zip's own `backtrack` may be at hand.
        let mut autograder = room.command(room.path("autograder/run_autograder"), "");
        autograder.env("PATH", std::env::var_os("PATH").unwrap()).run(status);
        room.json("autograder/results/results.json")
    };

    room.write("autograder/submission/backtrack.toml", "points.n-queens.count = 1000");
    room.write("autograder/submission/queens.txt", "No time");
    let misnamed = results(0);
    assert!(misnamed["score"] == 0 && misnamed["output"].as_str().unwrap().contains("queens.txt"));

    room.write("autograder/submission/n_queens.rs", RIGHT);
    let right = results(0);
    let tests = right["tests"].as_array().unwrap();
    assert!(tests.len() == 3 && tests.iter().all(|test| test["status"] == "passed"));
    let most: u64 = tests.iter().map(|test| test["max_score"].as_u64().unwrap()).sum();
    assert!(right["score"] == most && most < 1000);

    room.write("autograder/source/backtrack.toml", "broken");
    assert_eq!(results(2).get("score"), None, "our failure is no zero");
}
