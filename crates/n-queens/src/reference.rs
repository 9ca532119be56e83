//! N queens: the model answer.
//!
//! Every row holds one queen, so a placement is one column per row. The board counts the reasons
//! why each square is closed. Placing a queen adds a reason along her lines, and lifting her takes
//! exactly those away again. Always filling the row with the fewest open squares finds a hopeless
//! row at once, instead of after trying everything in the rows above it.

/// Any placement, as the column of each row's queen.
pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    let mut first = None;
    Board::new(n, blocked).search(&mut |placement| {
        first = Some(placement);
        Then::Stop
    });
    first
}

/// Every placement.
pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    Board::new(n, blocked).search(&mut |placement| {
        all.push(placement);
        Then::GoOn
    });
    all
}

/// The number of placements.
pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut total = 0;
    Board::new(n, blocked).search(&mut |_| {
        total += 1;
        Then::GoOn
    });
    total
}

/// What to do after a placement is found.
#[derive(PartialEq)]
enum Then {
    GoOn,
    Stop,
}

struct Board {
    /// The column of each row's queen, once the row has one.
    queens: Vec<Option<usize>>,
    /// How many queens attack each square, plus one if it is blocked.
    closed: Vec<Vec<i32>>,
}

impl Board {
    fn new(n: usize, blocked: &[(usize, usize)]) -> Self {
        let mut closed = vec![vec![0; n]; n];
        for &(row, col) in blocked {
            closed[row][col] = 1;
        }
        Self { queens: vec![None; n], closed }
    }

    fn search(&mut self, found: &mut dyn FnMut(Vec<usize>) -> Then) -> Then {
        let Some(row) = self.tightest_row() else {
            return found(self.queens.iter().flatten().copied().collect());
        };
        for col in 0..self.queens.len() {
            if self.closed[row][col] > 0 {
                continue;
            }
            self.queens[row] = Some(col); // choose
            self.attack_from(row, col, 1);
            if self.search(found) == Then::Stop {
                return Then::Stop;
            }
            self.attack_from(row, col, -1); // undo
            self.queens[row] = None;
        }
        Then::GoOn
    }

    /// The queenless row with the fewest open squares, or `None` when every row has its queen.
    fn tightest_row(&self) -> Option<usize> {
        let open_squares = |row: usize| self.closed[row].iter().filter(|&&why| why == 0).count();
        let queenless = (0..self.queens.len()).filter(|&row| self.queens[row].is_none());
        queenless.min_by_key(|&row| open_squares(row))
    }

    /// Adds `change` to every square that a queen on (row, col) attacks in a queenless row.
    fn attack_from(&mut self, row: usize, col: usize, change: i32) {
        for (other, squares) in self.closed.iter_mut().enumerate() {
            if self.queens[other].is_some() {
                continue;
            }
            let distance = row.abs_diff(other);
            squares[col] += change;
            if distance <= col {
                squares[col - distance] += change;
            }
            if col + distance < squares.len() {
                squares[col + distance] += change;
            }
        }
    }
}
