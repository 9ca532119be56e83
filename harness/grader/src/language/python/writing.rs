//! Writing Python.

use std::slice;

use backtrack_model::exercise::Exercise;
use backtrack_model::signature::{Signature, Type};
use backtrack_model::text::wrap;
use serde_json::Value;

use super::Python;
use crate::language::writing::{COMMENT_WIDTH, huge_integer, indented, items};
use crate::language::{Assertion, Writing};

impl Writing for Python {
    fn line_comment(&self) -> &'static str {
        "#"
    }

    fn header(&self, signature: &Signature) -> String {
        let names = Vec::from_iter(signature.arguments.iter().map(|(name, _)| &**name));
        format!("def {}({}):", signature.name, names.join(", "))
    }

    fn starter(&self, exercise: &Exercise) -> String {
        let mut text = format!("# {}. README.md states the problem.\n", exercise.title());
        for task in exercise.tasks() {
            let rule = wrap(&exercise.with_bounds(&task.spec.rule), COMMENT_WIDTH).join("\n# ");
            let header = self.header(&task.spec.signature);
            text += &format!("\n\n# {rule}\n{header}\n    raise NotImplementedError\n");
        }
        text
    }

    fn value(&self, kind: &Type, json: &Value) -> String {
        match (kind, json) {
            (_, Value::Null) => "None".into(),
            (Type::Option(kind), _) => self.value(kind, json),
            (Type::Tuple(kinds), Value::Array(parts)) => format!("({})", items(self, kinds, parts)),
            (Type::List(kind), Value::Array(list)) => {
                format!("[{}]", items(self, slice::from_ref(kind), list))
            }
            (_, Value::String(_)) if kind.is_chars() => format!("list({json})"),
            (_, Value::Bool(truth)) => if *truth { "True" } else { "False" }.into(),
            _ => huge_integer(kind, json).map_or_else(|| json.to_string(), Into::into),
        }
    }

    fn test(&self, name: &str, call: &str, _: &Type, assertion: Assertion) -> String {
        format!("def test_{name}():{}", indented(&test_lines(call, assertion)))
    }
}

fn test_lines(call: &str, assertion: Assertion) -> Vec<String> {
    // Tuples and lists are both accepted, so both sides go through JSON, where they are the same.
    let mut lines = vec![
        "import json".to_owned(),
        "plain = lambda value: json.loads(json.dumps(value, default=list))".into(),
        format!("answer = plain({call})"),
    ];
    lines.push(match assertion {
        Assertion::Equals(expected) => format!("assert answer == plain({expected})"),
        Assertion::OneOf(all) => format!("assert answer in plain([{all}])"),
        Assertion::SomeBut(wrong) => {
            format!("assert answer not in plain([None, {}])", wrong.unwrap_or_default())
        }
        Assertion::SameWhenSorted { expected, inside_too: false } => {
            format!("assert sorted(answer) == sorted(plain({expected}))")
        }
        Assertion::SameWhenSorted { expected, inside_too: true } => {
            format!("assert sorted(map(sorted, answer)) == sorted(map(sorted, {expected}))")
        }
    });
    lines
}
