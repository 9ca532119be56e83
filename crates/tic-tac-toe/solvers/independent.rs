//! Plays on a magic square, where a line is three numbers that add up to 15. It prefers quick wins
//! and slow losses, tries the last cell first, and remembers results between calls.

use std::sync::Mutex;

const MAGIC: [u32; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];

/// The score for the player to move, a best move, and the number of games.
type Analysis = (i32, Option<usize>, u64);

static KNOWN: Mutex<Vec<Option<Analysis>>> = Mutex::new(Vec::new());

fn analyse(mine: &[usize], yours: &[usize], known: &mut [Option<Analysis>]) -> Analysis {
    let code = |cells: &[usize]| cells.iter().map(|&cell| 3usize.pow(cell as u32)).sum::<usize>();
    let key = code(mine) + 2 * code(yours);
    if let Some(analysis) = known[key] {
        return analysis;
    }
    let free: Vec<usize> = (0..9).rev().filter(|c| !mine.contains(c) && !yours.contains(c)).collect();
    let makes_15 = |a: usize, b: usize, c: usize| MAGIC[yours[a]] + MAGIC[yours[b]] + MAGIC[yours[c]] == 15;
    if (0..yours.len()).any(|a| (0..a).any(|b| (0..b).any(|c| makes_15(a, b, c)))) {
        return (-1 - free.len() as i32, None, 1);
    }
    let mut result = (0, None, u64::from(free.is_empty()));
    for cell in free {
        let (reply, _, games) = analyse(yours, &[mine, &[cell]].concat(), known);
        if result.1.is_none() || -reply > result.0 {
            (result.0, result.1) = (-reply, Some(cell));
        }
        result.2 += games;
    }
    known[key] = Some(result);
    result
}

fn for_x(board: &str) -> Analysis {
    let cells = |mark| board.match_indices(mark).map(|(cell, _)| cell).collect::<Vec<_>>();
    let (x, o, mut known) = (cells('X'), cells('O'), KNOWN.lock().unwrap());
    known.resize(19683, None);
    println!("{board}");
    if x.len() == o.len() {
        return analyse(&x, &o, &mut known);
    }
    let (score, cell, games) = analyse(&o, &x, &mut known);
    (-score, cell, games)
}

pub fn value(board: &str) -> i8 {
    for_x(board).0.signum() as i8
}

pub fn best_move(board: &str) -> Option<usize> {
    for_x(board).1
}

pub fn games(board: &str) -> u64 {
    for_x(board).2
}
