//! Generating words: the model answer.
//!
//! Both tasks grow a word one letter at a time, and carry along what it could still become: the
//! parts of the pattern that might come next, or the dictionary words that start this way. When
//! nothing is left of that, no longer word can help, and the branch ends.

/// Every different string of these letters that matches the pattern.
pub fn words(letters: &str, pattern: &str) -> Vec<String> {
    let mut all = Vec::new();
    spell(&mut letters.chars().collect(), &mut String::new(), &[pattern], &mut all);
    all
}

/// `tails` holds each end of the pattern that could be left after matching `word`.
fn spell(unused: &mut Vec<char>, word: &mut String, tails: &[&str], all: &mut Vec<String>) {
    if tails.iter().any(|tail| tail.bytes().all(|byte| byte == b'*')) {
        all.push(word.clone());
    }
    for index in 0..unused.len() {
        let letter = unused[index];
        let mut next_tails = Vec::new();
        for tail in tails {
            match_letter(tail, letter, &mut next_tails);
        }
        if next_tails.is_empty() || unused[..index].contains(&letter) {
            continue;
        }
        word.push(unused.remove(index)); // choose
        spell(unused, word, &next_tails, all); // explore
        word.pop(); // undo
        unused.insert(index, letter);
    }
}

/// Adds to `tails` what could be left of `pattern` once it has matched `letter`.
fn match_letter<'a>(pattern: &'a str, letter: char, tails: &mut Vec<&'a str>) {
    let mut rest = pattern.chars();
    let tail = match rest.next() {
        // A star either ends before the letter, or takes it and stays.
        Some('*') => {
            match_letter(rest.as_str(), letter, tails);
            pattern
        }
        Some(wanted) if wanted == '?' || wanted == letter => rest.as_str(),
        _ => return,
    };
    if !tails.contains(&tail) {
        tails.push(tail);
    }
}

/// The dictionary's words that can be traced on the board.
pub fn on_board(board: &[Vec<char>], dictionary: &[String]) -> Vec<String> {
    let mut hunt = Hunt { board, dictionary, path: Vec::new(), found: Vec::new() };
    let every_word: Vec<(usize, &str)> =
        dictionary.iter().map(String::as_str).enumerate().collect();
    for row in 0..board.len() {
        for col in 0..board[0].len() {
            hunt.step_onto(row, col, &every_word);
        }
    }
    hunt.found
}

struct Hunt<'a> {
    board: &'a [Vec<char>],
    dictionary: &'a [String],
    path: Vec<(usize, usize)>,
    found: Vec<String>,
}

impl Hunt<'_> {
    /// `candidates` holds the words that start with the path: the index of each, and its rest.
    fn step_onto(&mut self, row: usize, col: usize, candidates: &[(usize, &str)]) {
        let mut longer = Vec::new();
        for &(index, rest) in candidates {
            match rest.strip_prefix(self.board[row][col]) {
                Some("") if self.found.contains(&self.dictionary[index]) => {}
                Some("") => self.found.push(self.dictionary[index].clone()),
                Some(rest) => longer.push((index, rest)),
                None => {}
            }
        }
        if longer.is_empty() {
            return;
        }
        self.path.push((row, col)); // choose
        for next_row in row.saturating_sub(1)..self.board.len().min(row + 2) {
            for next_col in col.saturating_sub(1)..self.board[0].len().min(col + 2) {
                if !self.path.contains(&(next_row, next_col)) {
                    self.step_onto(next_row, next_col, &longer); // explore
                }
            }
        }
        self.path.pop(); // undo
    }
}
