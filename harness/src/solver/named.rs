//! The files that a source names in its string literals, as in `open("input.txt")`.

use std::borrow::Cow;
use std::path::Component::{CurDir, Normal, ParentDir};
use std::path::{Path, PathBuf};

use super::Language;
use super::tokens::{self, Token};

/// This many of one file's literals are looked for.
const MAX_NAMES: usize = 128;
/// A longer literal is no file's name.
const MAX_NAME_BYTES: usize = 255;

/// A path that a literal may stand for.
pub(super) struct Named {
    pub path: PathBuf,
    /// Whether the file would be code, which can name more files.
    pub is_code: bool,
}

/// The paths that `text` may name, as they are written. Those with an extension come first.
pub(super) fn paths(language: Language, text: &str) -> Vec<Named> {
    let text = if language == Language::Rust { without_included_docs(text) } else { text.into() };
    let tokens = tokens::split(language, &text);
    let (mut named, mut folder) = (Vec::new(), None);
    for (at, token) in tokens.iter().enumerate() {
        let Some(name) = token.quoted().and_then(file_name) else { continue };
        let is_included = language == Language::Rust
            && matches!(
                tokens[..at],
                [.., Token { text: "include", .. }, _, _] | [.., Token { text: "path", .. }, _]
            );
        let is_code = is_included || Language::of(name) == Some(language);
        named.push(Named { path: name.into(), is_code });
        // As in `os.path.join(HERE, "data", "small.txt")`.
        named.extend(folder.map(|folder: &Path| Named { path: folder.join(name), is_code }));
        folder = Some(name).filter(|name| name.extension().is_none());
    }
    named.sort_by_key(|one| (!one.is_code, one.path.extension().is_none()));
    named.truncate(MAX_NAMES);
    named
}

/// `path` without `.` and `..`, unless it leaves the folder that it starts from.
pub(super) fn inside(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Normal(name) => plain.push(name),
            CurDir => {}
            ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    plain.file_name().is_some().then_some(plain)
}

/// Rust source in which `#[doc = include_str!(…)]` is `#[doc = ""]`, so that documentation needs no
/// file. Everything else keeps its line and column.
pub(super) fn without_included_docs(text: &str) -> Cow<'_, str> {
    if !text.contains("include_str") {
        return text.into();
    }
    let tokens = tokens::split(Language::Rust, text);
    let start_of = |token: &Token| token.text.as_ptr().addr() - text.as_ptr().addr();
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

/// The file's name in a literal such as `"/c.json"` or `f"{here}/c.json"`. A hidden file has none.
fn file_name(literal: &str) -> Option<&Path> {
    let name = literal.rsplit('}').next()?.trim_start_matches('/');
    let is_hidden = |part: &str| part.starts_with('.') && part != "." && part != "..";
    let is_name = name.len() <= MAX_NAME_BYTES
        && name.contains(char::is_alphabetic)
        && !name.contains(char::is_control)
        && !name.split(['/', '\\']).any(is_hidden);
    is_name.then_some(Path::new(name))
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

    #[test]
    fn no_text_names_a_path_outside_or_makes_it_panic() {
        let pieces = [
            "#[doc=",
            "#",
            "!",
            "[",
            "]",
            "(",
            ")",
            ",",
            "include_str",
            "\"",
            "..",
            "/",
            "é",
            "\n",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let text: String = (0..10).map(|_| pieces[random.usize(..pieces.len())]).collect();
            assert_eq!(without_included_docs(&text).chars().count(), text.chars().count());
            for path in paths(Language::Rust, &text).iter().filter_map(|one| inside(&one.path)) {
                assert!(path.components().all(|part| matches!(part, Normal(_))), "{text:?}");
            }
        }
    }
}
