//! String patterns: the model answer.
//!
//! Both tasks match the front of the pattern and leave a shorter text and pattern. For wildcards,
//! what happens next depends only on how much of each is left, so a pair that has failed need never
//! be tried again. For `bind` it also depends on the pieces chosen so far, so we must search.

/// Whether the whole text matches. `?` is any one `char`, and `*` is any run of them.
pub fn matches(text: &str, pattern: &str) -> bool {
    let mut tried = vec![vec![false; pattern.len() + 1]; text.len() + 1];
    fits(text, pattern, &mut tried)
}

fn fits(text: &str, pattern: &str, tried: &mut [Vec<bool>]) -> bool {
    // A success ends the whole search, so a pair that comes up again has failed.
    if tried[text.len()][pattern.len()] {
        return false;
    }
    tried[text.len()][pattern.len()] = true;
    match (split_first(pattern), split_first(text)) {
        (None, _) => text.is_empty(),
        // The star comes before any comparison, because the text may hold a `*` too.
        (Some(('*', after_star)), first) => {
            fits(text, after_star, tried)
                || first.is_some_and(|(_, rest)| fits(rest, pattern, tried))
        }
        (Some((wanted, pattern_rest)), Some((found, rest))) => {
            (wanted == '?' || wanted == found) && fits(rest, pattern_rest, tried)
        }
        (Some(_), None) => false,
    }
}

/// One non-empty piece of the text for each letter of the pattern, equal for equal letters.
pub fn bind(text: &str, pattern: &str) -> Option<Vec<String>> {
    let mut pieces = Vec::new();
    if !cut(text, pattern, &mut pieces) {
        return None;
    }
    Some(pieces.iter().map(|(_, piece)| piece.to_string()).collect())
}

/// Whether `text` can be cut to fit `pattern`, given the letters and their `pieces` so far.
fn cut<'a>(text: &'a str, pattern: &str, pieces: &mut Vec<(char, &'a str)>) -> bool {
    let Some((letter, pattern_rest)) = split_first(pattern) else {
        return text.is_empty();
    };
    let earlier = pieces.iter().find(|(other, _)| *other == letter).copied();
    for length in 1..=text.len() {
        // A `char` may take several bytes, and a piece cannot end inside one.
        let Some((piece, rest)) = text.split_at_checked(length) else { continue };
        if earlier.is_some_and(|(_, bound)| bound != piece) {
            continue;
        }
        pieces.push((letter, piece)); // choose
        if cut(rest, pattern_rest, pieces) {
            return true;
        }
        pieces.pop(); // undo
    }
    false
}

/// The first `char` and what follows it.
fn split_first(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    Some((chars.next()?, chars.as_str()))
}
