//! The page, used in a real browser: `cargo test -p backtrack-model --lib -- --ignored chromium`.

use std::fs;
use std::process::Command;

use backtrack_core::{Problem, Status};
use serde_json::{Value, json};

use crate::picture::{Item, Mark, Picture};
use crate::trace::tests::{faulty, list};
use crate::trace::{Scene, Trace, Traced, Tracer, Until};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update \
    --virtual-time-budget=5000 --dump-dom";

/// A script element is the one place from which `--dump-dom` prints text without escaping it.
const REPORTER: &str = "onmessage = ({ data }) => document.documentElement.replaceChildren(\
    Object.assign(document.createElement('script'), { type: 'text/plain', text: 'REPORT' + data }))";

/// Opens the page, performs the actions of `test.js`, and returns what was in view after each.
fn browse(trace: &Trace, actions: &[&str]) -> Value {
    browse_at(trace, "", (1200, 800), actions)
}

/// The page is in a frame, because a window cannot be as narrow as a phone.
fn browse_at(trace: &Trace, hash: &str, (width, height): (u32, u32), actions: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let start = format!("onload = () => setTimeout(use, 50, {})", json!(actions));
    let script = format!("<script>{}{start}</script>", include_str!("test.js"));
    fs::write(folder.path().join("trace.html"), trace.to_html() + &script).unwrap();
    let page = folder.path().join("frame.html");
    let frame = format!("<iframe src='trace.html{hash}' width={width} height={height}></iframe>");
    fs::write(&page, format!("<script>{REPORTER}</script>{frame}")).unwrap();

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

/// One field of each view.
fn each(seen: &Value, field: &str) -> Value {
    seen["views"].as_array().unwrap().iter().map(|view| view[field].clone()).collect()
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
        ("click #forward", "Cut baa: two a's"),
        ("s", "Solution bab"),
        ("ArrowRight", "Undo bab"),
        ("ArrowLeft", "Solution bab"),
        ("d", "Dead end bba: ends in a"),
        ("ArrowUp", "Enter bb"),
        ("f", "Enter bb"),
        ("click .row .twisty", "Enter b"),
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

/// Two digits that differ.
struct Pair(Vec<u8>);

impl Problem for Pair {
    type Choice = u8;
    type Choices = std::ops::Range<u8>;
    type Solution = Vec<u8>;

    fn status(&self) -> Status {
        match self.0[..] {
            [a, b] if a == b => Status::DeadEnd("the same"),
            _ => Status::solved_if(self.0.len() == 2),
        }
    }

    fn choices(&self) -> Self::Choices {
        0..2
    }

    fn choose(&mut self, digit: u8) {
        self.0.push(digit);
    }

    fn undo(&mut self, _: u8) {
        self.0.pop();
    }

    fn solution(&self) -> Vec<u8> {
        self.0.clone()
    }
}

fn pairs(until: Until) -> Trace {
    let scene = Scene::<Pair> {
        label: &|_, digit| digit.to_string(),
        draw: &|pair, _| list(&format!("{:?}", pair.0)),
        stuck: "",
    };
    Trace::record("pairs", 100, |tracer| tracer.search(Pair(Vec::new()), until, scene))
}

#[test]
#[ignore = "needs chromium"]
fn chromium_ends_on_the_answer_and_lists_results_as_they_are_found() {
    let seen = browse(&pairs(Until::First), &["s", "ArrowRight", "End"]);
    assert_eq!(each(&seen, "picture"), json!(["[0, 1]", "[0, 1]", "[0, 1]"]));
    assert_eq!(each(&seen, "story"), json!(["Solution 1", "Keep 0", "Leave start"]));

    let seen = browse(&pairs(Until::Exhausted), &["End", "click #results li", "ArrowLeft"]);
    assert_eq!(each(&seen, "results"), json!([["[0, 1]", "[1, 0]"], ["[0, 1]"], []]));
}

#[test]
#[ignore = "needs chromium"]
fn chromium_opens_at_the_fault_and_tells_of_a_leak_as_its_call_ends() {
    let trace = Trace::record("", 99, |tracer| faulty(tracer, ""));
    let seen = browse(&trace, &["wait", "Home", "b"]);
    assert_eq!(each(&seen, "selected"), json!(["f(bb)", "f()", "f(bb)"]));
    assert_eq!(seen["fault"], "First fault in f(bb)\n<b>bb</b> is wrong.");
    // A step in the address would hide the next fault when the file is written again.
    assert_eq!(seen["views"][0]["hash"], "");

    let seen = browse_at(&trace, "#4", (1200, 800), &["wait", "ArrowRight"]);
    let leak = "⚠ not restored: `word` was a, and is ab";
    assert_eq!(each(&seen, "story"), json!(["Enter f(ab)", format!("Leave f(ab){leak}")]));
    assert_eq!(each(&seen, "verdicts"), json!([["⚠", "◀ first fault"], [leak, "◀ first fault"]]));
}

#[test]
#[ignore = "needs chromium"]
fn chromium_goes_to_what_is_tapped_but_not_to_what_is_swiped() {
    let frame = "#stack li:last-child";
    let actions = ["s", &format!("swipe {frame}"), "swipe .twisty", &format!("click {frame}")];
    assert_eq!(each(&browse(&pairs(Until::First), &actions), "step"), json!([5, 5, 5, 1]));
}

#[test]
#[ignore = "needs chromium"]
fn chromium_fits_every_picture_to_a_phone_and_enlarges_it_on_a_wide_screen() {
    let item = || Item::new("Q", Mark::Plain);
    let trace = Trace::record("", 99, |tracer| {
        tracer.act("board", Picture::grid(8, 8, |_| item()))?;
        tracer.act("maze", Picture::grid(40, 64, |_| item()))?;
        tracer.act("pegs", Picture::Pegs { pegs: vec![vec![2, 1], vec![], vec![]] })?;
        let ring = Vec::from_iter((0..8).map(|v| vec![(v + 1) % 8]));
        tracer.act("graph", Picture::graph(&ring, true, |_| item(), |_, _| Mark::Plain))
    });
    for (screen, least) in [((360, 740), 260.0), ((1920, 1080), 520.0)] {
        let seen = browse_at(&trace, "", screen, &["Home", "ArrowRight", "ArrowRight", "End"]);
        for view in seen["views"].as_array().unwrap() {
            let width = view["width"].as_f64().unwrap();
            assert!(view["fits"] == true && width > least, "{screen:?} {} {width}", view["story"]);
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn chromium_keeps_the_address_and_the_step_together() {
    let actions = ["ArrowRight", "wait", "visit #12", "back", "visit #99", "wait"];
    let seen = browse(&pairs(Until::Exhausted), &actions);
    assert_eq!(each(&seen, "step"), json!([2, 2, 12, 2, 14, 14]));
    assert_eq!(each(&seen, "hash"), json!(["", "#2", "#12", "#2", "#99", "#14"]));
}

#[test]
#[ignore = "needs chromium"]
fn chromium_leaves_a_focused_control_its_own_keys() {
    let actions = ["focus #forward", " ", "ArrowRight", "focus #speed", " ", "End"];
    let seen = browse(&pairs(Until::Exhausted), &actions);
    assert_eq!(each(&seen, "step"), json!([1, 2, 3, 3, 3, 3]));
    assert_eq!(each(&seen, "playing"), json!(vec![false; 6]));
}
