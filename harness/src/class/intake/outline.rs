//! The functions that a source defines, read without running or compiling it.

use std::collections::BTreeSet;

use crate::Language;
use crate::solver::tokens::{self, Token};

/// The class or type whose methods the runners call.
const SOLUTION: &str = "Solution";
/// A longer name is no file's.
const MOST_NAME_BYTES: usize = 255;

/// What a source offers.
#[derive(Debug, Default)]
pub struct Outline {
    /// In order, without those inside other functions.
    pub functions: Vec<Function>,
    /// The words of its `use` and `from` lines, `*` included.
    pub imports: BTreeSet<String>,
    /// The names that it assigns at the top level, as in `count = helper`.
    pub aliases: BTreeSet<String>,
    /// The names of the files and folders that its strings may spell, in lower case.
    pub quoted: BTreeSet<String>,
    /// Whether it has more than comments.
    pub has_code: bool,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    /// Without `self`.
    pub arguments: Vec<Argument>,
    /// Whether its body only stands in for one, as `todo!()` and `pass` do.
    pub is_stub: bool,
    /// Whether it is in a class or module where no runner looks.
    pub is_enclosed: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Argument {
    pub name: String,
    /// Its type, without spaces.
    pub kind: String,
    pub is_optional: bool,
}

impl Outline {
    pub fn of(language: Language, text: &str) -> Self {
        let tokens = tokens::split(language, text);
        let mut outline = Self { has_code: !tokens.is_empty(), ..Self::default() };
        // What `doc = include_str!(` names is not needed, since no documentation is built.
        let is_needed =
            |at: usize| at < 5 || tokens[at - 5].text != "doc" || language != Language::Rust;
        let texts =
            (0..tokens.len()).filter(|&at| is_needed(at)).filter_map(|at| tokens[at].quoted());
        let names = texts.flat_map(|text| text.split(['/', '\\']));
        outline
            .quoted
            .extend(names.filter(|name| name.len() <= MOST_NAME_BYTES).map(str::to_lowercase));
        match language {
            Language::Rust => outline.read_rust(&tokens),
            Language::Python => outline.read_python(&tokens),
        }
        outline
    }

    fn read_rust(&mut self, mut rest: &[Token]) {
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
                self.add(&head[at + 1..], body, is_enclosed);
            } else if has("use").is_some() && blocks.is_empty() {
                let end = tail.iter().position(|token| token.text == ";").unwrap_or(tail.len());
                self.imports.extend(head.iter().chain(&tail[..end]).map(|token| token.text.into()));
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

    fn read_python(&mut self, mut rest: &[Token]) {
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
                    self.add(&head[1..], body.get(1..).unwrap_or_default(), is_enclosed);
                }
                ("from", ..) => self.imports.extend(line.iter().map(|token| token.text.into())),
                (name, "=", "lambda") => {
                    let arguments = arguments(&line[3..split_at_colon(line).max(3)]);
                    self.functions.push(Function {
                        name: name.into(),
                        arguments,
                        is_stub: false,
                        is_enclosed,
                    });
                }
                _ if first.indent == Some(0) => {
                    let targets = line.chunks_exact(2).take_while(|pair| pair[1].text == "=");
                    self.aliases.extend(targets.map(|pair| pair[0].text.into()));
                }
                _ => {}
            }
        }
    }

    /// Notes the function whose `head` starts with its name.
    fn add(&mut self, head: &[Token], body: &[Token], is_enclosed: bool) {
        const STAND_INS: [&str; 11] = [
            "todo",
            "unimplemented",
            "pass",
            "raise",
            "NotImplementedError",
            "!",
            "(",
            ")",
            ";",
            ".",
            ",",
        ];
        let open = head.iter().position(|token| token.text == "(").unwrap_or(head.len());
        self.functions.push(Function {
            name: text_at(head, 0).into(),
            arguments: arguments(bracketed(&head[open..]).0),
            is_stub: body
                .iter()
                .all(|token| token.quoted().is_some() || STAND_INS.contains(&token.text)),
            is_enclosed,
        });
    }
}

fn arguments(list: &[Token]) -> Vec<Argument> {
    let mut depth = 0;
    let split = list.split(|token| {
        depth += token.nesting() + isize::from(token.text == "<") - isize::from(token.text == ">");
        depth <= 0 && token.text == ","
    });
    let arguments = split.filter_map(|tokens| {
        let name = tokens.iter().find(|token| token.is_word() && token.text != "mut")?.text;
        let kind = tokens.iter().skip_while(|token| token.text != ":").skip(1);
        let is_optional = tokens[0].text == "*" || tokens.iter().any(|token| token.text == "=");
        let (name, kind) =
            (name.trim_start_matches('_').into(), kind.map(|token| token.text).collect());
        Some(Argument { name, kind, is_optional })
    });
    arguments.filter(|argument| !matches!(&*argument.name, "self" | "cls")).collect()
}

fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// The place of the first token that `is_wanted` and is in no bracket, or else the end.
fn position_outside_brackets(tokens: &[Token], is_wanted: impl Fn(&Token) -> bool) -> usize {
    let mut depth = 0;
    let found = tokens.iter().position(|token| {
        let is_outside = depth <= 0;
        depth += token.nesting();
        is_outside && is_wanted(token)
    });
    found.unwrap_or(tokens.len())
}

/// What is inside the bracket that `tokens` starts with, and what follows it.
fn bracketed<'a, 'b>(tokens: &'a [Token<'b>]) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    let inside = tokens.get(1..).unwrap_or_default();
    let close = position_outside_brackets(inside, |token| token.nesting() < 0);
    (&inside[..close], inside.get(close + 1..).unwrap_or_default())
}
