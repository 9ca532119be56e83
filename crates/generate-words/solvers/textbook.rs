//! Every arrangement and every path, each tested only once it is built.

use std::collections::HashSet;

fn fits(word: &[char], pattern: &[char]) -> bool {
    match pattern {
        [] => word.is_empty(),
        ['*', rest @ ..] => (0..=word.len()).any(|taken| fits(&word[taken..], rest)),
        [wanted, rest @ ..] => !word.is_empty() && (*wanted == '?' || *wanted == word[0]) && fits(&word[1..], rest),
    }
}

fn spell(unused: &mut Vec<char>, word: &mut Vec<char>, pattern: &[char], spelt: &mut Vec<String>) {
    if fits(word, pattern) && !spelt.contains(&word.iter().collect()) {
        spelt.push(word.iter().collect());
    }
    for index in 0..unused.len() {
        word.push(unused.remove(index));
        spell(unused, word, pattern, spelt);
        unused.insert(index, word.pop().unwrap());
    }
}

pub fn words(letters: &str, pattern: &str) -> Vec<String> {
    let mut spelt = Vec::new();
    spell(&mut letters.chars().collect(), &mut Vec::new(), &pattern.chars().collect::<Vec<_>>(), &mut spelt);
    spelt
}

struct Walk<'a> {
    board: &'a [Vec<char>],
    dictionary: HashSet<&'a str>,
    used: Vec<Vec<bool>>,
    word: String,
    found: Vec<String>,
}

impl Walk<'_> {
    fn visit(&mut self, row: usize, col: usize) {
        if row >= self.board.len() || col >= self.board[0].len() || self.used[row][col] {
            return;
        }
        self.used[row][col] = true;
        self.word.push(self.board[row][col]);
        let is_word = self.dictionary.contains(self.word.as_str());
        if is_word && !self.found.contains(&self.word) {
            self.found.push(self.word.clone());
        }
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)] {
            self.visit(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        }
        self.word.pop();
        self.used[row][col] = false;
    }
}

pub fn on_board(board: &[Vec<char>], dictionary: &[String]) -> Vec<String> {
    let (dictionary, used) = (dictionary.iter().map(String::as_str).collect(), vec![vec![false; board[0].len()]; board.len()]);
    let mut walk = Walk { board, dictionary, used, word: String::new(), found: Vec::new() };
    for row in 0..board.len() {
        for col in 0..board[0].len() {
            walk.visit(row, col);
        }
    }
    walk.found
}
