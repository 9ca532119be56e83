//! What a language gives us to watch a solver's calls, and to try small edits of it.

use std::ops::Range;

/// The variable that tells a probed solver's runner what to do. See `recording::Probed`.
pub(crate) const SETTING: &str = "BACKTRACK_PROBE";
/// A file with more words and marks than this is neither recorded nor edited.
pub(crate) const MAX_TOKENS: usize = 10_000;

/// Bytes of a [`Syntax::text`].
pub type Span = Range<usize>;

/// What ends the lines of `text`. Python also takes a carriage return by itself.
pub fn line_break(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

/// Reading a source as statements, and the words for changing it.
pub trait Probing {
    /// The statements of a file that compiles, unless it is too large.
    fn syntax(&self, text: &str) -> Option<Syntax>;

    /// The words for edits.
    fn idioms(&self) -> &'static Idioms;
}

/// How a source is built.
#[derive(Clone, Copy, Default)]
pub(crate) enum Probe<'a> {
    /// As it is. Only this gives a verdict.
    #[default]
    Off,
    /// So that it can report its calls, and switch on any one of these edits, counted from 1.
    Switches(&'a [Edit]),
    /// With this edit of its root file.
    Edited(&'a Edit),
}

/// A file as statements.
pub struct Syntax {
    /// The file, perhaps laid out anew.
    pub text: String,
    /// Each before those inside it.
    pub statements: Vec<Statement>,
}

/// One statement, with all that is nested in it.
pub struct Statement {
    /// Its bytes.
    pub span: Span,
    /// Where it starts in the learner's file, counted from 1.
    pub line: usize,
    /// The statement that it is nested in.
    pub parent: Option<usize>,
    /// A number that it shares with the other statements of its block.
    pub block: usize,
    /// Whether its value is that of its block.
    pub is_value: bool,
    /// Its name and parameters, if it defines a function.
    pub defines: Option<(String, Vec<String>)>,
}

/// Changes that are made together.
pub type Edit = Vec<Change>;

/// A statement is named by its span.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Change {
    /// Puts this text in place of part of an expression.
    Words(Span, String),
    /// Puts these lines in place of a statement.
    Statement(Span, String),
    /// Takes a step before a statement.
    Before(Span, Step),
    /// Takes a step after it.
    After(Span, Step),
}

/// Something to do between two statements.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Step {
    /// Runs these lines.
    Run(String),
    /// Copies these variables.
    Save(Vec<Variable>),
    /// Gives them the values that were saved.
    Restore(Vec<Variable>),
}

/// Something that holds state, such as `queens` or `self.board`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variable {
    /// As it is written.
    pub name: String,
    /// Whether it is given a new value, and not just changed inside.
    pub is_assigned: bool,
}

/// How a language says the things that edits need. `{x}` and `{name}` stand for the learner's words.
pub struct Idioms {
    /// False, and true.
    pub truths: [&'static str; 2],
    /// What ends a simple statement.
    pub end: &'static str,
    /// The opposite of a condition `{x}`.
    pub negated: &'static str,
    /// All but the first item of a list or string.
    pub rest: &'static str,
    /// Ways to pass on a result `{x}`. The first always leaves the function.
    pub passing_on: &'static [&'static str],
    /// Ways to keep it in a variable `{name}`.
    pub keeping: &'static [&'static str],
    /// A copy that shares nothing, if values can be shared unawares.
    pub copied: Option<&'static str>,
    /// Set if a value can outlast a call unawares.
    pub renewed: Option<Renewal>,
    /// Words that are often written in place of others. Each pair is tried both ways.
    pub slips: &'static [(&'static str, &'static str)],
}

/// Ways to give a variable `{name}` its first value `{x}` again.
pub struct Renewal {
    /// For a variable outside any function.
    pub global: &'static [&'static str],
    /// What stands in for the default value of a parameter.
    pub no_default: &'static str,
    /// The line that then makes it anew.
    pub default: &'static str,
}
