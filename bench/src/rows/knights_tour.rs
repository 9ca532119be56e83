use backtrack_core::{Bits, Budget};
use backtrack_knights_tour::Board;

use crate::row::on_threads;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    for (rows, cols, target) in [(6, 6, Some(2.0)), (5, 7, None), (7, 5, None), (4, 9, None)] {
        table.row(&format!("Knight, all tours of {rows}×{cols}"), target, |row| {
            let size = format!("{rows}x{cols}");
            row.ours(|| count(rows, cols));
            row.command(&["solve", "knights-tour", &size, "--count", "--threads", "1"]);
            row.peer("our baseline: a pruned bitboard search", || baseline(rows, cols));
        });
    }
    table.row("Knight, all tours of 6×6, two threads", 1.8, |row| {
        row.ours(|| on_threads(2, || count(6, 6)));
        row.peer("our one thread", || count(6, 6));
    });
    table.row("Knight, one closed tour of 1000×1000, verified", None, |row| {
        let board = Board::new(1000, 1000, &[]).unwrap().closed();
        row.ours(|| board.verify(&board.first(&Budget::unlimited()).unwrap().unwrap()).is_ok());
    });
}

fn count(rows: usize, cols: usize) -> u64 {
    Board::new(rows, cols, &[]).unwrap().count(&Budget::unlimited()).unwrap()
}

/// Searches from one start of each kind, and prunes when two squares could only be the last.
fn baseline(rows: usize, cols: usize) -> u64 {
    let squares = Bits::below(rows * cols);
    let is_jump =
        |a: usize, b: usize| (a / cols).abs_diff(b / cols) * (a % cols).abs_diff(b % cols) == 2;
    let from = |a| squares.filter(|&b| is_jump(a, b)).map(|b| 1 << b).sum();
    let jumps: Vec<u64> = squares.map(from).collect();
    let mut kinds = std::collections::BTreeMap::new();
    for square in squares {
        let (row, col) = (square / cols, square % cols);
        let (row, col) = (row.min(rows - 1 - row), col.min(cols - 1 - col));
        let (row, col) = if rows == cols && row > col { (col, row) } else { (row, col) };
        *kinds.entry(row * cols + col).or_insert(0) += 1;
    }
    kinds.iter().map(|(&start, n)| n * finish(&jumps, start, squares.0 ^ 1 << start, 0)).sum()
}

fn finish(jumps: &[u64], here: usize, unvisited: u64, stranded: u32) -> u64 {
    if unvisited == 0 {
        return 1;
    }
    let near = jumps[here] & unvisited;
    let is_cornered = |square: usize| (jumps[square] & unvisited).count_ones() < 2;
    let cornered: u64 = Bits(near).map(|square| u64::from(is_cornered(square)) << square).sum();
    let options = match stranded + cornered.count_ones() {
        0 | 1 => near,
        2 => cornered,
        _ => 0,
    };
    let stranding = |to: usize| stranded + (cornered & !(1 << to)).count_ones();
    Bits(options).map(|to| finish(jumps, to, unvisited ^ 1 << to, stranding(to))).sum()
}
