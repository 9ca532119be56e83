const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub fn value(board: &str) -> i8 {
    minimax(&mut board.chars().collect::<Vec<_>>())
}

pub fn best_move(board: &str) -> Option<usize> {
    let mut cells: Vec<char> = board.chars().collect();
    if outcome(&cells).is_some() { return None; }
    let (mut best, mut best_score) = (None, -2);
    let side = if player(&cells) == 'X' { 1 } else { -1 };
    for (cell, score) in each_move(&mut cells, minimax) {
        if side * score > best_score {
            (best, best_score) = (Some(cell), side * score);
        }
    }
    best
}

pub fn games(board: &str) -> u64 {
    count(&mut board.chars().collect::<Vec<_>>())
}

fn minimax(cells: &mut [char]) -> i8 {
    if let Some(score) = outcome(cells) {
        return score;
    }
    let maximising = player(cells) == 'X';
    let scores = each_move(cells, minimax).into_iter().map(|(_, score)| score);
    if maximising { scores.max() } else { scores.min() }.unwrap_or(0)
}

fn count(cells: &mut [char]) -> u64 {
    if outcome(cells).is_some() { return 1; }
    each_move(cells, count).into_iter().map(|(_, games)| games).sum()
}

fn each_move<T>(cells: &mut [char], explore: fn(&mut [char]) -> T) -> Vec<(usize, T)> {
    let (mark, mut results) = (player(cells), Vec::new());
    for cell in 0..9 {
        if cells[cell] == '.' {
            cells[cell] = mark;
            results.push((cell, explore(cells)));
            cells[cell] = '.';
        }
    }
    results
}

fn outcome(cells: &[char]) -> Option<i8> {
    for [a, b, c] in LINES {
        if cells[a] != '.' && cells[a] == cells[b] && cells[b] == cells[c] {
            return Some(if cells[a] == 'X' { 1 } else { -1 });
        }
    }
    (!cells.contains(&'.')).then_some(0)
}

fn player(cells: &[char]) -> char {
    let marks = |mark| cells.iter().filter(|&&cell| cell == mark).count();
    if marks('X') == marks('O') { 'X' } else { 'O' }
}
