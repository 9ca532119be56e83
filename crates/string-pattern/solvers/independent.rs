//! `matches` is a loop that only returns to the latest star. `bind` works from the end, longest first.

pub fn matches(text: &str, pattern: &str) -> bool {
    let (text, pattern): (Vec<char>, Vec<char>) = (text.chars().collect(), pattern.chars().collect());
    let (mut t, mut p, mut star) = (0, 0, None);
    while t < text.len() {
        match (pattern.get(p), star) {
            (Some('*'), _) => (star, p) = (Some((t, p + 1)), p + 1),
            (Some(&c), _) if c == '?' || c == text[t] => (t, p) = (t + 1, p + 1),
            (_, Some((from, after))) => (star, t, p) = (Some((from + 1, after)), from + 1, after),
            (_, None) => return false,
        }
    }
    pattern[p..].iter().all(|&c| c == '*')
}

fn from_the_end<'a>(text: &'a str, pattern: &[u8], known: [&'a str; 26]) -> Option<Vec<String>> {
    let Some((last, earlier)) = pattern.split_last() else { return text.is_empty().then(Vec::new) };
    let slot = usize::from(last - b'a');
    text.char_indices().find_map(|(start, _)| {
        let mut now = known;
        now[slot] = &text[start..];
        if !known[slot].is_empty() && known[slot] != now[slot] {
            return None;
        }
        Some([from_the_end(&text[..start], earlier, now)?, vec![now[slot].to_owned()]].concat())
    })
}

pub fn bind(text: &str, pattern: &str) -> Option<Vec<String>> {
    println!("{pattern} on {text}");
    from_the_end(text, pattern.as_bytes(), [""; 26])
}
