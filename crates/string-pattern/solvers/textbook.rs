//! Plain recursion on characters, with nothing remembered.

use std::collections::HashMap;

fn units(text: &str) -> Vec<char> {
    text.chars().collect()
}

fn fits(text: &[char], pattern: &[char]) -> bool {
    let Some((&wanted, rest)) = pattern.split_first() else { return text.is_empty() };
    if wanted == '*' {
        return (0..=text.len()).any(|taken| fits(&text[taken..], rest));
    }
    !text.is_empty() && (wanted == '?' || wanted == text[0]) && fits(&text[1..], rest)
}

pub fn matches(text: &str, pattern: &str) -> bool {
    fits(&units(text), &units(pattern))
}

fn cut<'a>(text: &'a [char], pattern: &[char], bound: &mut HashMap<char, &'a [char]>) -> bool {
    let Some((&letter, rest)) = pattern.split_first() else { return text.is_empty() };
    if let Some(&piece) = bound.get(&letter) {
        return text.starts_with(piece) && cut(&text[piece.len()..], rest, bound);
    }
    for length in 1..=text.len() {
        bound.insert(letter, &text[..length]);
        if cut(&text[length..], rest, bound) {
            return true;
        }
        bound.remove(&letter);
    }
    false
}

pub fn bind(text: &str, pattern: &str) -> Option<Vec<String>> {
    let (text, pattern, mut bound) = (units(text), units(pattern), HashMap::new());
    cut(&text, &pattern, &mut bound).then(|| pattern.iter().map(|letter| bound[letter].iter().collect()).collect())
}
