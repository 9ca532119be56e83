//! Rat in a maze: the model answer.
//!
//! The way on from a cell does not depend on how the rat got there. So each cell needs solving only
//! once: `route` walls up a cell that it has tried, and `count` writes down each cell's total.

/// A grid with 1 on exactly the cells of one route.
pub fn route(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let mut marks = vec![vec![0; grid[0].len()]; grid.len()];
    escape(&mut grid.to_vec(), 0, 0, &mut marks).then_some(marks)
}

/// The number of routes.
pub fn count(grid: &[Vec<u8>]) -> u64 {
    routes_from(grid, 0, 0, &mut vec![vec![None; grid[0].len()]; grid.len()])
}

/// Marks a route from (row, col) to the exit, or returns false and leaves no mark.
fn escape(grid: &mut [Vec<u8>], row: usize, col: usize, marks: &mut [Vec<u8>]) -> bool {
    if !is_open(grid, row, col) {
        return false;
    }
    marks[row][col] = 1; // choose
    if is_exit(grid, row, col)
        || escape(grid, row, col + 1, marks)
        || escape(grid, row + 1, col, marks)
    {
        return true;
    }
    marks[row][col] = 0; // undo
    grid[row][col] = 0; // A dead end now is a dead end for good.
    false
}

/// The number of routes from (row, col) to the exit.
fn routes_from(grid: &[Vec<u8>], row: usize, col: usize, memo: &mut [Vec<Option<u64>>]) -> u64 {
    if !is_open(grid, row, col) {
        return 0;
    }
    if is_exit(grid, row, col) {
        return 1;
    }
    if let Some(routes) = memo[row][col] {
        return routes;
    }
    let routes = routes_from(grid, row, col + 1, memo) + routes_from(grid, row + 1, col, memo);
    memo[row][col] = Some(routes);
    routes
}

fn is_open(grid: &[Vec<u8>], row: usize, col: usize) -> bool {
    row < grid.len() && col < grid[row].len() && grid[row][col] == 1
}

fn is_exit(grid: &[Vec<u8>], row: usize, col: usize) -> bool {
    row == grid.len() - 1 && col == grid[row].len() - 1
}
