//! An exercise's statement, filled in from its manifest.

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::text::wrap;

use crate::language::{Language, Writing};
use crate::suite;

/// Lines stay readable in a narrow terminal.
const WIDTH: usize = 80;
/// Worked examples longer than this are left to the grader.
const MAX_EXAMPLE: usize = 200;
const WITHIN_LIMITS: &str =
    "Your code must be right on every input within these. Only a scale bonus goes\nbeyond them.";

/// The statement in Markdown: the problem, its bounds, and each task with examples in `language`.
pub fn statement(exercise: &Exercise, language: Language) -> String {
    let mut text = format!("# {}\n\n{}", exercise.title(), exercise.introduction);
    text += &limits(exercise);
    let (code, fence) = (language.writing(), format!("{language:?}").to_lowercase());
    for task in exercise.tasks() {
        let paragraph = |text: &str| wrap(&exercise.with_bounds(text), WIDTH).join("\n");
        text += &format!("\n## {}\n\n{}\n", task.name(), paragraph(&task.spec.rule));
        let header = code.header(&task.spec.signature);
        text += &format!("\n```{fence}\n{header}\n{}```\n", examples(task, code));
        if let Some(scale) = &task.spec.scale {
            text += &format!("\n{}\n", paragraph(&format!("**Scale bonus.** {}", scale.idea)));
        }
    }
    exercise.with_bounds(&text)
}

/// Every limit once. One that not all tasks share names those that have it.
fn limits(exercise: &Exercise) -> String {
    let (mut text, mut listed) = (String::new(), Vec::new());
    for limit in exercise.tasks().iter().flat_map(|task| task.oracle.limits()) {
        let tasks = exercise.tasks().iter().filter(|task| task.oracle.limits().contains(&limit));
        let names: Vec<String> = tasks.map(|task| format!("`{}`", task.name())).collect();
        let mut line = match names.len() < exercise.tasks().len() {
            true => format!("In {}, {limit}.", names.join(" and ")),
            false => format!("{limit}."),
        };
        line[..1].make_ascii_uppercase();
        if !listed.contains(&limit) {
            listed.push(limit);
            text += &format!("- {}\n", wrap(&line, WIDTH - 2).join("\n  "));
        }
    }
    match text.is_empty() {
        true => text,
        false => format!("\n## Limits\n\n{WITHIN_LIMITS}\n\n{text}"),
    }
}

/// The first short worked examples, each as a call and one right answer.
fn examples(task: &TaskEntry, code: &dyn Writing) -> String {
    let (signature, comment) = (&task.spec.signature, code.line_comment());
    let shown = suite::examples(task).unwrap_or_default().into_iter().map(|example| {
        let (call, answer) = (code.call(signature, &example.case.input()), example.expected());
        let caption = task.oracle.answers().caption(&answer);
        format!("\n{call}\n{comment} {caption}: {}\n", code.value(&signature.answer, &answer))
    });
    shown.filter(|text| text.len() <= MAX_EXAMPLE).take(2).collect()
}
