//! A task's signature. Starters, runners and the tests to paste are all derived from it.

use std::fmt;

use serde::Deserialize;

/// A function's name, arguments and result, as in `count(n: usize) -> u64`.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Signature {
    /// The function's name.
    pub name: String,
    /// Each argument's name and type.
    pub arguments: Vec<(String, Type)>,
    /// The type of the answer.
    pub answer: Type,
}

/// A Rust type that can cross the protocol.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    /// An integer, `bool`, `char`, `&str` or `String`.
    Plain(String),
    /// `&[T]`
    Slice(Box<Type>),
    /// `Vec<T>`
    Vec(Box<Type>),
    /// `Option<T>`
    Option(Box<Type>),
    /// `(T, T)`
    Pair(Box<Type>),
}

impl Type {
    fn parse(text: &str) -> Self {
        let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let boxed = |text| Box::new(Self::parse(text));
        let pair = || inside("(", ')')?.split_once(", ");
        (inside("&[", ']').map(|item| Self::Slice(boxed(item))))
            .or_else(|| inside("Vec<", '>').map(|item| Self::Vec(boxed(item))))
            .or_else(|| inside("Option<", '>').map(|item| Self::Option(boxed(item))))
            .or_else(|| pair().map(|(item, _)| Self::Pair(boxed(item))))
            .unwrap_or_else(|| Self::Plain(text.into()))
    }

    /// Whether this is a row of characters, which travels as one string.
    pub fn is_chars(&self) -> bool {
        matches!(self, Self::Vec(item) if **item == Self::Plain("char".into()))
    }

    /// The owned type that a borrowed argument is read into, if this is one.
    pub fn owner(&self) -> Option<Self> {
        match self {
            Self::Slice(item) => Some(Self::Vec(item.clone())),
            Self::Plain(name) if name == "&str" => Some(Self::Plain("String".into())),
            _ => None,
        }
    }
}

impl TryFrom<String> for Signature {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parse = || {
            let (name, rest) = text.split_once('(')?;
            let (mut list, answer) = rest.rsplit_once(") -> ")?;
            let mut arguments = Vec::new();
            // Types hold commas but no colons, so the list is split from its end at each colon.
            while let Some((before, kind)) = list.rsplit_once(": ") {
                let (earlier, name) = before.rsplit_once(", ").unwrap_or(("", before));
                arguments.insert(0, (name.to_owned(), Type::parse(kind)));
                list = earlier;
            }
            Some(Self { name: name.into(), arguments, answer: Type::parse(answer) })
        };
        parse()
            .filter(|parsed| parsed.to_string() == text)
            .ok_or_else(|| format!("write `{text}` in the form `name(a: A, b: B) -> C`"))
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = self.arguments.iter().map(|(name, kind)| format!("{name}: {kind}"));
        write!(
            out,
            "{}({}) -> {}",
            self.name,
            arguments.collect::<Vec<_>>().join(", "),
            self.answer
        )
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(name) => write!(out, "{name}"),
            Self::Slice(item) => write!(out, "&[{item}]"),
            Self::Vec(item) => write!(out, "Vec<{item}>"),
            Self::Option(item) => write!(out, "Option<{item}>"),
            Self::Pair(item) => write!(out, "({item}, {item})"),
        }
    }
}
