//! Seeded classes in many layouts, in which every learner's last attempt is right.
//!
//! Each solver carries its author's number, so a merge or a wrong attempt shows in what is chosen.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;

const EXERCISES: [&str; 2] = ["factorial", "hanoi"];
const NAMES: [&str; 10] =
    ["ann", "Maze", "bo_li", "Zoë Ash", "o'neil", "kim", "Hanoi", "dee.jay", "lee2", "McMain"];

struct Learner {
    /// In the path of each of their files.
    name: String,
    /// Whether nothing of theirs is damaged or ambiguous.
    is_clear: bool,
}

#[test]
fn right_work_is_chosen_or_held_and_no_two_learners_merge() {
    let (mut stopped, mut held, mut chosen) = (0, 0, 0);

    for seed in 0..500 {
        let (learners, files) = generate(&mut Rng::with_seed(seed));
        let paths = Vec::from_iter(files.iter().map(|(path, _)| path.clone()));
        let context = format!("seed {seed}: {paths:#?}");
        let mut class = match read(files, &[]) {
            Ok(class) => class,
            Err(why) => {
                let is_odd =
                    |one: &Learner| !one.is_clear || ["Maze", "Hanoi"].contains(&&*one.name);
                // `fall/ann.py` and `fall/bob.py` may be two attempts by somebody called Fall.
                let is_unclear = [" in fall ", " in monday "].iter().any(|sign| why.contains(sign));
                let may_stop = learners.iter().any(is_odd) || is_unclear;
                assert!(why.contains("--layout") && may_stop, "{why}, {context}");
                stopped += 1;
                continue;
            }
        };
        class.assign(&EXERCISES.map(String::from)).unwrap();
        let rows = rows(&learners, &class, &context);
        for (number, (learner, row)) in learners.iter().zip(rows).enumerate() {
            for exercise in EXERCISES {
                match row.work.get(exercise) {
                    Some(Work::Found { source, .. }) => {
                        assert!(source.root_text().contains(&signature(number)), "{context}");
                        let needs_helper = source.root_text().contains("util");
                        assert_eq!(source.files.len(), 1 + usize::from(needs_helper), "{context}");
                        chosen += 1;
                    }
                    work => {
                        let has_no_mark = work.is_some() || row.doubt.is_some();
                        assert!(has_no_mark && !learner.is_clear, "{row:#?}, {context}");
                        held += 1;
                    }
                }
            }
        }
    }

    assert!(stopped < 50 && held > 500 && chosen > 2500, "{stopped}, {held}, {chosen}");
}

#[test]
fn right_work_gets_full_marks_or_no_mark() {
    for seed in 1000..1004 {
        let (learners, files) = generate(&mut Rng::with_seed(seed));
        let report = room_with(files).grade("class --exercise factorial --exercise hanoi --seed 1");
        assert_eq!(report.submissions.len(), learners.len());
        for learner in learners {
            let row =
                report.submissions.iter().find(|row| row.name.contains(&learner.name)).unwrap();
            for (_, task) in row.tasks().filter(|(_, task)| task.tier == Tier::Correct) {
                let is_held = task.verdict == Skipped && !learner.is_clear;
                assert!(task.verdict == Pass || is_held, "seed {seed}: {row:#?}");
            }
        }
    }
}

/// The row of each of `learners`, who must have one each.
fn rows<'a>(learners: &[Learner], class: &'a Class, context: &str) -> Vec<&'a Submission> {
    let names = Vec::from_iter(class.submissions().iter().map(|row| &row.name));
    let find =
        |learner: &Learner| class.submissions().iter().find(|row| row.name.contains(&learner.name));
    let rows = Vec::from_iter(learners.iter().filter_map(find));
    let distinct = BTreeSet::from_iter(rows.iter().map(|row| &row.name));
    assert_eq!([distinct.len(), names.len()], [learners.len(); 2], "{names:?}, {context}");
    rows
}

