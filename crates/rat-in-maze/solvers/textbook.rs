//! Right, then down, remembering nothing.

fn is_open(grid: &[Vec<u8>], row: usize, col: usize) -> bool {
    row < grid.len() && col < grid[0].len() && grid[row][col] == 1
}

fn is_exit(grid: &[Vec<u8>], row: usize, col: usize) -> bool {
    (row + 1, col + 1) == (grid.len(), grid[0].len())
}

fn escape(grid: &[Vec<u8>], row: usize, col: usize, marks: &mut Vec<Vec<u8>>) -> bool {
    if !is_open(grid, row, col) {
        return false;
    }
    marks[row][col] = 1;
    if is_exit(grid, row, col) || escape(grid, row, col + 1, marks) || escape(grid, row + 1, col, marks) {
        return true;
    }
    marks[row][col] = 0;
    false
}

fn routes(grid: &[Vec<u8>], row: usize, col: usize) -> u64 {
    match is_open(grid, row, col) {
        false => 0,
        true if is_exit(grid, row, col) => 1,
        true => routes(grid, row, col + 1) + routes(grid, row + 1, col),
    }
}

pub fn route(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let mut marks = vec![vec![0; grid[0].len()]; grid.len()];
    if escape(grid, 0, 0, &mut marks) { Some(marks) } else { None }
}

pub fn count(grid: &[Vec<u8>]) -> u64 {
    routes(grid, 0, 0)
}
