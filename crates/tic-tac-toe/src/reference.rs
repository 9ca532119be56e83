//! Tic-tac-toe: the model answer.
//!
//! A finished board has a plain value: 1 if X has won, -1 if O has, 0 for a draw. Any other board
//! is worth what its best move leads to, where best means highest for X and lowest for O.

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// 1, 0 or -1 as X wins, draws or loses when both play their best.
pub fn value(board: &str) -> i8 {
    minimax(&mut board.as_bytes().to_vec()).0
}

/// A move that keeps the value, or `None` once the game is over.
pub fn best_move(board: &str) -> Option<usize> {
    minimax(&mut board.as_bytes().to_vec()).1
}

/// The number of ways to play to the end.
pub fn games(board: &str) -> u64 {
    count_games(&mut board.as_bytes().to_vec())
}

/// The value of the board, and a move that achieves it.
fn minimax(cells: &mut [u8]) -> (i8, Option<usize>) {
    if let Some(score) = final_score(cells) {
        return (score, None);
    }
    let player = to_move(cells);
    let mut best = (0, None);
    for cell in 0..9 {
        if cells[cell] != b'.' {
            continue;
        }
        cells[cell] = player; // choose
        let (score, _) = minimax(cells);
        cells[cell] = b'.'; // undo
        let better = if player == b'X' { score > best.0 } else { score < best.0 };
        if best.1.is_none() || better {
            best = (score, Some(cell));
        }
    }
    best
}

fn count_games(cells: &mut [u8]) -> u64 {
    if final_score(cells).is_some() {
        return 1;
    }
    let player = to_move(cells);
    let mut total = 0;
    for cell in 0..9 {
        if cells[cell] == b'.' {
            cells[cell] = player; // choose
            total += count_games(cells);
            cells[cell] = b'.'; // undo
        }
    }
    total
}

/// The value of a finished board, or `None` while the game goes on.
fn final_score(cells: &[u8]) -> Option<i8> {
    for &[a, b, c] in &LINES {
        match [cells[a], cells[b], cells[c]] {
            [b'X', b'X', b'X'] => return Some(1),
            [b'O', b'O', b'O'] => return Some(-1),
            _ => {}
        }
    }
    if cells.contains(&b'.') { None } else { Some(0) }
}

/// X starts, so X moves whenever an odd number of the nine cells is empty.
fn to_move(cells: &[u8]) -> u8 {
    let empty = cells.iter().filter(|&&cell| cell == b'.').count();
    if empty % 2 == 1 { b'X' } else { b'O' }
}