fn signature(number: usize) -> String {
    format!("the last attempt of learner {number}.")
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn generate(rng: &mut Rng) -> (Vec<Learner>, Tree) {
    let (layout, naming) = (rng.usize(..13), rng.usize(..4));
    let wrapper =
        pick(rng, &["", "", "submissions/", "hw3.zip/", "export.tar.gz/week 3/", "fall/"]);
    let mut names = NAMES;
    rng.shuffle(&mut names);
    let (mut learners, mut files) = (Vec::new(), Tree::new());
    for (number, name) in names.into_iter().take(rng.usize(3..7)).enumerate() {
        let name = match naming {
            0 => format!("student{}", number + 1),
            1 => format!("s{}", 1001 + number),
            _ => name.into(),
        };
        let (own, is_clear) = hand_in(rng, number, matches!(layout, 3 | 7 | 9));
        let (id, kind) = (4000 + number, pick(rng, &[".zip", ".tar.gz", ".tar"]));
        let late = pick(rng, &["", "LATE_"]);
        for (turn, (path, bytes)) in own.into_iter().enumerate() {
            let path = match layout {
                0 => format!("{name}/{path}"),
                1 => format!("{name}{kind}/{path}"),
                2 => format!("section{}/{name}/{path}", ["A", "B"][number % 2]),
                3 => format!("{name}_{late}{id}_{}_{path}", 100 * id + turn),
                4 => format!("{name}_{id}_assignsubmission_file/{path}"),
                5 => format!("hw_1_{}_{name}.zip/{path}", 20_260_000 + number),
                6 => format!("recursion-{name}/{path}"),
                7 => format!("{name}_{path}"),
                9 => format!("{name}_{id}_question_{}_{}_{path}", 70 + turn, 100 * id + turn),
                10 => format!("{id}-555 - {name} - Jan 2, 2026 900 AM/{path}"),
                11 => format!("{}/{name}/{path}", ["monday", "tuesday"][number / 2 % 2]),
                12 if path.to_lowercase().contains("hanoi") => format!("hanoi-{name}-main/{path}"),
                12 => format!("factorial-{name}/{path}"),
                _ => format!("{name}_{late}{id}_{}_code{kind}/{path}", 100 * id),
            };
            files.push((format!("{wrapper}{path}"), bytes));
        }
        learners.push(Learner { name, is_clear });
    }
    if rng.usize(..4) == 0 {
        let starter = starter("factorial");
        let folder = pick(rng, &["factorial", "starter"]);
        files.push((format!("{wrapper}{folder}/src/lib.rs"), starter.into()));
    }
    (learners, files)
}

/// One learner's files, and whether they are clear. If they must be `loose`, none is in a folder.
fn hand_in(rng: &mut Rng, number: usize, loose: bool) -> (Tree, bool) {
    let sign = |code: &str, comment: &str| format!("{code}\n{comment} {}\n", signature(number));
    let (factorial, hanoi) = (sign(FACTORIAL, "#"), sign(HANOI, "#"));
    let both = format!("{factorial}\n{hanoi}");
    let folder =
        if loose { "" } else { pick(rng, &["", "", "hw3/", "code.zip/", "work.tgz/src/"]) };
    let rust = pick(rng, &["factorial.rs", "lib.rs", "main.rs"]);
    let own = match rng.usize(..7) {
        0 => tree(&[("hw3.py", &both)]),
        1 => tree(&[(
            "hw3.ipynb",
            &notebook(&[(1, "%load_ext x"), (2, DRAFT), (3, &both), (4, "1 / 0")]),
        )]),
        2 => tree(&[(rust, &sign(FACTORIAL_RS, "//")), ("Hanoi.PY", &hanoi)]),
        3 => {
            tree(&[("factorial.py.txt", &factorial), ("solution.py", &hanoi.replace('\n', "\r\n"))])
        }
        4 => tree(&[
            ("hw3.py", &format!("import util\n{both}")),
            ("util.py", "def twice(x): return 2 * x"),
        ]),
        5 => {
            tree(&[("factorial.py", DRAFT), ("factorial (1).py", &factorial), ("hanoi.py", &hanoi)])
        }
        _ => tree(&[("factorial.py", &factorial), ("hanoi.py", &hanoi), ("notes.txt", "Done")]),
    };
    let is_clear = !loose || !own[1..].iter().any(|(path, _)| path.contains('('));
    let mut own = under(folder, own);
    match rng.usize(..16) {
        0 => own.extend(tree(&[(
            pick(rng, &["factorial2.py", "old.py", "factorial_final.py"]),
            DRAFT,
        )])),
        1 | 2 => {
            let name = pick(rng, &["final.zip", "final.tar.gz"]);
            let mut bytes = archive(name, own);
            let at = rng.usize(..bytes.len());
            if rng.bool() {
                bytes.truncate(at)
            } else {
                bytes[at] ^= 0x40
            }
            own = vec![(name.into(), bytes)];
        }
        3 => own = tree(&[(pick(rng, &["hw3.7z", "hw3.pdf", "hw3.docx"]), "\0")]),
        4 => own = tree(&[("factorial.py", DRAFT), ("final.rar", "Rar!")]),
        5 => {
            let (first, second) = FACTORIAL.split_at(FACTORIAL.find("def digits").unwrap());
            let name = pick(rng, &["digits.py", "digits.pdf", "part2.py"]);
            own = tree(&[("factorial.py", first), (name, second), ("hanoi.py", &hanoi)]);
        }
        _ => return (own, is_clear),
    }
    (own, false)
}
