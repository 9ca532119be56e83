//! Building a source without the files that only its documentation includes.

use std::borrow::Cow;

use crate::language::Language;
use crate::language::tokens::{self, Token};

/// Rust source in which `#[doc = include_str!(…)]` is `#[doc = ""]`, so that documentation needs no
/// file. Everything else keeps its line and column.
pub(super) fn without_included_docs(text: &str) -> Cow<'_, str> {
    if !text.contains("include_str") {
        return text.into();
    }
    let tokens = tokens::split(Language::Rust, text);
    let start_of = |token: &Token| token.span(text).start;
    let (mut kept, mut copied) = (String::new(), 0);
    // The depth of brackets within an attribute, and the depth and first token of a `doc`'s value.
    let (mut depth, mut value) = (0, None::<(isize, usize)>);
    for (at, token) in tokens.iter().enumerate() {
        let ends = |&mut (level, _): &mut (isize, usize)| {
            level == depth && (token.text == "," || token.nesting() < 0)
        };
        if let Some((_, first)) = value.take_if(ends)
            && tokens[first..at].iter().any(|token| token.text == "include_str")
        {
            let (start, end) = (start_of(&tokens[first]), start_of(token));
            let blank = |letter| if letter == '\n' { letter } else { ' ' };
            let gap: String = text[start..end].chars().map(blank).collect();
            kept.extend([&text[copied..start], &gap.replacen("  ", "\"\"", 1)]);
            copied = end;
        }
        let before = |back| at.checked_sub(back).map(|at: usize| tokens[at].text);
        let follows_hash = before(if before(1) == Some("!") { 2 } else { 1 }) == Some("#");
        if depth > 0 || token.text == "[" && follows_hash {
            depth += token.nesting();
        }
        if depth > 0 && token.text == "=" && before(1) == Some("doc") {
            value = Some((depth, at + 1));
        }
    }
    (kept + &text[copied..]).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_documentation_loses_its_file() {
        for (text, expected) in [
            (r#"#![doc = include_str!("é")] a"#, r#"#![doc = ""               ] a"#),
            (
                "#[cfg_attr(a, doc = include_str!(\nb), c)]",
                "#[cfg_attr(a, doc = \"\"           \n  , c)]",
            ),
            ("#[a] f(doc = include_str!(b))", "#[a] f(doc = include_str!(b))"),
            ("#[doc = $a] include_str!(b)", "#[doc = $a] include_str!(b)"),
        ] {
            assert_eq!(without_included_docs(text), expected);
        }
    }
}
