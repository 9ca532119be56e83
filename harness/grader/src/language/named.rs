//! The files that a source names in its string literals, as in `open("input.txt")`.

use std::path::Component::{CurDir, Normal, ParentDir};
use std::path::{Path, PathBuf};

use super::{Language, tokens};

/// This many of one file's literals are looked for.
const MAX_NAMES: usize = 128;
/// A longer literal is no file's name.
pub(super) const MAX_NAME_BYTES: usize = 255;

/// A path that a literal may stand for.
pub(super) struct NamedFile {
    pub path: PathBuf,
    /// Whether the file would be code, which can name more files.
    pub is_code: bool,
}

/// The paths that `text` may name, as they are written. Those with an extension come first.
pub(super) fn paths(language: Language, text: &str) -> Vec<NamedFile> {
    let text = language.reading().as_built(text);
    let tokens = tokens::split(language, &text);
    let (mut named, mut folder) = (Vec::new(), None);
    for (at, token) in tokens.iter().enumerate() {
        let Some(name) = token.quoted().and_then(file_name) else { continue };
        let is_included = language.reading().includes_code(&tokens[..at]);
        let is_code = is_included || Language::of(name) == Some(language);
        named.push(NamedFile { path: name.into(), is_code });
        // As in `os.path.join(HERE, "data", "small.txt")`.
        named.extend(folder.map(|folder: &Path| NamedFile { path: folder.join(name), is_code }));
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
            assert_eq!(
                Language::Rust.reading().as_built(&text).chars().count(),
                text.chars().count()
            );
            for path in paths(Language::Rust, &text).iter().filter_map(|one| inside(&one.path)) {
                assert!(path.components().all(|part| matches!(part, Normal(_))), "{text:?}");
            }
        }
    }
}
