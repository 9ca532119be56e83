//! The functions that a source defines, read without running or compiling it.

use std::collections::BTreeSet;

use super::Language;
use super::named::MAX_NAME_BYTES;
use super::tokens::{self, Token};

/// The class or type whose methods the runners call.
pub(super) const SOLUTION: &str = "Solution";

/// What a source offers.
#[derive(Debug, Default)]
pub struct Outline {
    /// In order, without those inside other functions.
    pub functions: Vec<Function>,
    /// The words of its `use` and `from` lines, `*` included.
    pub imports: BTreeSet<String>,
    /// The names that it assigns at the top level, as in `count = helper`.
    pub aliases: BTreeSet<String>,
    /// The names of the files and folders that its strings may spell, in lower case.
    pub quoted: BTreeSet<String>,
    /// Whether it has more than comments.
    pub has_code: bool,
}

/// One function of a source.
#[derive(Debug)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// Without `self`.
    pub arguments: Vec<Argument>,
    /// Whether its body only stands in for one, as `todo!()` and `pass` do.
    pub is_stub: bool,
    /// Whether it is in a class or module where no runner looks.
    pub is_enclosed: bool,
}

/// One argument of a [`Function`].
#[derive(Debug, PartialEq, Eq)]
pub struct Argument {
    /// Its name, without any `_` in front.
    pub name: String,
    /// Its type, without spaces.
    pub kind: String,
    /// Whether a call may leave it out.
    pub is_optional: bool,
}

impl Outline {
    /// What `text` offers.
    pub fn of(language: Language, text: &str) -> Self {
        let text = language.reading().as_built(text);
        let tokens = tokens::split(language, &text);
        let names =
            tokens.iter().filter_map(Token::quoted).flat_map(|text| text.split(['/', '\\']));
        let quoted = names.filter(|name| name.len() <= MAX_NAME_BYTES).map(str::to_lowercase);
        let mut outline =
            Self { quoted: quoted.collect(), has_code: !tokens.is_empty(), ..Self::default() };
        language.reading().outline(&tokens, &mut outline);
        outline
    }

    /// Notes the function whose `head` starts with its name.
    pub(super) fn add(&mut self, head: &[Token], body: &[Token], is_enclosed: bool) {
        const STAND_INS: [&str; 11] = [
            "todo",
            "unimplemented",
            "pass",
            "raise",
            "NotImplementedError",
            "!",
            "(",
            ")",
            ";",
            ".",
            ",",
        ];
        let open = head.iter().position(|token| token.text == "(").unwrap_or(head.len());
        self.functions.push(Function {
            name: text_at(head, 0).into(),
            arguments: arguments(bracketed(&head[open..]).0),
            is_stub: body
                .iter()
                .all(|token| token.quoted().is_some() || STAND_INS.contains(&token.text)),
            is_enclosed,
        });
    }
}

pub(super) fn arguments(list: &[Token]) -> Vec<Argument> {
    let mut depth = 0;
    let split = list.split(|token| {
        depth += token.nesting() + isize::from(token.text == "<") - isize::from(token.text == ">");
        depth <= 0 && token.text == ","
    });
    let arguments = split.filter_map(|tokens| {
        let name = tokens.iter().find(|token| token.is_word() && token.text != "mut")?.text;
        let kind = tokens.iter().skip_while(|token| token.text != ":").skip(1);
        let is_optional = tokens[0].text == "*" || tokens.iter().any(|token| token.text == "=");
        let (name, kind) =
            (name.trim_start_matches('_').into(), kind.map(|token| token.text).collect());
        Some(Argument { name, kind, is_optional })
    });
    arguments.filter(|argument| !matches!(&*argument.name, "self" | "cls")).collect()
}

pub(super) fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// The place of the first token that `is_wanted` and is in no bracket, or else the end.
pub(super) fn position_outside_brackets(
    tokens: &[Token],
    is_wanted: impl Fn(&Token) -> bool,
) -> usize {
    let mut depth = 0;
    let found = tokens.iter().position(|token| {
        let is_outside = depth <= 0;
        depth += token.nesting();
        is_outside && is_wanted(token)
    });
    found.unwrap_or(tokens.len())
}

/// What is inside the bracket that `tokens` starts with, and what follows it.
pub(super) fn bracketed<'a, 'b>(tokens: &'a [Token<'b>]) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    let inside = tokens.get(1..).unwrap_or_default();
    let close = position_outside_brackets(inside, |token| token.nesting() < 0);
    (&inside[..close], inside.get(close + 1..).unwrap_or_default())
}
