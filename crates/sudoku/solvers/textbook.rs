pub fn solve(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let mut grid = grid.to_vec();
    (givens_agree(&mut grid) && fill(&mut grid)).then_some(grid)
}

pub fn count(grid: &[Vec<u8>], limit: u64) -> u64 {
    let (mut grid, mut found) = (grid.to_vec(), 0);
    if givens_agree(&mut grid) {
        tally(&mut grid, limit, &mut found);
    }
    found
}

fn fill(grid: &mut [Vec<u8>]) -> bool {
    let Some((row, col)) = first_empty(grid) else { return true };
    for digit in digits(grid) {
        if fits(grid, row, col, digit) {
            grid[row][col] = digit;
            if fill(grid) {
                return true;
            }
            grid[row][col] = 0; // undo in fill
        }
    }
    false
}

fn tally(grid: &mut [Vec<u8>], limit: u64, found: &mut u64) {
    let Some((row, col)) = first_empty(grid) else { return *found += 1 };
    for digit in digits(grid) {
        if *found < limit && fits(grid, row, col, digit) {
            grid[row][col] = digit;
            tally(grid, limit, found);
            grid[row][col] = 0; // undo in tally
        }
    }
}

fn digits(grid: &[Vec<u8>]) -> std::ops::Range<u8> {
    1..grid.len() as u8 + 1
}

fn first_empty(grid: &[Vec<u8>]) -> Option<(usize, usize)> {
    (0..grid.len()).find_map(|row| Some((row, grid[row].iter().position(|&digit| digit == 0)?)))
}

fn fits(grid: &[Vec<u8>], row: usize, col: usize, digit: u8) -> bool {
    lines_lack(grid, row, col, digit) && box_lacks(grid, row, col, digit)
}

fn lines_lack(grid: &[Vec<u8>], row: usize, col: usize, digit: u8) -> bool {
    (0..grid.len()).all(|i| grid[row][i] != digit && grid[i][col] != digit)
}

fn box_lacks(grid: &[Vec<u8>], row: usize, col: usize, digit: u8) -> bool {
    let b = grid.len().isqrt();
    (0..grid.len()).all(|i| grid[row / b * b + i / b][col / b * b + i % b] != digit)
}

fn givens_agree(grid: &mut [Vec<u8>]) -> bool {
    (0..grid.len()).all(|row| {
        (0..grid.len()).all(|col| {
            let given = std::mem::take(&mut grid[row][col]);
            let agrees = given == 0 || fits(grid, row, col, given);
            grid[row][col] = given;
            agrees
        })
    })
}
