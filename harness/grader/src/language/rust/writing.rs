//! Writing Rust.

use std::slice;

use backtrack_model::exercise::Exercise;
use backtrack_model::signature::{Signature, Type};
use backtrack_model::text::wrap;
use serde_json::Value;

use super::Rust;
use crate::language::writing::{COMMENT_WIDTH, huge_integer, indented, items};
use crate::language::{Assertion, Writing};

impl Writing for Rust {
    fn line_comment(&self) -> &'static str {
        "//"
    }

    /// It is laid out as rustfmt would.
    fn header(&self, signature: &Signature) -> String {
        let line = format!("pub fn {signature}");
        if line.len() + " {".len() <= 100 {
            return line;
        }
        let written = |(name, kind): &(String, Type)| format!("{name}: {},", kind.as_argument());
        let arguments = indented(&Vec::from_iter(signature.arguments.iter().map(written)));
        format!("pub fn {}({arguments}\n) -> {}", signature.name, signature.answer)
    }

    fn starter(&self, exercise: &Exercise) -> String {
        let mut text = format!(
            "//! {}. README.md states the problem, and `cargo test` checks your work.\n\
             //!\n\
             //! Keep the signatures as they are, and add any helpers that you like.\n",
            exercise.title()
        );
        for task in exercise.tasks() {
            let signature = &task.spec.signature;
            text.push('\n');
            for line in wrap(&exercise.with_bounds(&task.spec.rule), COMMENT_WIDTH) {
                text += &format!("/// {line}\n");
            }
            // Naming the arguments in `todo!` keeps the starter free of warnings.
            let shown = signature.arguments.iter().map(|(name, _)| format!("{{{name}:?}}"));
            let call = format!("{}({})", signature.name, Vec::from_iter(shown).join(", "));
            text += &format!("{} {{\n    todo!(\"{call}\")\n}}\n", self.header(signature));
        }
        text
    }

    fn value(&self, kind: &Type, json: &Value) -> String {
        match (kind, json) {
            (_, Value::Null) => "None".into(),
            (Type::Option(kind), _) => format!("Some({})", self.value(kind, json)),
            (Type::Tuple(kinds), Value::Array(parts)) => format!("({})", items(self, kinds, parts)),
            (Type::List(kind), Value::Array(list)) => {
                format!("vec![{}]", items(self, slice::from_ref(kind), list))
            }
            (_, Value::String(text)) => match (huge_integer(kind, json), text.parse::<char>()) {
                (Some(digits), _) => digits.into(),
                (_, Ok(character)) if *kind == Type::Char => format!("{character:?}"),
                _ if kind.is_chars() => format!("{text:?}.chars().collect()"),
                _ => format!("{text:?}.to_string()"),
            },
            _ => json.to_string(),
        }
    }

    fn test(&self, name: &str, call: &str, kind: &Type, assertion: Assertion) -> String {
        format!("#[test]\nfn {name}() {{{}\n}}", indented(&test_lines(call, kind, assertion)))
    }

    fn argument(&self, kind: &Type, json: &Value) -> String {
        match (kind, json) {
            (Type::List(kind), Value::Array(list)) => {
                format!("&[{}]", items(self, slice::from_ref(kind), list))
            }
            (Type::List(_), Value::String(row)) => format!("&{:?}", Vec::from_iter(row.chars())),
            (Type::String, Value::String(text)) => format!("{text:?}"),
            _ => self.value(kind, json),
        }
    }

    fn plain_value(&self, kind: &Type, json: &Value) -> String {
        self.value(kind, json).replace("vec![", "[")
    }
}

fn test_lines(call: &str, kind: &Type, assertion: Assertion) -> Vec<String> {
    let answer = format!("let answer = {call};");
    match assertion {
        Assertion::Equals(expected) => vec![answer, format!("assert_eq!(answer, {expected});")],
        Assertion::OneOf(all) => vec![
            answer,
            format!("let valid = [{all}];"),
            "assert!(valid.contains(&answer));".into(),
        ],
        Assertion::SomeBut(wrong) => {
            let not_again = wrong.map(|wrong| format!("assert_ne!(answer, {wrong});"));
            [answer, "assert!(answer.is_some());".into()].into_iter().chain(not_again).collect()
        }
        Assertion::SameWhenSorted { expected, inside_too } => {
            let mut lines = vec![
                format!("let mut answer = {call};"),
                format!("let mut expected: {kind} = {expected};"),
            ];
            lines.extend(inside_too.then(|| {
                "answer.iter_mut().chain(&mut expected).for_each(|list| list.sort());".into()
            }));
            lines.extend(
                ["answer.sort();", "expected.sort();", "assert_eq!(answer, expected);"]
                    .map(Into::into),
            );
            lines
        }
    }
}
