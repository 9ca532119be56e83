use std::hint::black_box;

use backtrack_string_pattern::Wildcard;

use super::generate_words::english;
use crate::row::Row;
use crate::table::Table;

const LONG: usize = 64 << 10;

pub fn rows(table: &mut Table) {
    let Some(mut words) = english() else { return };
    for pattern in ["*ing", "un*a?le", "*ati*"] {
        table.row(&format!("Wildcards, `{pattern}` on words"), 2.0, |row| {
            race(row, pattern, &words)
        });
    }

    fastrand::Rng::with_seed(1).shuffle(&mut words);
    let prose = [format!("{} needle in a haystack.", &words.join(" ")[..LONG])];
    for pattern in ["*needle*haystack*", "*ne?dle*h?yst?ck*"] {
        table.row(&format!("Wildcards, `{pattern}` on 64 KiB of text"), 2.0, |row| {
            race(row, pattern, &prose);
        });
    }

    let run = "a".repeat(30);
    for (name, pattern) in [
        ("many stars", format!("{}*b*", "*a".repeat(30))),
        ("a near miss everywhere", format!("*{run}b*")),
        ("a near miss with `?`", format!("*{run}?b*")),
    ] {
        table.row(&format!("Wildcards, worst case, {name}"), 2.0, |row| {
            race(row, &pattern, &["a".repeat(LONG)]);
        });
    }
}

/// Counts the texts that match. Each side prepares the pattern beforehand.
fn race(row: &mut Row, pattern: &str, texts: &[String]) {
    fn count(texts: &[String], matches: impl Fn(&str) -> bool) -> usize {
        black_box(texts).iter().filter(|text| matches(text)).count()
    }
    row.per(texts.len());
    let ours = Wildcard::new(pattern).unwrap();
    row.ours(|| count(texts, |text| ours.matches(text)));
    let wildcard = wildcard::Wildcard::new(pattern.as_bytes()).unwrap();
    row.peer("wildcard", || count(texts, |text| wildcard.is_match(text.as_bytes())));
    let expression = format!("(?s)^{}$", pattern.replace('?', ".").replace('*', ".*"));
    let regex = regex::Regex::new(&expression).unwrap();
    row.peer("regex", || count(texts, |text| regex.is_match(text)));
}
