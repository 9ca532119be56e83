//! A solver's root file as words, statements and functions, in any language.

mod calls;
mod state;

use std::ops::Range;

pub(crate) use self::calls::CallSite;
use backtrack_grader::language::probing::{Idioms, Span, Statement, Syntax};
use backtrack_grader::language::{Language, tokens};

/// The operators that are more than one mark, longest first.
const OPERATORS: &str =
    "..= <<= >>= //= == != <= >= && || += -= *= /= %= |= &= ^= -> => .. :: << >> // ** :=";
const KEYWORDS: &str = "and as assert break class const continue def del elif else except false False fn for \
    from global if impl import in is lambda let loop match mod move mut None nonlocal not or pass pub raise ref \
    return self Self static struct true True try use while with yield _";

/// Statements and words are named by their index. A function is named by its statement.
pub(crate) struct Code<'a> {
    pub text: &'a str,
    pub statements: &'a [Statement],
    pub idioms: &'static Idioms,
    words: Vec<Word>,
    /// The words of each statement, with those of the statements inside it.
    extents: Vec<Range<usize>>,
    pub calls: Vec<CallSite>,
    /// For each function, those that it calls, directly or through others.
    reach: Vec<Vec<usize>>,
}

struct Word {
    span: Span,
    /// The innermost one that it is in.
    statement: Option<usize>,
    /// For an opening bracket, the one that closes it. For any other word, itself.
    last: usize,
}

/// What a statement is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Function,
    Loop,
    Branch,
    /// It leaves its function or its loop, or gives its block's value.
    Exit,
    Simple,
}

impl<'a> Code<'a> {
    pub fn new(language: Language, Syntax { text, statements }: &'a Syntax) -> Self {
        let (mut words, mut open) = (Vec::<Word>::new(), Vec::new());
        for token in tokens::split(language, text) {
            let (mut span, index) = (token.span(text), words.len());
            if words.last().is_some_and(|word| span.start < word.span.end) {
                continue;
            }
            let operator = OPERATORS.split(' ').find(|one| text[span.start..].starts_with(one));
            span.end = operator.map_or(span.end, |operator| span.start + operator.len());
            words.push(Word { span, statement: None, last: index });
            match token.nesting() {
                1 => open.push(index),
                -1 => open.pop().into_iter().for_each(|opening| words[opening].last = index),
                _ => {}
            }
        }
        let from = |at: usize| words.partition_point(|word| word.span.start < at);
        let extents =
            Vec::from_iter(statements.iter().map(|one| from(one.span.start)..from(one.span.end)));
        for (statement, extent) in extents.iter().enumerate() {
            words[extent.clone()].iter_mut().for_each(|word| word.statement = Some(statement));
        }
        let (idioms, calls, reach) = (language.probing().idioms(), Vec::new(), Vec::new());
        Self { text, statements, idioms, words, extents, calls, reach }.with_calls()
    }

