//! What can be done with an input when nothing but its types is known.

use serde_json::Value;

use crate::inputs::simpler::{shorter, shorter_text, towards_zero};
use crate::picture::{Item, Mark, Picture};
use crate::signature::{Signature, Type};

/// `input` with one argument made simpler, in every way, as JSON.
pub fn simpler_inputs(signature: &Signature, input: &Value) -> Vec<String> {
    let mut inputs = Vec::new();
    for (name, kind) in &signature.arguments {
        for value in simpler(kind, &input[name]) {
            let mut changed = input.clone();
            changed[name] = value;
            inputs.push(changed.to_string());
        }
    }
    inputs
}

/// The first argument that is rows of characters, as a grid.
pub fn picture(signature: &Signature, input: &Value) -> Option<Picture> {
    let is_grid = |kind: &Type| matches!(kind, Type::List(row) if row.is_chars());
    let (name, _) = signature.arguments.iter().find(|(_, kind)| is_grid(kind))?;
    let rows = input[name].as_array()?.iter().filter_map(Value::as_str);
    let rows = rows.map(|row| Item::row(row.chars(), |_| Mark::Plain));
    Some(Picture::Grid { rows: rows.collect(), boxes: 0 })
}

fn simpler(kind: &Type, value: &Value) -> Vec<Value> {
    match (kind, value) {
        (Type::Char, _) | (_, Value::Null) => Vec::new(),
        (Type::Option(kind), _) => [vec![Value::Null], simpler(kind, value)].concat(),
        (Type::Tuple(kinds), Value::Array(parts)) => with_one_simpler(kinds.iter(), parts),
        (Type::List(kind), Value::Array(items)) => {
            let shorter = shorter(items).into_iter().map(Value::Array);
            shorter.chain(with_one_simpler(std::iter::repeat(&**kind), items)).collect()
        }
        (_, Value::String(text)) => shorter_text(text).into_iter().map(Value::String).collect(),
        (_, Value::Bool(true)) => vec![false.into()],
        _ => value.as_i64().into_iter().flat_map(towards_zero).map(Value::from).collect(),
    }
}

fn with_one_simpler<'a>(kinds: impl Iterator<Item = &'a Type>, values: &[Value]) -> Vec<Value> {
    let mut lists = Vec::new();
    for (at, (value, kind)) in values.iter().zip(kinds).enumerate() {
        let replaced = |new| [&values[..at], &[new], &values[at + 1..]].concat().into();
        lists.extend(simpler(kind, value).into_iter().map(replaced));
    }
    lists
}
