//! Reading the shape of a value back out of its text, as `{:?}` or `repr` gives it.

use backtrack_core::Cell;

/// The entries of `[a, b]`, or of the set `{a, b}`.
pub fn list(text: &str) -> Option<Vec<&str>> {
    between(text, "[", "]").or_else(|| between(text, "{", "}")).map(split)
}

/// The rows of a list of lists that are equally long.
pub fn table(text: &str) -> Option<Vec<Vec<&str>>> {
    let rows: Vec<_> = list(text)?.into_iter().map(list).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(rows)
}

/// The row and column of `(1, 2)`.
pub fn cell(text: &str) -> Option<Cell> {
    let (row, col) = between(text, "(", ")")?.split_once(", ")?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

/// `text` with the entries of each set and map sorted, since a hash table has no order of its own.
pub fn in_order(text: &str) -> String {
    fn within(text: &str, depth: usize) -> String {
        let Some(entries) = list(text).filter(|_| depth > 0 && text.contains('{')) else {
            return if text == "set()" { "{}" } else { text }.into();
        };
        let mut entries = Vec::from_iter(entries.into_iter().map(|entry| within(entry, depth - 1)));
        if text.starts_with('{') {
            entries.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        }
        [&text[..1], &entries.join(", "), &text[text.len() - 1..]].concat()
    }
    within(text, 3)
}

/// A single value without its wrapping: `Some('a')` is `a`, and `None` is nothing.
pub fn plain(text: &str) -> &str {
    let text = between(text, "Some(", ")").unwrap_or(if text == "None" { "" } else { text });
    between(text, "'", "'").or_else(|| between(text, "\"", "\"")).unwrap_or(text)
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// Cuts at the commas that are outside all brackets and quotes.
fn split(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match (quote, c) {
            (Some(_), '\\') => drop(chars.next()),
            (Some(open), _) if c == open => quote = None,
            (None, '"' | '\'') => quote = Some(c),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            (None, ',') if depth == 0 => {
                parts.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.extend((!text.is_empty()).then(|| text[start..].trim()));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_inside_quotes_and_brackets_is_not_structure() {
        let text = format!("{:?}", (["a,]\"", "'"], [',', '\''], (1, 2)));
        assert_eq!(
            split(&text[1..text.len() - 1]),
            [r#"["a,]\"", "'"]"#, r"[',', '\'']", "(1, 2)"]
        );
    }

    #[test]
    fn shapes_are_told_apart() {
        assert_eq!(table("[[1, 2], [3, 4]]"), Some(vec![vec!["1", "2"], vec!["3", "4"]]));
        assert_eq!(table("[[1, 2], [3]]"), None);
        assert_eq!(table("[(1, 2), (3, 4)]"), None);
        assert_eq!(list("[]"), Some(vec![]));
        assert_eq!(
            in_order("[{10, 9}, {(2, 1): 0, (1, 2): 7}]"),
            "[{9, 10}, {(1, 2): 7, (2, 1): 0}]"
        );
        assert_eq!([plain("Some('a')"), plain("None"), plain("-3")], ["a", "", "-3"]);
    }
}