    /// The text of a word, or nothing past either end.
    pub fn word(&self, at: usize) -> &'a str {
        self.words.get(at).map_or("", |word| &self.text[word.span.clone()])
    }

    pub fn word_before(&self, at: usize) -> &'a str {
        self.word(at.wrapping_sub(1))
    }

    /// The bytes of these words, of which there is at least one.
    pub fn span(&self, words: &Range<usize>) -> Span {
        self.words[words.start].span.start..self.words[words.end - 1].span.end
    }

    pub fn quote(&self, words: &Range<usize>) -> &'a str {
        if words.is_empty() { "" } else { &self.text[self.span(words)] }
    }

    /// The word after this one or, if it opens a bracket, after all of that.
    pub fn skip(&self, at: usize) -> usize {
        self.words.get(at).map_or(at, |word| word.last) + 1
    }

    /// Those of `words` that are in none of their brackets.
    pub fn outermost(&self, words: &Range<usize>) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let end = words.end;
        std::iter::successors(Some(words.start), |&at| Some(self.skip(at)))
            .take_while(move |&at| at < end)
    }

    /// The parts between the commas inside the bracket that opens here.
    pub fn items(&self, opening: usize) -> Vec<Range<usize>> {
        self.split(&(opening + 1..self.skip(opening) - 1), &[","])
    }

    /// The parts of `words` between the outermost `separators`.
    pub fn split(&self, words: &Range<usize>, separators: &[&str]) -> Vec<Range<usize>> {
        let ends = self.outermost(words).filter(|&at| separators.contains(&self.word(at)));
        let mut start = words.start;
        let parts = ends.chain([words.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// Whether a word can name a variable or a function.
    pub fn is_name(&self, at: usize) -> bool {
        let word = self.word(at);
        word.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && word.chars().all(tokens::is_in_word)
            && !KEYWORDS.split(' ').any(|keyword| keyword == word)
    }

    /// The line of the learner's file that a word of a statement is on.
    pub fn line(&self, at: usize) -> usize {
        let Some(statement) = self.words[at].statement else { return 1 };
        let Statement { span, line, .. } = &self.statements[statement];
        // A clause may follow a body that was laid out anew, so the nearest statement counts.
        let inner = self.inside(statement).take_while(|&one| self.extents[one].start <= at).last();
        let (start, line) = inner.map_or((span.start, *line), |one| {
            (self.statements[one].span.start, self.statements[one].line)
        });
        line + self.text[start..self.words[at].span.start].matches('\n').count()
    }

    /// All the words of a statement, without its last `;`.
    pub fn words(&self, statement: usize) -> Range<usize> {
        let Range { start, end } = self.extents[statement];
        start..end - usize::from(self.word_before(end) == ";")
    }

    /// The words of a statement that are in no statement inside it.
    pub fn own_words(&self, statement: usize) -> impl Iterator<Item = usize> + use<'_, 'a> {
        self.words(statement).filter(move |&at| self.words[at].statement == Some(statement))
    }

    pub fn has_word(&self, words: Range<usize>, any: &[&str]) -> bool {
        words.into_iter().any(|at| any.contains(&self.word(at)))
    }

    pub fn form(&self, statement: usize) -> Form {
        let first = self.extents[statement].start;
        // A loop may have a label.
        let first = if self.word(first) == "'" { first + 3 } else { first };
        match self.word(first) {
            _ if self.statements[statement].defines.is_some() => Form::Function,
            "for" | "while" | "loop" => Form::Loop,
            "if" | "match" | "try" | "with" | "class" | "{" => Form::Branch,
            "return" | "break" | "continue" => Form::Exit,
            _ if self.statements[statement].is_value => Form::Exit,
            _ => Form::Simple,
        }
    }

    /// The statements inside this one, at any depth.
    pub fn inside(&self, statement: usize) -> Range<usize> {
        let end = self.extents[statement].end;
        statement + 1..self.extents.partition_point(|extent| extent.start < end).max(statement + 1)
    }

    /// This statement, and each one around it.
    pub fn outwards(&self, statement: usize) -> impl Iterator<Item = usize> + use<'_, 'a> {
        std::iter::successors(Some(statement), |&one| self.statements[one].parent)
    }

    /// The statements of the block that this one is in.
    pub fn block(&self, statement: usize) -> Vec<usize> {
        let place = |one: usize| (self.statements[one].parent, self.statements[one].block);
        (0..self.statements.len()).filter(|&one| place(one) == place(statement)).collect()
    }

    /// The function that a statement is in.
    pub fn function_of(&self, statement: usize) -> Option<usize> {
        self.outwards(statement).skip(1).find(|&one| self.form(one) == Form::Function)
    }

    /// The statements of a function, without the functions inside it.
    pub fn body(&self, function: usize) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let is_own = move |&one: &usize| {
            self.function_of(one) == Some(function) && self.form(one) != Form::Function
        };
        self.inside(function).filter(is_own)
    }

    pub fn functions(&self) -> impl Iterator<Item = usize> + use<'_, 'a> {
        (0..self.statements.len()).filter(|&one| self.form(one) == Form::Function)
    }

    pub fn name(&self, function: usize) -> &'a str {
        self.statements[function].defines.as_ref().map_or("", |(name, _)| name)
    }

    pub fn parameters(&self, function: usize) -> &'a [String] {
        self.statements[function].defines.as_ref().map_or(&[], |(_, parameters)| parameters)
    }

    /// What each `if` and `while` of a statement tests.
    pub fn conditions(&self, statement: usize) -> Vec<Range<usize>> {
        let starts = self
            .own_words(statement)
            .filter(|&at| matches!(self.word(at), "if" | "elif" | "while"));
        let condition = |keyword: usize| {
            let rest = keyword + 1..self.words(statement).end;
            let ends = ["{", ":", "=>", "else", "for", ")", "]", "}"];
            let end = self.outermost(&rest).find(|&at| ends.contains(&self.word(at)));
            rest.start..end.unwrap_or(rest.end)
        };
        starts.map(condition).filter(|words| !words.is_empty()).collect()
    }
}
