//! A table of the routes into each cell, and a walk back from the exit that takes turns to prefer up.

fn arrivals(grid: &[Vec<u8>]) -> Vec<Vec<u64>> {
    let mut table = vec![vec![0; grid[0].len() + 1]; grid.len() + 1];
    table[0][1] = 1;
    for c in 0..grid[0].len() {
        for r in (0..grid.len()).filter(|&r| grid[r][c] != 0) {
            table[r + 1][c + 1] = table[r][c + 1] + table[r + 1][c];
        }
    }
    table
}

pub fn route(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let (table, mut r, mut c) = (arrivals(grid), grid.len(), grid[0].len());
    println!("{} routes", table[r][c]);
    let mut marks = (table[r][c] > 0).then(|| vec![vec![0; c]; r])?;
    while r > 0 {
        marks[r - 1][c - 1] = 1;
        let up = table[r][c - 1] == 0 || table[r - 1][c] > 0 && (r + c) % 2 == 0;
        if up { r -= 1 } else { c -= 1 }
    }
    Some(marks)
}

pub fn count(grid: &[Vec<u8>]) -> u64 {
    arrivals(grid)[grid.len()][grid[0].len()]
}
