//! What the tracer records, and how text and DOT show it.

use super::{Trace, Traced, Tracer};
use crate::picture::{Item, Mark, Picture};

pub fn list(text: &str) -> Picture {
    Picture::Lists { lists: vec![(String::new(), vec![Item::new(text, Mark::Plain)])] }
}

/// Words of two letters, listed. "ab" leaks, and "bb" and its caller are at fault.
pub fn faulty(tracer: &mut Tracer, word: &str) -> Traced {
    tracer.enter(format!("f({word})"), list(word))?;
    if word.len() < 2 {
        faulty(tracer, &format!("{word}a"))?;
        faulty(tracer, &format!("{word}b"))?;
    } else {
        tracer.listed(word);
    }
    match word {
        "ab" => tracer.leak("`word` was a, and is ab"),
        "bb" | "b" => tracer.fault(format!("<b>{word}</b> is wrong.")),
        _ => {}
    }
    tracer.leave();
    Ok(())
}

#[test]
fn text_shows_leaks_results_and_the_way_to_a_fault_past_the_limit() {
    let trace = Trace::record("", 99, |tracer| faulty(tracer, ""));
    let text = trace.to_text(2);
    assert!(text.contains("f()\n├ f(a)\n…\n└ f(b)\n…\n  └ f(bb)  ◀ first fault\n\n"), "{text}");
    assert!(text.contains("The first fault is in f(bb):\n<b>bb</b> is wrong.\n"), "{text}");
    assert!(text.contains("Results:\n  aa\n  ab\n  ba\n  bb\n"), "{text}");
    let text = trace.to_text(99);
    assert!(text.contains("f(ab)  ⚠ not restored: `word` was a, and is ab\n"), "{text}");
    assert!(!text.contains('…'), "{text}");
}

#[test]
fn dot_joins_a_fault_past_the_limit_to_its_callers() {
    let dot = Trace::record("", 99, |tracer| faulty(tracer, "")).to_dot(2);
    assert!(dot.contains("0 -> 4;") && dot.contains("4 -> 6;") && !dot.contains("-> 5"), "{dot}");
    assert!(dot.contains(r#"6 [label="f(bb)\n◀ first fault", color=red3"#), "{dot}");
}
