//! What the learner is handed: the statement and the starter, both filled in from the manifest.

use super::{Exercise, Signature, TaskEntry};
use crate::solver::Language;
use crate::task::literal;
use crate::text::wrap;

/// Lines stay readable in a narrow terminal.
const WIDTH: usize = 80;
/// Worked examples longer than this are left to the grader.
const MAX_EXAMPLE: usize = 200;
const WITHIN_LIMITS: &str =
    "Your code must be right on every input within these. Only a scale bonus goes\nbeyond them.";

impl Exercise {
    /// The statement in Markdown: the problem, its bounds, and each task with examples.
    pub fn statement(&self) -> String {
        let mut text = format!("# {}\n\n{}", self.title(), self.statement);
        text += &self.limits();
        for task in self.tasks() {
            let paragraph = |text: &str| wrap(&self.with_bounds(text), WIDTH).join("\n");
            text += &format!("\n## {}\n\n{}\n", task.name(), paragraph(&task.spec.rule));
            text +=
                &format!("\n```rust\n{}\n{}```\n", header(&task.spec.signature), examples(task));
            if let Some(scale) = &task.spec.scale {
                text += &format!("\n{}\n", paragraph(&format!("**Scale bonus.** {}", scale.idea)));
            }
        }
        self.with_bounds(&text)
    }

    /// Every limit once. One that not all tasks share names those that have it.
    fn limits(&self) -> String {
        let (mut text, mut listed) = (String::new(), Vec::new());
        for limit in self.tasks().iter().flat_map(TaskEntry::limits) {
            let tasks = self.tasks().iter().filter(|task| task.limits().contains(&limit));
            let names: Vec<String> = tasks.map(|task| format!("`{}`", task.name())).collect();
            let mut line = match names.len() < self.tasks().len() {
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

    /// The `lib.rs` that a learner starts from.
    pub fn starter(&self) -> String {
        let mut text = format!(
            "//! {}. README.md states the problem, and `cargo test` checks your work.\n\
             //!\n\
             //! Keep the signatures as they are, and add any helpers that you like.\n",
            self.title()
        );
        for task in self.tasks() {
            let signature = &task.spec.signature;
            text.push('\n');
            for line in wrap(&self.with_bounds(&task.spec.rule), WIDTH - 4) {
                text += &format!("/// {line}\n");
            }
            // Naming the arguments in `todo!` keeps the starter free of warnings.
            let shown = signature.arguments.iter().map(|(name, _)| format!("{{{name}:?}}"));
            let call = format!("{}({})", signature.name, shown.collect::<Vec<_>>().join(", "));
            text += &format!("{} {{\n    todo!(\"{call}\")\n}}\n", header(signature));
        }
        text
    }

    /// `text` with each `{BOUND}` replaced by its value.
    pub fn with_bounds(&self, text: &str) -> String {
        self.bounds.iter().fold(text.to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        })
    }
}

/// The signature as rustfmt lays it out.
fn header(signature: &Signature) -> String {
    let line = format!("pub fn {signature}");
    if line.len() + " {".len() <= 100 {
        return line;
    }
    let arguments = signature.arguments.iter().map(|(name, kind)| format!("    {name}: {kind},\n"));
    let arguments: String = arguments.collect();
    format!("pub fn {}(\n{arguments}) -> {}", signature.name, signature.answer)
}

/// The first short worked examples, each as a call and one right answer.
fn examples(task: &TaskEntry) -> String {
    let signature = &task.spec.signature;
    let cases = task.spec.examples.iter().filter_map(|input| task.case(input).ok());
    let shown = cases.map(|case| {
        let call = literal::call(Language::Rust, signature, &case.input());
        let answer = literal::value(Language::Rust, &signature.answer, &case.expected());
        format!("\n{call}\n// {}: {answer}\n", task.code.answers().caption(&case.expected()))
    });
    shown.filter(|text| text.len() <= MAX_EXAMPLE).take(2).collect()
}
