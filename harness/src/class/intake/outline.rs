//! The functions that a source defines, read without running or compiling it.

use super::tokens::{self, LITERAL, Token};
use crate::{Language, Source};

/// A function that is not inside another.
#[derive(Debug)]
pub struct Function {
    /// Whether its body only stands in for one, as `todo!()` and `pass` do.
    pub is_stub: bool,
}

/// Whether `source` holds no work: no code at all, or only functions that are yet to be written.
pub fn is_blank(source: &Source) -> bool {
    source.files.values().all(|text| {
        let tokens = tokens::split(source.language, text);
        let functions = match source.language {
            Language::Rust => rust(&tokens),
            Language::Python => python(&tokens),
        };
        tokens.is_empty() || !functions.is_empty() && functions.iter().all(|one| one.is_stub)
    })
}

fn rust(mut rest: &[Token]) -> Vec<Function> {
    let mut functions = Vec::new();
    while let Some(at) = rest.windows(2).position(|pair| pair[0].text == "fn" && pair[1].is_word())
    {
        let open = rest[at..].iter().position(|token| token.text == "{");
        let (body, after) = bracketed(&rest[open.map_or(rest.len(), |open| at + open)..]);
        functions.push(Function { is_stub: is_stub(body) });
        rest = after;
    }
    functions
}

fn python(mut rest: &[Token]) -> Vec<Function> {
    let mut functions = Vec::new();
    while let Some(at) = rest.iter().position(|token| token.text == "def") {
        let (_, after) = bracketed(rest.get(at + 2..).unwrap_or_default());
        let is_outside = |token: &Token| token.indent.is_some() && token.indent <= rest[at].indent;
        let (block, after) =
            after.split_at(after.iter().position(is_outside).unwrap_or(after.len()));
        let body = block.splitn(2, |token| token.text == ":").nth(1).unwrap_or_default();
        functions.push(Function { is_stub: is_stub(body) });
        rest = after;
    }
    functions
}

fn is_stub(body: &[Token]) -> bool {
    const STAND_INS: [&str; 5] = ["todo", "unimplemented", "pass", "raise", "NotImplementedError"];
    body.iter().all(|token| {
        STAND_INS.contains(&token.text)
            || [LITERAL, "!", "(", ")", ";", ".", ","].contains(&token.text)
    })
}

/// What is inside the bracket that `tokens` starts with, and what follows it.
fn bracketed<'a, 'b>(tokens: &'a [Token<'b>]) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    let mut depth = 0;
    let close = tokens.iter().position(|token| {
        depth += token.nesting();
        depth <= 0
    });
    let close = close.unwrap_or(tokens.len());
    (tokens.get(1..close).unwrap_or_default(), tokens.get(close + 1..).unwrap_or_default())
}
