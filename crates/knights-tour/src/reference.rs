//! The knight's tour: the model answer.
//!
//! Both speed-ups come from one number: how many unvisited squares are a jump from a square, its
//! exits. Trying the square with the fewest exits first (Warnsdorff's rule) visits awkward squares
//! while they can still be left. And to pass by a square that is down to one exit is to strand it:
//! the knight may come back to it, but could never leave. A tour can afford that only once.

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

type Cell = (usize, usize);
type Found<'a> = dyn FnMut(&[Cell]) -> Then + 'a;

/// Any tour from `start`.
pub fn tour(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> Option<Vec<Cell>> {
    let mut first = None;
    Knight::new(rows, cols, blocked).visit(start, 0, &mut |path| {
        first = Some(path.to_vec());
        Then::Stop
    });
    first
}

/// Every tour from `start`.
pub fn find_all(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> Vec<Vec<Cell>> {
    let mut all = Vec::new();
    Knight::new(rows, cols, blocked).visit(start, 0, &mut |path| {
        all.push(path.to_vec());
        Then::GoOn
    });
    all
}

/// The number of tours from `start`.
pub fn count(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> u64 {
    let mut total = 0;
    Knight::new(rows, cols, blocked).visit(start, 0, &mut |_| {
        total += 1;
        Then::GoOn
    });
    total
}

/// What to do after a tour is found.
#[derive(PartialEq)]
enum Then {
    GoOn,
    Stop,
}

struct Knight {
    /// Whether each square still has to be visited.
    unvisited: Vec<Vec<bool>>,
    path: Vec<Cell>,
    /// The length of a whole tour.
    squares: usize,
}

impl Knight {
    fn new(rows: usize, cols: usize, blocked: &[Cell]) -> Self {
        let mut unvisited = vec![vec![true; cols]; rows];
        for &(row, col) in blocked {
            unvisited[row][col] = false;
        }
        Self { unvisited, path: Vec::new(), squares: rows * cols - blocked.len() }
    }

    /// Jumps to `square` and tries every way to finish, having stranded so many squares already.
    fn visit(&mut self, square: Cell, stranded: usize, found: &mut Found) -> Then {
        self.path.push(square); // choose
        self.unvisited[square.0][square.1] = false;
        if self.path.len() == self.squares && found(&self.path) == Then::Stop {
            return Then::Stop;
        }
        let options = self.fewest_exits_first(square);
        let cornered = options.iter().filter(|&&(exits, _)| exits <= 1).count();
        for (exits, next) in options {
            let stranded = stranded + cornered - usize::from(exits <= 1);
            if stranded <= 1 && self.visit(next, stranded, found) == Then::Stop {
                return Then::Stop;
            }
        }
        self.unvisited[square.0][square.1] = true; // undo
        self.path.pop();
        Then::GoOn
    }

    /// The unvisited squares a jump from `square`, each after its own number of exits.
    fn fewest_exits_first(&self, square: Cell) -> Vec<(usize, Cell)> {
        let mut options = Vec::with_capacity(JUMPS.len());
        for jump in JUMPS {
            let Some(next) = self.landing(square, jump) else { continue };
            let exits = JUMPS.iter().filter(|&&jump| self.landing(next, jump).is_some()).count();
            let place = options.partition_point(|&(fewer, _)| fewer <= exits);
            options.insert(place, (exits, next));
        }
        options
    }

    /// Where a jump lands, if that is an unvisited square of the board.
    fn landing(&self, (row, col): Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        self.unvisited.get(row)?.get(col)?.then_some((row, col))
    }
}
