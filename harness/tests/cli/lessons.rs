//! The examples in lessons are the program's own output. `LESSONS=update` writes them afresh.
//!
//! A fenced block is an example if its first line is `$ backtrack solve …`, `$ backtrack trace …`,
//! or `> TASK INPUT`, which stands for the input's picture and the model's answer.

use std::fs;
use std::path::Path;

use backtrack_harness::exercise::{self, Exercise};

use crate::support::{backtrack, problem_file, run};

#[test]
fn lessons_show_what_the_program_prints() {
    let only = std::env::var("EXERCISE").ok().map(|name| exercise::find(&name).unwrap().name);
    for exercise in exercise::all().iter().filter(|e| only.is_none_or(|name| e.name == name)) {
        let path = problem_file(exercise.name, "src/exercise/lesson.md");
        assert!(
            check_examples(&path, Some(exercise)) > 0,
            "{} has no checked example",
            path.display()
        );
    }
}

/// Compares or rewrites the examples in a Markdown file, and returns their number.
pub fn check_examples(path: &Path, exercise: Option<&Exercise>) -> usize {
    let written = fs::read_to_string(path).unwrap();
    let mut examples = 0;
    let refresh = |(index, part): (usize, &str)| {
        let mut lines = part.lines();
        let (language, first) = (lines.next().unwrap_or(""), lines.next().unwrap_or(""));
        let Some(output) = (index % 2 == 1).then(|| output_of(first, exercise)).flatten() else {
            return part.to_owned();
        };
        examples += 1;
        format!("{language}\n{first}\n{output}")
    };
    let fresh = written.split("```").enumerate().map(refresh).collect::<Vec<_>>().join("```");
    if fresh != written {
        let updating = std::env::var("LESSONS").is_ok_and(|mode| mode == "update");
        assert!(
            updating,
            "{} is out of date; run with LESSONS=update. It should be:\n{fresh}",
            path.display()
        );
        fs::write(path, fresh).unwrap();
    }
    examples
}

fn output_of(line: &str, exercise: Option<&Exercise>) -> Option<String> {
    if let Some((task, input)) = line.strip_prefix("> ").and_then(|line| line.split_once(' ')) {
        let task = exercise?.task(task).unwrap();
        let case = task.case(input).unwrap();
        let picture =
            task.picture(&case, None).map_or(String::new(), |picture| picture.to_string());
        return Some(format!(
            "{picture}answer: {}\n",
            task.solved(vec![case]).unwrap()[0].expected
        ));
    }
    let quoted_or_not = line.strip_prefix("$ backtrack ")?.split('\'').enumerate();
    let words = quoted_or_not.flat_map(|(index, part)| {
        if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    let arguments: Vec<&str> = words.collect();
    matches!(arguments[0], "solve" | "trace").then(|| {
        // In the checkout, `trace` would find a learner's own code.
        let ran = run(backtrack(&arguments).current_dir(std::env::temp_dir()), "");
        assert!(matches!(ran.status, Some(0 | 1)), "{line}: {}", ran.stderr);
        ran.stdout
    })
}
