//! What is in a total, in every output: no bonus, no stray exercise, and no undecided mark.

use super::*;

#[test]
fn any_language_earns_the_bonus_and_missing_it_is_no_failure() {
    let room = Room::with(&[WITH_SCALE, ("class/earns/hanoi.py", HANOI)]);
    room.write("class/misses/hanoi.py", hanoi_without_bonus());
    let log = in_actions(&room, "grade class");
    log.has("4/4    1/1  earns\n").has("4/4    0/1  misses\n");
    log.lacks("::error").lacks("mistakes").has("No marks need attention.");

    let report = room.json("results/report.json");
    assert_eq!(totals(&report["submissions"][0]), json!([4, 4, 1, 1]));
    assert_eq!(totals(&report["submissions"][1]), json!([4, 4, 0, 1]));
    assert_eq!(
        room.read("results/grades.csv"),
        "Student,ID,Section,hanoi,Total,Maximum,Bonus,Notes\nearns,,,4,4,4,1,\nmisses,,,4,4,4,0,\n"
    );
    room.read("results/summary.md").has("| ` misses ` | 4/4 | 0/1 |  |");
    room.feedback("misses").has("4/4, and a bonus of 0/1").lacks("✗");
    room.read("results/junit.xml").has("<skipped").lacks("<failure").lacks("<error");
    for (name, words) in [("earns", "Bonus earned"), ("misses", "Bonus not earned")] {
        let results = room.json(&format!("results/gradescope/{name}/results.json"));
        let tests = results["tests"].as_array().unwrap();
        assert!(tests.len() == 2 && tests.iter().all(|test| test["status"] == "passed"));
        assert!(results["score"] == 4 && results["output"].as_str().unwrap().contains(words));
    }

    let checked = room.run("check hanoi --file class/misses/hanoi.py --scale --format json", 1);
    let checked: Value = serde_json::from_str(&checked).unwrap();
    assert_eq!(checked["version"], 2);
    assert_eq!(totals(&checked["submissions"][0]), json!([4, 4, 0, 1]));
}

#[test]
fn a_stray_file_or_an_untouched_starter_is_in_no_total() {
    let room = Room::new();
    for name in ["a", "b", "c"] {
        room.write(&format!("class/{name}/factorial.py"), FACTORIAL);
        for other in exercise::all().iter().filter(|one| one.name != "factorial" && name != "b") {
            room.write(&format!("class/{name}/{}/src/lib.rs", other.name), starter(other.name));
        }
    }
    room.write("class/b/hanoi.py", HANOI.replace("return []", "return [(0, 0)]"));
    let log = in_actions(&room, "grade class --seed 1");
    log.has("Graded 2 solvers").lacks("::error");
    log.has("- b, hanoi: 2/4").has("--exercise");
    assert_eq!(
        room.read("results/grades.csv"),
        "Student,ID,Section,factorial,Total,Maximum,Bonus,hanoi (not counted),Notes\n\
         a,,,4,4,4,0,,\nb,,,4,4,4,0,2,\nc,,,4,4,4,0,,\n"
    );
    room.feedback("b").has("hanoi: 2/4, not counted");
    room.feedback("a").lacks("hanoi");
    room.read("results/junit.xml").lacks("<failure");
    let results = room.json("results/gradescope/b/results.json");
    assert!(results["score"] == 4 && results["tests"].as_array().unwrap().len() == 2);

    // By itself the second shard would count hanoi.
    for shard in 1..=2 {
        room.run(&format!("grade class --seed 1 --shard {shard}/2 --out {shard}"), 0);
    }
    room.run("merge 1 2 --out merged", 0);
    assert_eq!(room.report("merged"), room.report("results"));

    room.run("grade class --exercise hanoi --exercise factorial", 0);
    assert_eq!(totals(&room.json("results/report.json")["submissions"][1]), json!([6, 8, 0, 0]));
}

#[test]
fn an_exercise_counts_when_most_learners_started_it() {
    // Each word is a learner, who started f(actorial) or h(anoi), or has hanoi's untouched starter.
    for (class, counted, uncounted) in [
        ("fh", "factorial hanoi", ""),
        ("fH", "factorial", ""),
        ("fh f", "factorial", "hanoi"),
        ("fh fh f", "factorial hanoi", ""),
        ("fh fh f -", "factorial", "hanoi"),
        ("fh f - - -", "factorial", "hanoi"),
        ("H H", "hanoi", ""),
        ("f h", "", "factorial hanoi"),
    ] {
        let room = Room::new();
        for (number, work) in class.split(' ').enumerate() {
            for letter in work.chars() {
                let (file, text) = match letter {
                    'f' => ("factorial.py", "def factorial(n): return n".into()),
                    'h' => ("hanoi.py", "def moves(disks, source, destination): return 7".into()),
                    'H' => ("hanoi/src/lib.rs", starter("hanoi")),
                    _ => ("README.md", String::new()),
                };
                room.write(&format!("class/learner{number}/{file}"), text);
            }
        }
        let printed = room.run("grade class", 0);
        assert_eq!(printed.contains("There are no totals"), counted.is_empty(), "{printed}");
        let Report { submissions, run, .. } = room.report("results");
        assert_eq!(run.unwrap().uncounted.join(" "), uncounted, "{class}");
        for learner in submissions {
            let names = Vec::from_iter(learner.exercises.iter().map(|one| &*one.name));
            assert_eq!(names.join(" "), counted, "{class}");
            assert_eq!(learner.score, (!counted.is_empty()).then_some(0), "{class}");
        }
    }
}

