//! Row by row, with a flag for every column and diagonal.

struct Search<'a> {
    n: usize,
    blocked: &'a [(usize, usize)],
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    queens: Vec<usize>,
    found: Vec<Vec<usize>>,
    wanted: usize,
}

impl Search<'_> {
    fn fill(&mut self, row: usize) {
        if row == self.n {
            self.found.push(self.queens.clone());
            return;
        }
        for col in 0..self.n {
            let attacked = self.columns[col] || self.rising[row + col] || self.falling[row + self.n - col];
            if attacked || self.blocked.contains(&(row, col)) || self.found.len() == self.wanted {
                continue;
            }
            self.mark(row, col, true);
            self.queens.push(col);
            self.fill(row + 1);
            self.queens.pop();
            self.mark(row, col, false);
        }
    }

    fn mark(&mut self, row: usize, col: usize, taken: bool) {
        self.columns[col] = taken;
        self.rising[row + col] = taken;
        self.falling[row + self.n - col] = taken;
    }
}

fn search(n: usize, blocked: &[(usize, usize)], wanted: usize) -> Vec<Vec<usize>> {
    let (columns, rising, falling) = (vec![false; n], vec![false; 2 * n], vec![false; 2 * n]);
    let mut search = Search { n, blocked, columns, rising, falling, queens: vec![], found: vec![], wanted };
    search.fill(0);
    search.found
}

pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    search(n, blocked, 1).pop()
}

pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    search(n, blocked, usize::MAX)
}

pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    find_all(n, blocked).len() as u64
}
