//! A task's signature. Starters, runners and the tests to paste are all derived from it.
//!
//! A manifest writes it as Rust does. What is read from that knows no language.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A function's name, arguments and result, as in `count(n: usize) -> u64`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Signature {
    /// The function's name.
    pub name: String,
    /// Each argument's name and type.
    pub arguments: Vec<(String, Type)>,
    /// The type of the answer.
    pub answer: Type,
}

/// Every type that can cross the protocol. A grid or a graph is a list of lists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    /// True or false.
    Bool,
    /// A whole number.
    Integer(Integer),
    /// One character.
    Char,
    /// Text.
    String,
    /// Any number of values of one type.
    List(Box<Type>),
    /// Two or three values.
    Tuple(Vec<Type>),
    /// A value, or none.
    Option(Box<Type>),
}

/// The range of a whole number. Each is named after the Rust type that has it.
#[allow(missing_docs)]
#[rustfmt::skip]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Integer { U8, U16, U32, U64, Usize, I8, I16, I32, I64 }

impl Type {
    /// Whether this is a row of characters, which travels as one string.
    pub fn is_chars(&self) -> bool {
        matches!(self, Self::List(item) if **item == Self::Char)
    }

    /// How it is written for an argument, which borrows a list or a string.
    pub fn as_argument(&self) -> String {
        match self {
            Self::List(item) => format!("&[{item}]"),
            Self::String => "&str".into(),
            _ => self.to_string(),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let parts = inside("(", ')').map(split_list).filter(|parts| matches!(parts.len(), 2 | 3));
        Ok(if let Some(item) = inside("&[", ']').or(inside("Vec<", '>')) {
            Self::List(Box::new(Self::parse(item)?))
        } else if let Some(item) = inside("Option<", '>') {
            Self::Option(Box::new(Self::parse(item)?))
        } else if let Some(parts) = parts {
            Self::Tuple(parts.into_iter().map(Self::parse).collect::<Result<_, _>>()?)
        } else {
            match text {
                "bool" => Self::Bool,
                "char" => Self::Char,
                "&str" | "String" => Self::String,
                _ => Self::Integer(serde_json::from_value(text.into()).map_err(|_| {
                    format!(
                        "`{text}` cannot be graded. Use `bool`, an integer of up to 64 bits, \
                         `char` or a string, or a list, an `Option` or a tuple of two or three"
                    )
                })?),
            }
        })
    }
}

impl TryFrom<String> for Signature {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let malformed = || format!("write `{text}` in the form `name(a: A, b: B) -> C`");
        let (name, rest) = text.split_once('(').ok_or_else(malformed)?;
        let (list, answer) = rest.rsplit_once(") -> ").ok_or_else(malformed)?;
        let mut arguments = Vec::new();
        for argument in split_list(list) {
            let (name, kind) = argument.split_once(": ").ok_or_else(malformed)?;
            arguments.push((name.to_owned(), Type::parse(kind)?));
        }
        let parsed = Self { name: name.into(), arguments, answer: Type::parse(answer)? };
        match parsed.to_string() {
            usual if usual == text => Ok(parsed),
            usual => Err(format!("write `{text}` as `{usual}`")),
        }
    }
}

impl From<Signature> for String {
    fn from(signature: Signature) -> Self {
        signature.to_string()
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |(name, kind): &(String, Type)| format!("{name}: {}", kind.as_argument());
        let arguments = Vec::from_iter(self.arguments.iter().map(written)).join(", ");
        write!(out, "{}({arguments}) -> {}", self.name, self.answer)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => write!(out, "bool"),
            Self::Integer(integer) => integer.serialize(out),
            Self::Char => write!(out, "char"),
            Self::String => write!(out, "String"),
            Self::List(item) => write!(out, "Vec<{item}>"),
            Self::Option(item) => write!(out, "Option<{item}>"),
            Self::Tuple(parts) => {
                write!(out, "({})", Vec::from_iter(parts.iter().map(Self::to_string)).join(", "))
            }
        }
    }
}

/// The parts of `list` between the commas that are in no tuple.
fn split_list(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |mark| {
        depth += i32::from(mark == '(') - i32::from(mark == ')');
        depth == 0 && mark == ','
    };
    list.split_terminator(is_separator).map(str::trim).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_types_that_every_runner_knows_are_read() {
        let read = |text: &str| Signature::try_from(text.to_owned()).map(String::from);
        for text in ["f() -> bool", "f(a: &[(u8, char)], b: &str) -> Option<(String, i64, usize)>"]
        {
            assert_eq!(read(text).as_deref(), Ok(text));
        }
        for (text, cure) in [
            ("f(a: f64) -> bool", "`f64` cannot be graded"),
            ("f(a: (u8, u8, u8, u8)) -> bool", "a tuple of two or three"),
            ("f(a: Vec<u8>) -> &str", "as `f(a: &[u8]) -> String`"),
            ("f(a) -> bool", "in the form"),
        ] {
            assert!(read(text).is_err_and(|error| error.contains(cure)), "{text}");
        }
    }
}
