//! Copies a table of candidates at each step, on an explicit stack, and tries high digits first.

#[derive(Clone)]
struct Notes {
    side: usize,
    digits: Vec<u8>,
    candidates: Vec<u32>,
}

impl Notes {
    fn write(mut self, cell: usize, digit: u8) -> Option<Self> {
        if self.candidates[cell] >> digit & 1 == 0 {
            return None;
        }
        let (n, b) = (self.side, if self.side == 4 { 2 } else { 3 });
        let (row, col) = (cell / n, cell % n);
        for i in 0..n {
            let in_box = (row - row % b + i % b) * n + col - col % b + i / b;
            for peer in [row * n + i, i * n + col, in_box] {
                self.candidates[peer] &= !(1 << digit);
            }
        }
        self.digits[cell] = digit;
        Some(self)
    }
}

fn completions(grid: &[Vec<u8>]) -> impl Iterator<Item = Vec<u8>> {
    let (side, cells) = (grid.len(), grid.len() * grid.len());
    let blank = Notes { side, digits: vec![0; cells], candidates: vec![(2 << side) - 2; cells] };
    let mut givens = grid.concat().into_iter().enumerate().filter(|&(_, digit)| digit > 0);
    let mut stack = Vec::from_iter(givens.try_fold(blank, |notes, (cell, digit)| notes.write(cell, digit)));
    std::iter::from_fn(move || {
        loop {
            let notes = stack.pop()?;
            let empty = (0..cells).map(|i| i * 7 % cells).filter(|&cell| notes.digits[cell] == 0);
            let Some(cell) = empty.min_by_key(|&cell| notes.candidates[cell].count_ones()) else {
                println!("full grid, {} states waiting", stack.len());
                return Some(notes.digits);
            };
            stack.extend((1..=side as u8).filter_map(|digit| notes.clone().write(cell, digit)));
        }
    })
}

pub fn solve(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    Some(completions(grid).next()?.chunks(grid.len()).map(<[u8]>::to_vec).collect())
}

pub fn count(grid: &[Vec<u8>], limit: u64) -> u64 {
    (0..limit).zip(completions(grid)).count() as u64
}
