//! Other people's text: reading it, and showing it without letting it act.

/// Bytes as text. A byte-order mark chooses the encoding, which is otherwise UTF-8.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Text that a terminal or CI log shows as it is. Line breaks and tabs stay; other control
/// characters and changes of writing direction are spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let turns_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_text || character.is_control() && !matches!(character, '\n' | '\t') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Printable text, without the marker that CI systems obey anywhere in a line.
pub fn inert(text: &str) -> String {
    printable(text).replace("##[", "## [").replace("##vso[", "## vso[")
}

/// A name or message as one [`inert`] line of modest length.
pub fn one_line(text: &str) -> String {
    short_line(text, 1000)
}

/// `text` as one [`inert`] line, shortened to `max` characters.
pub fn short_line(text: &str, max: usize) -> String {
    shorten(&inert(&shorten(text, max)).replace('\n', "\\n").replace('\t', "\\t"), max)
}

/// The first `max` characters of `text`, and a mark if there were more.
pub fn shorten(text: &str, max: usize) -> String {
    match text.char_indices().nth(max) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `text` with its words wrapped at `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// `word` as one argument of a POSIX shell.
pub fn shell_quote(word: &str) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "_-./".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A number with its noun, as in "1 case" and "2 cases".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A number with commas between its thousands, as in "10,000".
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
