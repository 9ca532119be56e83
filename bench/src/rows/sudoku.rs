use std::io::Write;

use backtrack_core::Budget;
use backtrack_sudoku::{Batch, Classic, Collection, Outcome, Sudoku};
use tempfile::NamedTempFile;

use crate::row::{Row, on_threads};
use crate::table::Table;

/// Each set's file, its name in the table, its target, and the copies that fill a long batch.
const SETS: [(&str, &str, f64, usize); 4] = [
    ("easy", "easy", 2.0, 10),
    ("17-clue", "17 clues", 2.0, 4),
    ("top1465", "top1465", 1.0, 8),
    ("hardest-11plus", "hardest 11+", 1.0, 1),
];

pub fn rows(table: &mut Table) {
    for (file, name, target, copies) in SETS {
        table.row(&format!("Sudoku, {name}, a puzzle"), target, |row| {
            let Some(puzzles) = load(row, file) else { return };
            against_peers(row, &puzzles, 1, file == "easy");
        });
        table.row(&format!("Sudoku, {name}, shuffled and relabelled"), target, |row| {
            let Some(puzzles) = load(row, file) else { return };
            against_peers(row, &disguised(&puzzles, copies), 1, file == "easy");
        });
        table.row(&format!("Sudoku, {name}, proving uniqueness"), target, |row| {
            let Some(puzzles) = load(row, file) else { return };
            against_peers(row, &puzzles, 2, false);
        });
        table.row(&format!("Sudoku, {name}, two threads"), 1.8, |row| {
            let Some(puzzles) = load(row, file) else { return };
            let puzzles = disguised(&puzzles, 2 * copies);
            row.per(puzzles.len());
            row.peer("ours, one thread", || solutions(&puzzles, 1));
            on_threads(2, || row.ours(|| solutions(&puzzles, 1)));
        });
    }
    table.row("Sudoku, top1465, outside a batch", None, |row| {
        let Some(puzzles) = load(row, "top1465") else { return };
        let file = saved(&puzzles);
        row.per(puzzles.len());
        row.ours(|| puzzles.iter().map(|&puzzle| solutions(&[puzzle], 1)).sum::<u64>());
        row.outside_peer("tdoku", &[file.path().to_str().unwrap(), "1"]);
    });
    table.row("Sudoku, counting one puzzle of 15 clues, two threads", 1.8, |row| {
        let Some(puzzles) = load(row, "17-clue") else { return };
        let mut digits = puzzles[0].to_vec();
        digits.iter_mut().filter(|digit| **digit != 0).take(2).for_each(|digit| *digit = 0);
        let puzzle = Sudoku::from_digits(digits).unwrap();
        let count = || puzzle.count(&Budget::unlimited()).unwrap();
        row.peer("ours, one thread", count);
        on_threads(2, || row.ours(count));
    });
}

/// Every side counts solutions up to `limit`. gertqin's solver never guesses in its vectors, so it
/// is a peer only where `singles` suffice.
fn against_peers(row: &mut Row, puzzles: &[Classic], limit: u64, singles: bool) {
    let file = saved(puzzles);
    let (path, limit_text) = (file.path().to_str().unwrap(), limit.to_string());
    row.per(puzzles.len());
    row.ours(|| solutions(puzzles, limit));
    match limit {
        1 => row.command(&["solve", "sudoku", path, "--threads", "1"]),
        _ => row.command(&["solve", "sudoku", path, "--threads", "1", "--count", "--limit", "2"]),
    }
    row.peer("sudoku 0.8", || {
        let mut buffer = [[0; 81]];
        let grids = puzzles.iter().map(|&puzzle| sudoku::Sudoku::from_bytes(puzzle).unwrap());
        grids.map(|grid| grid.solutions_up_to_buffer(&mut buffer, limit as usize)).sum::<usize>()
    });
    row.outside_peer("tdoku", &[path, &limit_text]);
    if singles {
        row.outside_peer("gertqin-sudoku", &[path]);
    }
}

fn solutions(puzzles: &[Classic], limit: u64) -> u64 {
    let outcomes = Batch::new(puzzles).unwrap().solve(limit, &Budget::unlimited()).unwrap();
    outcomes.iter().map(Outcome::count).sum()
}

fn load(row: &Row, set: &str) -> Option<Vec<Classic>> {
    let text = std::fs::read_to_string(row.data(&format!("bench/sudoku-{set}.txt"))?).unwrap();
    Some(Collection::read(&text).unwrap().classics()?.to_vec())
}

fn saved(puzzles: &[Classic]) -> NamedTempFile {
    let line = |puzzle: &Classic| puzzle.map(|digit| b".123456789"[usize::from(digit)]);
    let text: Vec<u8> = puzzles.iter().flat_map(|p| line(p).into_iter().chain([b'\n'])).collect();
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(&text).unwrap();
    file
}

/// Copies of the puzzles in a random order, each with its lines and digits permuted afresh.
fn disguised(puzzles: &[Classic], copies: usize) -> Vec<Classic> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut all = puzzles.repeat(copies);
    for puzzle in &mut all {
        let [rows, cols] = [(); 2].map(|()| {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            rng.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| rng.shuffle(band));
            bands.concat()
        });
        let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut labels[1..]);
        let (down, across) = if rng.bool() { (9, 1) } else { (1, 9) };
        let source = |cell: usize| down * rows[cell / 9] + across * cols[cell % 9];
        *puzzle = std::array::from_fn(|cell| labels[usize::from(puzzle[source(cell)])]);
    }
    rng.shuffle(&mut all);
    all
}
