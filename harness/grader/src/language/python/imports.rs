//! What a Python file imports, read from its tokens. Comments and the insides of strings import
//! nothing, and a file with a syntax error is read as far as it makes sense.

use std::path::{Path, PathBuf};

use Piece::{Symbol, Text, Word};

use crate::language::named::MAX_NAME_BYTES;
use crate::language::{Language, tokens};

/// A dotted name is followed through this many packages.
const MAX_DEPTH: usize = 16;
/// This many additions to `sys.path` are followed.
const MAX_FOLDERS: usize = 8;
/// The imports of one file.
#[derive(Default)]
pub(super) struct Imports<'a> {
    /// Everything that may be a module. In `from a import b`, both `a` and `a.b` may be.
    pub modules: Vec<Module<'a>>,
    /// The folders that it adds to `sys.path` by name.
    pub folders: Vec<&'a str>,
}

/// A name such as `..search.rows`.
#[derive(Clone, Default)]
pub(super) struct Module<'a> {
    /// How many dots it starts with.
    pub dots: usize,
    pub parts: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Piece<'a> {
    Word(&'a str),
    /// The inside of a string.
    Text(&'a str),
    Symbol(char),
}

impl<'a> Imports<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut imports = Self::default();
        for statement in pieces(text).split(|token| matches!(token, Symbol('\n' | ';' | ':'))) {
            imports.read(statement);
        }
        imports.folders.retain(|folder| folder.len() <= MAX_NAME_BYTES);
        imports.folders.truncate(MAX_FOLDERS);
        imports
    }

    fn read(&mut self, statement: &[Piece<'a>]) {
        let texts = statement.iter().filter_map(|token| match token {
            Text(text) => Some(*text),
            _ => None,
        });
        let keyword = statement.iter().position(|&token| token == Word("import"));
        match (statement, keyword) {
            ([first, ..], Some(keyword)) => {
                let mut package = Module::default();
                if *first == Word("from") {
                    package = package.join(&statement[1..keyword]);
                }
                let names = statement[keyword + 1..].split(|&token| token == Symbol(','));
                self.modules.extend(names.map(|name| package.join(name)));
            }
            ([Word("sys"), Symbol('.'), Word("path"), ..], _) => {
                self.folders.extend(texts.map(|folder| folder.trim_start_matches('/')));
            }
            // `from package import *` loads the modules that the package lists.
            ([Word("__all__"), ..], _) => {
                self.modules.extend(texts.map(|name| Module { dots: 1, parts: vec![name] }));
            }
            _ => self.modules.extend(statement.windows(3).filter_map(|call| match call {
                [Word("import_module" | "__import__"), Symbol('('), Text(name)] => {
                    let parts = name.trim_start_matches('.').split('.').take(MAX_DEPTH).collect();
                    Some(Module { dots: name.chars().take_while(|&c| c == '.').count(), parts })
                }
                _ => None,
            })),
        }
    }
}

impl<'a> Module<'a> {
    /// The files that importing it from `importer` may run, if `folders` are searched.
    pub fn files(&self, importer: &Path, folders: &[PathBuf]) -> Vec<PathBuf> {
        let starts = match self.dots {
            0 => folders.to_vec(),
            dots => importer.ancestors().nth(dots).map(PathBuf::from).into_iter().collect(),
        };
        let mut files = Vec::new();
        for mut folder in starts {
            for part in self.parts.iter().take_while(|part| part.len() <= MAX_NAME_BYTES) {
                files.push(folder.join(format!("{part}.py")));
                folder.push(part);
                files.push(folder.join("__init__.py"));
            }
        }
        files
    }

    /// This name, followed by the one that `tokens` spell.
    fn join(&self, tokens: &[Piece<'a>]) -> Self {
        let mut joined = self.clone();
        for token in tokens.iter().take_while(|&&token| token != Word("as")) {
            match token {
                Symbol('.') if joined.parts.is_empty() => joined.dots += 1,
                Word(part) if joined.parts.len() < MAX_DEPTH => joined.parts.push(part),
                _ => {}
            }
        }
        joined
    }
}

/// The pieces of `text`. Only a line break that ends a statement is one.
fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut open_brackets, mut is_continued) = (Vec::new(), 0, false);
    for token in tokens::split(Language::Python, text) {
        pieces.extend(
            (token.indent.is_some() && open_brackets <= 0 && !is_continued).then_some(Symbol('\n')),
        );
        (open_brackets, is_continued) =
            (open_brackets.max(0) + token.nesting(), token.text == "\\");
        match token.quoted() {
            Some(inside) => pieces.push(Text(inside)),
            None if token.is_word() => pieces.push(Word(token.text)),
            None => pieces.extend(token.text.chars().map(Symbol).filter(|_| !is_continued)),
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        let spell = |module: &Module| ".".repeat(module.dots) + &module.parts.join(".");
        Imports::of(text).modules.iter().map(spell).collect()
    }

    #[test]
    fn every_form_of_import_is_read() {
        for (text, expected) in [
            ("import a, b.c as d", &["a", "b.c"][..]),
            ("from a.b import (c as e,  # f\r\n    d)\r\n", &["a.b.c", "a.b.d"]),
            ("from . import a\nfrom ..b import *", &[".a", "..b"]),
            ("try: import a; import \\\n  größe\nexcept ImportError: pass", &["a", "größe"]),
            ("h = importlib.import_module('a.b')\n__all__ = ['c']", &["a.b", ".c"]),
            ("# import a\n'''\nimport b\n'''\nx = \"\\\"; import c\"\nyield from d", &[]),
            ("x = 'never closed\nimport a", &["a"]),
        ] {
            assert_eq!(names(text), expected, "{text}");
        }
    }

    #[test]
    fn no_text_makes_it_panic() {
        let pieces =
            ["import", "from", " ", ".", "'", "'''", "\"", "\\", "\r", "\n", "é", ")", "#"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let text: String = (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect();
            assert!(text.contains("import") || names(&text).is_empty(), "{text:?}");
        }
    }
}
