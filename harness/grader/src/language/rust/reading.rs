//! Reading Rust.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::Rust;
use super::included_docs::without_included_docs;
use crate::language::outline::{Outline, SOLUTION, bracketed, position_outside_brackets, text_at};
use crate::language::reading::names_after;
use crate::language::tokens::{self, Token, quoted};
use crate::language::{Linkage, Reading};

impl Reading for Rust {
    fn usual_file(&self) -> &'static str {
        "src/lib.rs"
    }

    fn comment(&self, text: &str) -> Option<usize> {
        if !text.starts_with("/*") {
            return text.starts_with("//").then(|| tokens::line(text));
        }
        let (mut depth, mut at) = (1, 2);
        while depth > 0 && at < text.len() {
            match text.as_bytes()[at..] {
                [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
                [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
                _ => at += 1,
            }
        }
        Some(at)
    }

    fn literal(&self, text: &str) -> Option<usize> {
        match text.as_bytes() {
            [b'"', ..] => Some(quoted(text, 1, false)),
            // A lifetime also starts with `'`.
            [b'\'', next, ..] => {
                (*next == b'\\' || text.chars().nth(2) == Some('\'')).then(|| quoted(text, 1, true))
            }
            [b'r', b'"' | b'#', ..] => {
                let hashes = text[1..].bytes().take_while(|&byte| byte == b'#').count();
                let inside = text[1 + hashes..].strip_prefix('"')?;
                let close = format!("\"{}", "#".repeat(hashes));
                Some(text.len() - inside.split_once(&close).map_or(0, |(_, after)| after.len()))
            }
            _ => None,
        }
    }

    fn outline(&self, mut rest: &[Token], outline: &mut Outline) {
        // For each open block, whether it hides its functions.
        let mut blocks: Vec<bool> = Vec::new();
        while !rest.is_empty() {
            // An item runs to its `;`, or to the `{` of its body.
            let end =
                position_outside_brackets(rest, |token| matches!(token.text, ";" | "{" | "}"));
            let (head, tail) = rest.split_at(end);
            let has = |word| head.iter().position(|token| token.text == word);
            let (is_block, is_enclosed) = (text_at(tail, 0) == "{", blocks.last() == Some(&true));
            rest = tail.get(1..).unwrap_or_default();
            if let Some(at) = has("fn").filter(|_| is_block) {
                let body;
                (body, rest) = bracketed(tail);
                outline.add(&head[at + 1..], body, is_enclosed);
            } else if has("use").is_some() && blocks.is_empty() {
                let end = tail.iter().position(|token| token.text == ";").unwrap_or(tail.len());
                outline
                    .imports
                    .extend(head.iter().chain(&tail[..end]).map(|token| token.text.into()));
                rest = &tail[end..];
            } else if is_block && has("cfg").and(has("test")).is_some() {
                rest = bracketed(tail).1;
            } else if is_block {
                blocks.push(is_enclosed || has("impl").and(has(SOLUTION)).is_none());
            } else if text_at(tail, 0) == "}" {
                blocks.pop();
            }
        }
    }

    fn begun_functions<'a>(&self, paragraph: &'a str) -> Vec<&'a str> {
        if paragraph.contains('{') { names_after("fn ", paragraph) } else { Vec::new() }
    }

    fn linkage(&self) -> Linkage {
        Linkage::Declared
    }

    fn modules(&self, file: &Path, text: &str) -> Vec<PathBuf> {
        let words: Vec<&str> = text
            .split([' ', '\t', '\r', '\n', ';', '{', ']', ')'])
            .filter(|word| !word.is_empty())
            .collect();
        let declared = words.windows(2).filter(|pair| pair[0] == "mod");
        let modules: Vec<&str> =
            declared.map(|pair| pair[1].trim_start_matches("r#")).take(64).collect();

        let beside = file.parent().unwrap_or(Path::new(""));
        let mut folders = vec![beside.to_owned(), file.with_extension("")];
        // A module may be declared inside an inline one.
        folders.extend(
            modules
                .iter()
                .flat_map(|outer| [beside.join(outer), file.with_extension("").join(outer)]),
        );
        let mut files = Vec::new();
        for module in folders.iter().flat_map(|folder| modules.iter().map(|name| folder.join(name)))
        {
            files.extend([module.with_extension("rs"), module.join("mod.rs")]);
        }
        files
    }

    fn outside_need(&self, name: &str, text: &str, others: &[(&str, &str)]) -> Option<String> {
        let is_beside_library = name != "lib.rs" && others.iter().any(|other| other.0 == "lib.rs");
        let name = is_beside_library.then(|| own_library(text, others))??;
        Some(format!(
            "uses its own library. Move its tasks to lib.rs, and write `crate::` for `{name}::`"
        ))
    }

    fn as_built<'a>(&self, text: &'a str) -> Cow<'a, str> {
        without_included_docs(text)
    }

    fn includes_code(&self, before: &[Token]) -> bool {
        matches!(
            before,
            [.., Token { text: "include", .. }, _, _] | [.., Token { text: "path", .. }, _]
        )
    }
}

/// The name by which the program in `text` calls the `lib.rs` of its own package.
fn own_library(text: &str, others: &[(&str, &str)]) -> Option<String> {
    let manifests = others.iter().filter(|other| other.0 == "Cargo.toml");
    let lines = manifests.flat_map(|(_, manifest)| manifest.lines());
    let packages = lines.filter_map(|line| line.strip_prefix("name")?.split('"').nth(1));
    let used = text.lines().filter_map(|line| Some(line.strip_prefix("use ")?.split_once("::")?.0));
    // With no manifest, any crate that it uses may be that library.
    let mut crates = Vec::from_iter(packages.map(|name| name.replace('-', "_")));
    if crates.is_empty() {
        crates.extend(used.filter(|name| name.starts_with(char::is_lowercase)).map(String::from));
    }
    crates.into_iter().find(|name| {
        let starts_a_path = |(at, _)| !text[..at].ends_with(char::is_alphanumeric);
        !matches!(&**name, "std" | "core" | "alloc" | "crate" | "self" | "super")
            && text.match_indices(&format!("{name}::")).any(starts_a_path)
            && !text.contains(&format!("mod {name}"))
    })
}
