//! The numbers and texts that are written in a solver's code. Comments do not count.

use std::collections::BTreeSet;

use backtrack_model::inputs::Palette;

use crate::language::Source;
use crate::language::tokens::{self, Token};

/// A longer text is a message or a table, and no mark or separator.
const MAX_TEXT_BYTES: usize = 60;

pub(super) fn of(source: &Source) -> Palette {
    let (mut numbers, mut texts) = (Vec::new(), Vec::new());
    for text in source.files.values() {
        let tokens = tokens::split(source.language, text);
        numbers.extend((0..tokens.len()).flat_map(|at| running_values(&tokens[at..])));
        let quoted = tokens.iter().filter_map(Token::quoted);
        texts.extend(quoted.filter(|text| text.len() <= MAX_TEXT_BYTES).map(unescaped));
    }
    // A number may be the code of a character, as in `chr(36)`.
    let characters = numbers.iter().filter_map(|&code| char::from_u32(code.try_into().ok()?));
    texts
        .push(BTreeSet::from_iter(characters.filter(char::is_ascii_graphic)).into_iter().collect());
    Palette::new(numbers, texts)
}

/// The number that `tokens` start with, and each value on the way through `10**9 + 7` or `1 << 20`.
fn running_values(mut tokens: &[Token]) -> Vec<i64> {
    type Operation = fn(i64, i64) -> Option<i64>;
    let power: Operation = |base, exponent| base.checked_pow(exponent.try_into().ok()?);
    let operators: [(&[&str], Operation); 6] = [
        (&["*", "*"], power),
        (&[".", "pow", "("], power),
        (&["<", "<"], |value, bits| value.checked_mul(2i64.checked_pow(bits.try_into().ok()?)?)),
        (&["*"], i64::checked_mul),
        (&["+"], i64::checked_add),
        (&["-"], i64::checked_sub),
    ];
    let mut values = Vec::from_iter(number(tokens[0].text));
    while let Some(&value) = values.last().filter(|_| values.len() < 4) {
        let step = operators.iter().find_map(|(marks, operation)| {
            let (between, rest) = tokens[1..].split_at_checked(marks.len())?;
            let operand = number(rest.first()?.text)?;
            let is_there = between.iter().map(|token| token.text).eq(marks.iter().copied());
            Some((operation(value, operand).filter(|_| is_there)?, rest))
        });
        let Some((value, rest)) = step else { break };
        values.push(value);
        tokens = rest;
    }
    values
}

/// The value of a word such as `1_000`, `0xff`, `1e9` or `255u8`.
fn number(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase().replace('_', "");
    let word = word.split(['i', 'u']).next().filter(|_| word.starts_with(char::is_numeric))?;
    match word.split_at_checked(2) {
        Some(("0x", digits)) => i64::from_str_radix(digits, 16).ok(),
        Some(("0o", digits)) => i64::from_str_radix(digits, 8).ok(),
        Some(("0b", digits)) => i64::from_str_radix(digits, 2).ok(),
        _ => word.parse().ok().or_else(|| Some(word.parse::<f64>().ok()? as i64)),
    }
}

/// The characters that the inside of a string stands for, in Rust or Python.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split('\\');
    let mut characters = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (letter, rest) = piece.split_at_checked(1).unwrap_or(("\\", piece));
        let digits = match letter {
            "x" => rest.get(..2),
            "u" if rest.starts_with('{') => rest[1..].split('}').next(),
            "u" => rest.get(..4),
            "U" => rest.get(..8),
            _ => None,
        };
        let coded = digits.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        match (letter, coded) {
            (_, Some(character)) => characters.push(character),
            ("n", _) => characters.push('\n'),
            ("r", _) => characters.push('\r'),
            ("t", _) => characters.push('\t'),
            ("0", _) => characters.push('\0'),
            _ => characters += letter,
        }
        characters += rest
            .get(digits.map_or(0, str::len)..)
            .filter(|_| !rest.starts_with('{'))
            .unwrap_or_default();
    }
    characters
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::{Python, Rust};

    #[test]
    fn literals_are_read_in_every_spelling_and_comments_are_not() {
        let rust = r"fn f<'a>(x7: &'a str) { 1_000u64; 0xff; 1 << 20; 10i64.pow(5); '§'; '\u{e9}' } // 77 '%'";
        let python = "x = 10**9 + 7, 1e6, '\\x00|\\n'  # 77 '%'";
        for (language, code, numbers, texts) in [
            (Rust, rust, &[1000, 255, 1 << 20, 20, 10, 5, 100_000][..], &["§", "é"][..]),
            (Python, python, &[10, 9, 7, 16, 1_000_000_000, 1_000_000_007, 1_000_000], &["\0|\n"]),
        ] {
            let expected = Palette::new(numbers.to_vec(), texts.iter().map(|&text| text.into()));
            assert_eq!(of(&Source::single(language, code)), expected, "{code}");
        }
    }
}