#[test]
fn an_undecided_mark_is_no_number_and_does_not_pass_unseen() {
    let room = Room::new();
    room.write("backtrack.toml", "exercises = ['hanoi', 'factorial']\nseed = 1");
    room.write("class/right/hanoi.py", HANOI);
    room.write("class/torn/factorial.py", FACTORIAL);
    room.write("class/torn/hanoi/src/lib.rs", starter("hanoi"));
    room.write("class/torn/hanoi.zip", &zip(&[("hanoi.py", HANOI.as_bytes())])[..60]);
    let log = in_actions(&room, "grade class");
    log.has("?/8    ?/1  torn").has("1 mark needs attention.");
    log.has("::error title=Needs attention::torn, hanoi: ");

    let torn = &room.json("results/report.json")["submissions"][1];
    assert_eq!(totals(torn), json!([null, 8, null, 1]));
    let scores = learner(&room.report("results"), "torn").clone();
    let scores = Vec::from_iter(scores.tasks().map(|(_, task)| task.score));
    assert_eq!(scores, [Some(2), Some(2), None, None, None]);
    room.read("results/grades.csv").has("\ntorn,,,4,,,8,,");
    room.read("results/summary.md").has("1 mark needs attention.");
    room.feedback("torn").has("not a zero");
    room.read("results/junit.xml").has(r#"failures="0" errors="2""#);
    assert_eq!(room.json("results/gradescope/torn/results.json").get("score"), None);

    room.run("grade class --shard 1/2 --out 1", 0);
    room.run("grade class --shard 2/2 --out 2", 0);
    room.run("merge 1 2 --out merged", 0).has("1 mark needs attention.");
}

#[test]
fn the_report_names_the_tools_that_the_class_needed() {
    let room = Room::with(&[("class/a/factorial.py", FACTORIAL), ("class/b/factorial.rs", "fn")]);
    let version = |tool| room.command(tool, "--version").run(0).trim().to_owned();
    assert_eq!(
        room.grade("class").run.unwrap().tools,
        [BACKTRACK, "rustc", "python3"].map(version)
    );
}

#[test]
#[ignore = "needs chromium"]
fn the_page_shows_no_undecided_mark_or_missed_bonus_as_lost_points() {
    let room = Room::with(&[WITH_SCALE, ("class/right/hanoi.py", &hanoi_without_bonus())]);
    room.write("class/right/factorial.py", FACTORIAL);
    room.write("class/torn/hanoi.zip", "PK");
    room.write("class/half/hanoi.py", HANOI.replace("def move_at", "def other"));
    room.run("grade class", 0);

    // Opens each dialog, and leaves in the page only what was seen.
    let visit = "<script>
        const all = (selector) => [...document.querySelectorAll(selector)];
        const seen = [all('#attention h2'), ...all('#matrix tr').map((row) => [...row.children])]
            .map((cells) => cells.map((cell) => cell.textContent).join('|'));
        for (const button of all('#matrix button')) {
            button.click();
            seen.push(...all('dialog h3').map((title) => `${title.textContent}|${title.className}`));
        }
        document.body.textContent = ['', ...seen, ''].join('\\n');
    </script></body>";
    room.write("visit.html", room.read("results/report.html").replace("</body>", visit));
    let arguments = "--headless --no-sandbox --user-data-dir=profile --dump-dom visit.html";
    let page = room.command("chromium", arguments).run(0);
    for line in [
        "1 mark needs attention.",
        "|Total|Bonus|hanoi|factorial (not counted)",
        "half|2/4|0/1|2/4|",
        "right|4/4|0/1|4/4|4/4",
        "torn|?/4|?/1|?/4|",
        "moves: no mark yet|undecided",
        "move_at (scale): no mark yet|undecided",
        "move_at (scale): crash, bonus 0/1|absent",
    ] {
        assert!(page.lines().any(|seen| seen == line), "{line} is not in {page}");
    }
}

fn in_actions(room: &Room, arguments: &str) -> String {
    room.backtrack(arguments).env("GITHUB_ACTIONS", "true").run(0)
}

fn totals(learner: &Value) -> Value {
    ["score", "max_score", "bonus", "max_bonus"].map(|key| learner[key].clone()).into()
}
