//! The words and symbols of the DOT language.

use std::borrow::Cow;
use std::fmt;

use anyhow::{Context, Result, bail};

use super::quoted;

const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];
const SYMBOLS: [&str; 10] = ["->", ";", "--", "[", "]", "=", ",", "{", "}", ":"];

#[derive(Debug, Clone, PartialEq)]
pub enum Token<'a> {
    Name(Cow<'a, str>),
    /// A symbol, or a keyword in lower case.
    Word(&'static str),
    End,
}

pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the latest token began.
    start: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, start: 0 }
    }

    /// The line on which the latest token began.
    pub fn line(&self) -> usize {
        1 + self.text[..self.start].matches('\n').count()
    }

    pub fn read(&mut self) -> Result<Token<'a>> {
        self.skip_blanks()?;
        let is_part = |c: char| {
            c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii() && !c.is_whitespace()
        };
        let length = match self.rest.as_bytes() {
            [] => return Ok(Token::End),
            [b'"', ..] => return self.strings().map(Token::Name),
            [b'<', ..] => return self.markup().map(|name| Token::Name(name.into())),
            [b'-', b'0'..=b'9' | b'.', ..] => {
                1 + self.rest[1..].find(|c| !is_part(c)).unwrap_or(self.rest.len() - 1)
            }
            _ => self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len()),
        };
        if length > 0 {
            let word = self.take(length);
            let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
            return Ok(keyword.map_or(Token::Name(word.into()), Token::Word));
        }
        let Some(symbol) = SYMBOLS.into_iter().find(|symbol| self.rest.starts_with(symbol)) else {
            bail!("a name that holds {} must be in double quotes", quoted(&self.rest[..1]));
        };
        self.take(symbol.len());
        Ok(Token::Word(symbol))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn skip_blanks(&mut self) -> Result<()> {
        loop {
            self.rest = self.rest.trim_start();
            if !self.rest.is_empty() {
                self.start = self.text.len() - self.rest.len();
            }
            self.rest = match self.rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => self.rest.split_once('\n').unwrap_or_default().1,
                [b'/', b'*', ..] => {
                    self.rest[2..].split_once("*/").context("this comment is never closed")?.1
                }
                _ => return Ok(()),
            };
        }
    }

    /// One quoted string, or several joined by `+`.
    fn strings(&mut self) -> Result<Cow<'a, str>> {
        let mut name = self.string()?;
        while let Some(more) = self.rest.trim_start().strip_prefix('+') {
            self.rest = more;
            self.skip_blanks()?;
            anyhow::ensure!(self.rest.starts_with('"'), "a quoted string must follow `+`");
            name += self.string()?;
        }
        Ok(name)
    }

    /// The only escapes are a quotation mark and a line break, but `\\` does not start one.
    fn string(&mut self) -> Result<Cow<'a, str>> {
        self.take(1);
        let mut name = Cow::Borrowed("");
        loop {
            let stop =
                self.rest.find(['"', '\\']).context("this quotation mark is never closed")?;
            name += self.take(stop);
            let (length, meaning) = match self.rest.as_bytes() {
                [b'"', ..] => break,
                [_, b'"', ..] => (2, "\""),
                [_, b'\\', ..] => (2, "\\\\"),
                [_, b'\n', ..] => (2, ""),
                _ => (1, "\\"),
            };
            self.take(length);
            name += meaning;
        }
        self.take(1);
        Ok(name)
    }

    /// The text between a `<` and its matching `>`.
    fn markup(&mut self) -> Result<&'a str> {
        let mut depth = 0;
        let close = self.rest.bytes().position(|byte| {
            depth += i64::from(byte == b'<') - i64::from(byte == b'>');
            depth == 0
        });
        let close = close.context("this `<` is never closed")?;
        Ok(&self.take(close + 1)[1..close])
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => f.write_str(&quoted(name)),
            Self::Word(word) => write!(f, "`{word}`"),
            Self::End => f.write_str("the end of the file"),
        }
    }
}
