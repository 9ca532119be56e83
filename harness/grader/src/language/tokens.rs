//! The words and marks of a source, without its comments.
//!
//! No parser would do here: a file that does not compile is still somebody's solver.

use std::ops::Range;

use super::Language;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A name, a number, a literal or one mark.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    /// As it is written.
    pub text: &'a str,
    /// The width of the space before it, if it is the first on its line.
    pub indent: Option<usize>,
}

impl<'a> Token<'a> {
    /// The inside of a string or a character, as it is written.
    pub fn quoted(&self) -> Option<&'a str> {
        let quote = self.text.chars().find(|&mark| mark == '"' || mark == '\'')?;
        // A raw string has more around its quotes.
        let quoted =
            if self.text.starts_with('r') { self.text[1..].trim_matches('#') } else { self.text };
        Some(quoted.trim_matches(quote))
    }

    /// Its place in the `text` that it was split from.
    pub fn span(&self, text: &str) -> Range<usize> {
        let start = self.text.as_ptr().addr() - text.as_ptr().addr();
        start..start + self.text.len()
    }

    /// Whether it is a name or a number.
    pub fn is_word(&self) -> bool {
        self.text.chars().all(is_in_word)
    }

    /// 1 if it opens a bracket, and -1 if it closes one.
    pub fn nesting(&self) -> isize {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// The tokens of `text`. A literal or a comment that is never closed ends where the text does.
pub fn split(language: Language, text: &str) -> Vec<Token<'_>> {
    let reading = language.reading();
    let (mut tokens, mut rest, mut indent) = (Vec::new(), text, Some(0));
    while let Some(first) = rest.chars().next() {
        let mut push = |text| tokens.push(Token { text, indent: indent.take() });
        let length = if first.is_whitespace() {
            indent =
                if LINE_ENDS.contains(&first) { Some(0) } else { indent.map(|width| width + 1) };
            first.len_utf8()
        } else if let Some(length) = reading.comment(rest) {
            length
        } else if let Some(length) = reading.literal(rest) {
            push(&rest[..length]);
            length
        } else {
            let word = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            push(&rest[..length]);
            length
        };
        rest = &rest[length..];
    }
    tokens
}

/// Whether a name may hold this character.
pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The length of the first line of `text`.
pub(super) fn line(text: &str) -> usize {
    text.find(LINE_ENDS).unwrap_or(text.len())
}

/// The length of a literal that opens and closes with the first `width` bytes of `text`.
pub(super) fn quoted(text: &str, width: usize, ends_with_line: bool) -> usize {
    let mut letters = text.char_indices().skip(width);
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' if text[at..].starts_with("\\\r\n") => drop(letters.nth(1)),
            '\\' => drop(letters.next()),
            '\n' if ends_with_line => return at,
            _ if text[at..].starts_with(&text[..width]) => return at + width,
            _ => {}
        }
    }
    text.len()
}
