//! Sudoku: the model answer.
//!
//! Every row, column and box keeps the digits that it holds as bits of one number, so the
//! candidates of a cell are the digits that none of its three holds. Always filling the cell with
//! the fewest candidates makes forced moves first, and meets a hopeless cell at once.

/// Any completion of the grid.
pub fn solve(grid: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let mut board = Board::new(grid)?;
    (board.search(1) == 1).then_some(board.grid)
}

/// The number of completions, counted up to `limit`.
pub fn count(grid: &[Vec<u8>], limit: u64) -> u64 {
    Board::new(grid).map_or(0, |mut board| board.search(limit))
}

struct Board {
    grid: Vec<Vec<u8>>,
    box_side: usize,
    /// Bit d is set when the row, column or box holds digit d.
    rows: [u16; 9],
    cols: [u16; 9],
    boxes: [[u16; 3]; 3],
}

impl Board {
    /// The board with its givens entered, or `None` if two of them clash.
    fn new(grid: &[Vec<u8>]) -> Option<Self> {
        let box_side = grid.len().isqrt();
        let mut board =
            Self { grid: grid.to_vec(), box_side, rows: [0; 9], cols: [0; 9], boxes: [[0; 3]; 3] };
        for (row, digits) in grid.iter().enumerate() {
            for (col, &digit) in digits.iter().enumerate() {
                if digit == 0 {
                    continue;
                }
                if !board.fits(row, col, digit) {
                    return None;
                }
                board.toggle(row, col, digit);
            }
        }
        Some(board)
    }

    /// Counts completions. On reaching `limit` it stops, and leaves the last one in the grid.
    fn search(&mut self, limit: u64) -> u64 {
        let Some((row, col)) = self.tightest_cell() else {
            return 1;
        };
        let mut found = 0;
        for digit in 1..=self.grid.len() as u8 {
            if !self.fits(row, col, digit) {
                continue;
            }
            self.grid[row][col] = digit; // choose
            self.toggle(row, col, digit);
            found += self.search(limit - found);
            if found == limit {
                break;
            }
            self.toggle(row, col, digit); // undo
            self.grid[row][col] = 0;
        }
        found
    }

    /// The empty cell with the most digits ruled out, or `None` when the grid is full.
    fn tightest_cell(&self) -> Option<(usize, usize)> {
        let mut tightest = None;
        let mut most = 0;
        for (row, digits) in self.grid.iter().enumerate() {
            for (col, &digit) in digits.iter().enumerate() {
                if digit != 0 {
                    continue;
                }
                let ruled_out = self.seen_from(row, col).count_ones();
                if ruled_out >= most {
                    (tightest, most) = (Some((row, col)), ruled_out);
                }
            }
        }
        tightest
    }

    fn fits(&self, row: usize, col: usize, digit: u8) -> bool {
        self.seen_from(row, col) & (1 << digit) == 0
    }

    /// The digits in the row, column and box of a cell.
    fn seen_from(&self, row: usize, col: usize) -> u16 {
        self.rows[row] | self.cols[col] | self.boxes[row / self.box_side][col / self.box_side]
    }

    /// Records `digit` in the row, column and box of a cell. Doing it again takes it back.
    fn toggle(&mut self, row: usize, col: usize, digit: u8) {
        let bit = 1 << digit;
        self.rows[row] ^= bit;
        self.cols[col] ^= bit;
        self.boxes[row / self.box_side][col / self.box_side] ^= bit;
    }
}
