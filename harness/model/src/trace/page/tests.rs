//! The page, used in a real browser: `cargo test -p backtrack-model --lib -- --ignored chromium`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::picture::{Item, Mark, Picture};
use crate::trace::{Trace, Traced, Tracer};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --window-size=1200,800 \
    --virtual-time-budget=5000 --dump-dom";

/// Opens the page, performs the actions of `test.js`, and returns what was in view after each.
fn browse(trace: &Trace, actions: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("trace.html");
    let script = format!("<script>{}use({})</script>", include_str!("test.js"), json!(actions));
    fs::write(&page, trace.to_html() + &script).unwrap();

    let mut chromium = Command::new("chromium");
    chromium.args(FLAGS.split_whitespace());
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    #[cfg(unix)]
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let output = chromium.arg(page).output().expect("chromium is on the PATH");
    let dom = String::from_utf8_lossy(&output.stdout);
    let report = dom.split_once("REPORT").and_then(|(_, rest)| rest.rsplit_once("</script>"));
    let report = report.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    serde_json::from_str(report.0).expect("the page ran to the end")
}

fn list(text: &str) -> Picture {
    Picture::Lists { lists: vec![(String::new(), vec![Item::new(text, Mark::Plain)])] }
}

/// Words of a and b without "aa". Those of `length` letters are solutions if they end in b.
fn words(tracer: &mut Tracer, word: &str, length: usize) -> Traced {
    if word.ends_with("aa") {
        return tracer.cut(word, "two a's", list(word));
    }
    tracer.enter(word, list(word))?;
    if word.len() < length {
        words(tracer, &format!("{word}a"), length)?;
        words(tracer, &format!("{word}b"), length)?;
    } else if word.ends_with('b') {
        tracer.solution();
    } else {
        tracer.dead_end("ends in a");
    }
    tracer.undo();
    Ok(())
}

#[test]
#[ignore = "needs chromium"]
fn chromium_steps_plays_and_folds() {
    let trace = Trace::record("words", 100, |tracer| words(tracer, "b", 3));
    let walk = [
        ("ArrowRight", "Enter ba"),
        ("#forward", "Cut baa: two a's"),
        ("s", "Solution bab"),
        ("ArrowRight", "Undo bab"),
        ("ArrowLeft", "Solution bab"),
        ("d", "Dead end bba: ends in a"),
        ("ArrowUp", "Enter bb"),
        ("f", "Enter bb"),
        (".row .twisty", "Enter b"),
        (" ", "Enter b"),
        ("wait", "Cut baa: two a's"),
        ("End", "Undo b"),
        ("wait", "Undo b"),
    ];
    let seen = browse(&trace, &walk.map(|(action, _)| action));
    let views = &seen["views"];
    for (at, (action, story)) in walk.into_iter().enumerate() {
        assert_eq!(views[at]["story"], story, "after action {at}, {action:?}");
    }
    assert_eq!(views[2]["stack"], json!(["bab", "ba", "b"]));
    assert_eq!([&views[2]["picture"], &views[3]["picture"]], ["bab", "ba"]);
    assert_eq!(views[7]["rows"], json!(["b", "ba", "baa", "bab", "bb"]));
    assert_eq!(views[8]["rows"], json!(["b"]));
}

#[test]
#[ignore = "needs chromium"]
fn chromium_folds_ten_thousand_nodes_and_says_that_they_are_cut_off() {
    let trace = Trace::record("words", 10_000, |tracer| words(tracer, "b", 20));
    let seen = browse(&trace, &["Home", "End"]);
    let last = &seen["views"][1];
    assert_eq!(seen["views"][0]["rows"], json!(["b"]));
    assert_eq!(last["selected"], trace.nodes[9_999].label);
    assert!(last["rows"].as_array().unwrap().len() < 40);
    assert!(last["story"].as_str().unwrap().ends_with("The trace is cut off here."));
    assert!(seen["summary"][0].as_str().unwrap().contains("more than 10000 nodes"));
}

#[test]
#[ignore = "needs chromium"]
fn chromium_shows_markup_as_text_in_every_kind_of_picture() {
    let markup = "</script><!--<b>&amp;";
    let item = Item::new(markup, Mark::Chosen);
    let trace = Trace::record(markup, 100, |tracer| {
        tracer.enter(markup, list(markup))?;
        tracer.act("grid", Picture::grid(1, 1, |_| item.clone()))?;
        tracer
            .act("graph", Picture::graph(&[vec![0]], true, |_| item.clone(), |_, _| Mark::Plain))?;
        tracer.act("pegs", Picture::Pegs { pegs: vec![vec![3, 2], vec![]] })
    });
    let seen = browse(&trace, &["Home", "ArrowRight", "ArrowRight", "ArrowRight"]);
    let pictures: Vec<_> = (0..4).map(|at| seen["views"][at]["picture"].clone()).collect();
    assert_eq!(pictures, [markup, &format!("00{markup}"), markup, "3201"]);
    assert_eq!([&seen["title"], &seen["views"][0]["selected"]], [markup; 2]);
}
