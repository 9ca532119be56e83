//! `words` fills in the pattern and keeps a set. `on_board` traces each word backwards on its own.

use std::collections::HashSet;

fn fill(pattern: &[char], rack: &[char], word: String, all: &mut HashSet<String>) {
    let Some((&symbol, rest)) = pattern.split_first() else { return drop(all.insert(word)) };
    for (index, &letter) in rack.iter().enumerate().rev() {
        if ['*', '?', letter].contains(&symbol) {
            let others = [&rack[..index], &rack[index + 1..]].concat();
            fill(if symbol == '*' { pattern } else { rest }, &others, format!("{word}{letter}"), all);
        }
    }
    if symbol == '*' {
        fill(rest, rack, word, all);
    }
}

pub fn words(letters: &str, pattern: &str) -> Vec<String> {
    let (mut pattern, mut all) = (Vec::from_iter(pattern.chars()), HashSet::new());
    pattern.dedup_by(|a, b| *a == '*' && *b == '*');
    fill(&pattern, &Vec::from_iter(letters.chars()), String::new(), &mut all);
    all.into_iter().collect()
}

fn traces(board: &[Vec<char>], word: &[char], taken: &[(usize, usize)]) -> bool {
    let Some((&last, earlier)) = word.split_last() else { return true };
    (0..board.len()).rev().flat_map(|r| (0..board[r].len()).map(move |c| (r, c))).any(|(r, c)| {
        board[r][c] == last
            && taken.last().is_none_or(|at| at.0.abs_diff(r) <= 1 && at.1.abs_diff(c) <= 1)
            && !taken.contains(&(r, c))
            && traces(board, earlier, &[taken, &[(r, c)]].concat())
    })
}

pub fn on_board(board: &[Vec<char>], dictionary: &[String]) -> Vec<String> {
    println!("{} words to try", dictionary.len());
    dictionary.iter().rev().filter(|word| traces(board, &Vec::from_iter(word.chars()), &[])).cloned().collect()
}
