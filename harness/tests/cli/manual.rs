//! The table of examples in `docs/solve.md` is true.

use std::path::Path;

use crate::support::{backtrack, run};

#[test]
fn each_example_prints_what_it_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let page = std::fs::read_to_string(root.join("docs/solve.md")).unwrap();
    let rows = Vec::from_iter(page.lines().filter(|line| line.starts_with("| `backtrack solve ")));
    assert!(rows.len() >= 17, "the table has a row for each problem");
    for row in rows {
        let [_, command, _, printed, ..] = row.split('`').collect::<Vec<_>>()[..] else {
            panic!("{row} shows no output")
        };
        let words: Vec<&str> = command.split(' ').map(|word| word.trim_matches('\'')).collect();
        let ran = run(backtrack(&words[1..]).current_dir(&root), "");
        assert_eq!((ran.status, ran.stdout.trim_end()), (Some(0), printed), "{row}{}", ran.stderr);
    }
}
