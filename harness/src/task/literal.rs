//! JSON values written as Rust or Python source.

use serde_json::Value;

use super::has_a_huge_integer;
use crate::exercise::{Signature, Type};
use crate::solver::Language;

/// A call of the function on `input`.
pub(crate) fn call(language: Language, signature: &Signature, input: &Value) -> String {
    let arguments =
        signature.arguments.iter().map(|(name, kind)| value(language, kind, &input[name]));
    format!("{}({})", signature.name, arguments.collect::<Vec<_>>().join(", "))
}

/// An expression of type `kind` that equals `json`.
pub(crate) fn value(language: Language, kind: &Type, json: &Value) -> String {
    let rust = language == Language::Rust;
    let items = |kind: &Type, items: &[Value]| {
        items.iter().map(|item| value(language, kind, item)).collect::<Vec<_>>().join(", ")
    };
    match (kind, json) {
        (_, Value::Null) => "None".into(),
        (Type::Option(kind), _) if rust => format!("Some({})", value(language, kind, json)),
        (Type::Option(kind), _) => value(language, kind, json),
        (Type::Pair(kind), Value::Array(pair)) => format!("({})", items(kind, pair)),
        (Type::Slice(kind), Value::Array(list)) if rust => format!("&[{}]", items(kind, list)),
        (Type::Vec(kind), Value::Array(list)) if rust => format!("vec![{}]", items(kind, list)),
        (Type::Slice(kind) | Type::Vec(kind), Value::Array(list)) => {
            format!("[{}]", items(kind, list))
        }
        // An integer that is too large for JSON is kept as its digits.
        (Type::Plain(name), Value::String(digits))
            if name.starts_with(['u', 'i']) && has_a_huge_integer(digits) =>
        {
            digits.clone()
        }
        (_, Value::String(row)) if kind.is_chars() && rust => format!("{row:?}.chars().collect()"),
        (_, Value::String(_)) if kind.is_chars() => format!("list({json})"),
        (_, Value::String(text)) if rust && kind.owner().is_some() => format!("{text:?}"),
        (_, Value::String(text)) if rust => format!("{text:?}.to_string()"),
        (_, Value::Bool(truth)) if !rust => if *truth { "True" } else { "False" }.into(),
        _ => json.to_string(),
    }
}
