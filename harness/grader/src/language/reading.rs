//! What a language tells us about a source without building it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::outline::Outline;
use super::tokens::Token;

/// Reading the text of one language. It may not compile, and is still somebody's solver.
pub trait Reading {
    /// The path of a solver that is one file.
    fn usual_file(&self) -> &'static str;

    /// The length of the comment that `text` starts with.
    fn comment(&self, text: &str) -> Option<usize>;

    /// The length of the string or character that `text` starts with.
    fn literal(&self, text: &str) -> Option<usize>;

    /// Adds to `outline` what these tokens define and import.
    fn outline(&self, tokens: &[Token], outline: &mut Outline);

    /// The functions that lines of a paragraph start to define. A bare signature does not count.
    fn begun_functions<'a>(&self, paragraph: &'a str) -> Vec<&'a str>;

    /// How the files of one solver find each other.
    fn linkage(&self) -> Linkage;

    /// Every place where a module that `file` declares or imports might be.
    fn modules(&self, file: &Path, text: &str) -> Vec<PathBuf>;

    /// Why the file called `name` needs more than a solver is given, as the rest of a sentence.
    /// `others` are the names and texts of the learner's files.
    fn outside_need(&self, name: &str, text: &str, others: &[(&str, &str)]) -> Option<String>;

    /// `text` as it is built. Everything that is kept keeps its line and column.
    fn as_built<'a>(&self, text: &'a str) -> Cow<'a, str> {
        text.into()
    }

    /// Whether a string that follows these tokens names a file of code, whatever its extension.
    fn includes_code(&self, _before: &[Token]) -> bool {
        false
    }
}

/// How the files of one solver find each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    /// A root declares its modules, which may need it, and may export what they hide.
    Declared,
    /// Any file imports others from a search path, and stands alone.
    Imported,
}

/// For [`Reading::begun_functions`]: the name after `keyword` on each line that starts with that.
pub(super) fn names_after<'a>(keyword: &str, paragraph: &'a str) -> Vec<&'a str> {
    let lines = paragraph.lines().map(|line| line.trim_start().trim_start_matches("pub "));
    lines.filter_map(|line| Some(line.strip_prefix(keyword)?.split_once('(')?.0.trim())).collect()
}
