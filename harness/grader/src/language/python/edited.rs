//! Making an edit of a Python file, as laid out by its syntax.

use std::cmp::Reverse;

use crate::language::probing::{Change, Edit, Span, Step};

/// `text` with `edit` made.
pub(super) fn edited(text: &str, edit: &Edit) -> String {
    // New lines are as deep as the statement that they stand beside.
    let beside = |span: &Span, lines: String| {
        let line_start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        lines.replace('\n', &format!("\n{}", &text[line_start..span.start]))
    };
    let mut splices = Vec::from_iter(edit.iter().rev().map(|change| match change {
        Change::Words(span, new) => (span.clone(), new.clone()),
        Change::Statement(span, new) if new.is_empty() => (span.clone(), "pass".into()),
        Change::Statement(span, new) => (span.clone(), beside(span, new.clone())),
        Change::Before(span, step) => (span.start..span.start, beside(span, taken(step) + "\n")),
        Change::After(span, step) => {
            (span.end..span.end, beside(span, format!("\n{}", taken(step))))
        }
    }));
    splices.sort_by_key(|(span, _)| Reverse((span.start, span.end)));
    let mut text = text.to_owned();
    splices.into_iter().for_each(|(span, new)| text.replace_range(span, &new));
    text
}

fn taken(step: &Step) -> String {
    match step {
        Step::Run(code) => code.clone(),
        Step::Save(variables) => {
            let names = Vec::from_iter(variables.iter().map(|variable| &*variable.name));
            format!("_values, _contents = _probe.saved({})", names.join(", "))
        }
        Step::Restore(variables) => {
            let assigned = variables.iter().enumerate().filter(|(_, one)| one.is_assigned);
            let assigned = assigned.map(|(at, one)| format!("\n{} = _values[{at}]", one.name));
            format!("_probe.restore(_contents){}", String::from_iter(assigned))
        }
    }
}
