//! One recursive walk for all three tasks, which lifts its marks on the way back.

type Cell = (usize, usize);

const STEPS: [(isize, isize); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

struct Search<'a> {
    grid: &'a [Vec<char>],
    goal: Cell,
    directions: usize,
    marked: Vec<Vec<bool>>,
    path: Vec<Cell>,
    found: Vec<Vec<Cell>>,
    wanted: usize,
}

impl Search<'_> {
    fn walk(&mut self, row: usize, col: usize) {
        if row >= self.grid.len() || col >= self.grid[0].len() || self.found.len() == self.wanted {
            return;
        }
        if self.grid[row][col] == '#' || self.marked[row][col] {
            return;
        }
        self.marked[row][col] = true;
        self.path.push((row, col));
        if (row, col) == self.goal {
            self.found.push(self.path.clone());
        } else {
            for &(down, right) in &STEPS[..self.directions] {
                self.walk(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            }
        }
        self.path.pop();
        self.marked[row][col] = false;
    }
}

fn search(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool, wanted: usize) -> Vec<Vec<Cell>> {
    let marked = vec![vec![false; grid[0].len()]; grid.len()];
    let directions = if diagonal { 8 } else { 4 };
    let mut search = Search { grid, goal, directions, marked, path: vec![], found: vec![], wanted };
    search.walk(start.0, start.1);
    search.found
}

pub fn path(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Option<Vec<Cell>> {
    search(grid, start, goal, diagonal, 1).pop()
}

pub fn shortest(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Option<Vec<Cell>> {
    all_paths(grid, start, goal, diagonal).into_iter().min_by_key(|path| path.len())
}

pub fn all_paths(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Vec<Vec<Cell>> {
    search(grid, start, goal, diagonal, usize::MAX)
}
