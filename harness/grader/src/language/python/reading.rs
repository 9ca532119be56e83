//! Reading Python.

use std::path::{Path, PathBuf};

use super::Python;
use super::imports::Imports;
use crate::language::outline::{
    Function, Outline, SOLUTION, arguments, position_outside_brackets, text_at,
};
use crate::language::reading::names_after;
use crate::language::tokens::{self, Token, quoted};
use crate::language::{Linkage, Reading};

/// This many of the names that one file imports are looked for.
const MAX_IMPORTS: usize = 1000;

impl Reading for Python {
    fn usual_file(&self) -> &'static str {
        "solution.py"
    }

    fn comment(&self, text: &str) -> Option<usize> {
        text.starts_with('#').then(|| tokens::line(text))
    }

    fn literal(&self, text: &str) -> Option<usize> {
        match text.as_bytes() {
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some(quoted(text, 3, false)),
            [b'"' | b'\'', ..] => Some(quoted(text, 1, true)),
            _ => None,
        }
    }

    fn outline(&self, mut rest: &[Token], outline: &mut Outline) {
        let mut is_enclosed = false;
        while let [first, after @ ..] = rest {
            // A line runs on inside brackets, and a function to the next line that is no deeper.
            let is_function = first.text == "def" || first.text == "async";
            let is_next = |token: &Token| {
                token.indent.is_some() && (!is_function || token.indent <= first.indent)
            };
            let line;
            (line, rest) = rest.split_at(1 + position_outside_brackets(after, is_next));
            if first.indent == Some(0) {
                is_enclosed = first.text == "class" && text_at(line, 1) != SOLUTION;
            }
            let split_at_colon =
                |tokens| position_outside_brackets(tokens, |token| token.text == ":");
            match (first.text, text_at(line, 1), text_at(line, 2)) {
                ("def", ..) => {
                    let (head, body) = line.split_at(split_at_colon(line));
                    outline.add(&head[1..], body.get(1..).unwrap_or_default(), is_enclosed);
                }
                ("from", ..) => outline.imports.extend(line.iter().map(|token| token.text.into())),
                (name, "=", "lambda") => {
                    let arguments = arguments(&line[3..split_at_colon(line).max(3)]);
                    outline.functions.push(Function {
                        name: name.into(),
                        arguments,
                        is_stub: false,
                        is_enclosed,
                    });
                }
                _ if first.indent == Some(0) => {
                    let targets = line.chunks_exact(2).take_while(|pair| pair[1].text == "=");
                    outline.aliases.extend(targets.map(|pair| pair[0].text.into()));
                }
                _ => {}
            }
        }
    }

    fn begun_functions<'a>(&self, paragraph: &'a str) -> Vec<&'a str> {
        names_after("def ", paragraph)
    }

    fn linkage(&self) -> Linkage {
        Linkage::Imported
    }

    fn modules(&self, file: &Path, text: &str) -> Vec<PathBuf> {
        let imports = Imports::of(text);
        // A file in a folder on `sys.path` imports its neighbours by their bare names.
        let mut folders = vec![PathBuf::new(), file.parent().unwrap_or(Path::new("")).into()];
        folders.dedup();
        folders.extend(imports.folders.iter().map(PathBuf::from));
        imports.modules.iter().take(MAX_IMPORTS).flat_map(|one| one.files(file, &folders)).collect()
    }

    fn outside_need(&self, _: &str, text: &str, _: &[(&str, &str)]) -> Option<String> {
        let why = "imports from the package above it. Put that module beside it, and import it from there";
        text.lines().any(|line| line.starts_with("from ..")).then(|| why.into())
    }
}
