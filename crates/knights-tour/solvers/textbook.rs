//! Every jump in a fixed order, with no pruning.

type Cell = (usize, usize);

const JUMPS: [(i32, i32); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

struct Search {
    rows: i32,
    cols: i32,
    closed: Vec<Vec<bool>>,
    length: usize,
    path: Vec<Cell>,
    found: Vec<Vec<Cell>>,
    wanted: usize,
}

impl Search {
    fn visit(&mut self, row: usize, col: usize) {
        self.closed[row][col] = true;
        self.path.push((row, col));
        if self.path.len() == self.length {
            self.found.push(self.path.clone());
        }
        for (down, right) in JUMPS {
            let (r, c) = (row as i32 + down, col as i32 + right);
            let on_board = r >= 0 && c >= 0 && r < self.rows && c < self.cols;
            if on_board && !self.closed[r as usize][c as usize] && self.found.len() < self.wanted {
                self.visit(r as usize, c as usize);
            }
        }
        self.path.pop();
        self.closed[row][col] = false;
    }
}

fn search(rows: usize, cols: usize, start: Cell, blocked: &[Cell], wanted: usize) -> Vec<Vec<Cell>> {
    let mut closed = vec![vec![false; cols]; rows];
    for &(row, col) in blocked {
        closed[row][col] = true;
    }
    let length = rows * cols - blocked.len();
    let (rows, cols) = (rows as i32, cols as i32);
    let mut search = Search { rows, cols, closed, length, path: vec![], found: vec![], wanted };
    search.visit(start.0, start.1);
    search.found
}

pub fn tour(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> Option<Vec<Cell>> {
    search(rows, cols, start, blocked, 1).pop()
}

pub fn find_all(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> Vec<Vec<Cell>> {
    search(rows, cols, start, blocked, usize::MAX)
}

pub fn count(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> u64 {
    find_all(rows, cols, start, blocked).len() as u64
}
