//! Building blocks for inputs that hold a grid, as a list of rows.

mod shapes;

use backtrack_core::Cell;

use super::simpler::{renumbered, sequences};
use super::{SeededRng, require};

pub use shapes::{shaped, windings};

/// A row or a column, by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Col(usize),
}

impl Line {
    /// What becomes of `cell` once this line is taken out.
    pub fn moves(self, (row, col): Cell) -> Option<Cell> {
        match self {
            Self::Row(gone) => Some((renumbered(row, gone)?, col)),
            Self::Col(gone) => Some((row, renumbered(col, gone)?)),
        }
    }
}

/// One of the eight ways to turn or mirror a grid. The rows and columns are exchanged first.
#[derive(Debug, Clone, Copy)]
pub struct Turn {
    /// Rows become columns.
    pub transpose: bool,
    /// The top becomes the bottom.
    pub flip: bool,
    /// The left becomes the right.
    pub mirror: bool,
}

impl Turn {
    /// Any of the eight.
    pub fn any(rng: &mut SeededRng) -> Self {
        Self { transpose: rng.chance(50), flip: rng.chance(50), mirror: rng.chance(50) }
    }

    /// The rows and columns that a grid of this size ends up with.
    pub fn size(self, (rows, cols): Cell) -> Cell {
        if self.transpose { (cols, rows) } else { (rows, cols) }
    }

    /// Where `cell` of a grid of this size ends up.
    pub fn cell(self, size: Cell, cell: Cell) -> Cell {
        let ((rows, cols), (row, col)) = (self.size(size), self.size(cell));
        (
            if self.flip { rows - 1 - row } else { row },
            if self.mirror { cols - 1 - col } else { col },
        )
    }

    /// The grid, turned.
    pub fn grid<T: Copy>(self, grid: &[Vec<T>]) -> Vec<Vec<T>> {
        let mut grid = if self.transpose { transposed(grid) } else { grid.to_vec() };
        if self.flip {
            grid.reverse();
        }
        if self.mirror {
            grid.iter_mut().for_each(|row| row.reverse());
        }
        grid
    }
}

/// For [`Input::check`](crate::task::Input::check): a grid is a rectangle of at least one cell.
pub fn check<T>(grid: &[Vec<T>]) -> Result<(), String> {
    let cols = grid.first().map_or(0, Vec::len);
    require(cols > 0, "the grid has no cells")?;
    require(grid.iter().all(|row| row.len() == cols), "the grid's rows differ in length")
}

/// Every cell of a grid of this size, row by row.
pub fn cells(rows: usize, cols: usize) -> Vec<Cell> {
    (0..rows * cols).map(|index| (index / cols, index % cols)).collect()
}

/// Every grid of this size that can be made of `symbols`.
pub fn all<T: Clone>(symbols: &[T], rows: usize, cols: usize) -> Vec<Vec<Vec<T>>> {
    sequences(&sequences(symbols, cols), rows)
}

/// A grid that holds `value(cell)` in each cell.
pub fn from_fn<T>(rows: usize, cols: usize, mut value: impl FnMut(Cell) -> T) -> Vec<Vec<T>> {
    (0..rows).map(|row| (0..cols).map(|col| value((row, col))).collect()).collect()
}

/// A grid in which each cell is a wall in `percent` cases out of a hundred.
pub fn random<T: Copy>(
    (rows, cols): (usize, usize),
    [open, wall]: [T; 2],
    percent: usize,
    rng: &mut SeededRng,
) -> Vec<Vec<T>> {
    from_fn(rows, cols, |_| if rng.chance(percent) { wall } else { open })
}

/// For each size up to `side` each way, every grid that has a single wall.
pub fn with_one_wall<T: Copy>(side: usize, [open, wall]: [T; 2]) -> Vec<Vec<Vec<T>>> {
    let of_size = |(last_row, last_col): Cell| {
        let (rows, cols) = (last_row + 1, last_col + 1);
        let grid =
            move |walled| from_fn(rows, cols, |cell| if cell == walled { wall } else { open });
        cells(rows, cols).into_iter().map(grid)
    };
    cells(side, side).into_iter().flat_map(of_size).collect()
}

/// The cells of this size that a [`shaped`] grid has walls on, in a random order.
pub fn shaped_walls(size: Cell, rng: &mut SeededRng) -> Vec<Cell> {
    let open = shaped(size, rng);
    rng.shuffled(cells(size.0, size.1).into_iter().filter(|&(row, col)| !open[row][col]))
}

/// The same `walls` on a grid of this size, but for one or two cells that are opened or closed.
pub fn nudged_walls(walls: &[Cell], (rows, cols): Cell, rng: &mut SeededRng) -> Vec<Cell> {
    let mut walls = walls.to_vec();
    for _ in 0..rng.size(1..=2) {
        let cell = (rng.below(rows), rng.below(cols));
        match walls.iter().position(|&wall| wall == cell) {
            Some(index) => drop(walls.swap_remove(index)),
            None => walls.push(cell),
        }
    }
    walls
}

/// The grid with rows and columns exchanged.
pub fn transposed<T: Copy>(grid: &[Vec<T>]) -> Vec<Vec<T>> {
    from_fn(grid[0].len(), grid.len(), |(row, col)| grid[col][row])
}

/// The grid without one row or column, each in turn, beside the line that was taken out.
pub fn smaller<T: Clone>(grid: &[Vec<T>]) -> Vec<(Vec<Vec<T>>, Line)> {
    let lines = (0..grid.len()).map(Line::Row).chain((0..grid[0].len()).map(Line::Col));
    let without = |line| {
        let mut grid = grid.to_vec();
        match line {
            Line::Row(row) => drop(grid.remove(row)),
            Line::Col(col) => grid.iter_mut().for_each(|row| drop(row.remove(col))),
        }
        (grid, line)
    };
    lines.rev().map(without).collect()
}

/// The grid with one cell changed to `plain`, for each cell that holds something else.
pub fn plainer<T: Copy + PartialEq>(grid: &[Vec<T>], plain: T) -> Vec<Vec<Vec<T>>> {
    let others = cells(grid.len(), grid[0].len()).into_iter();
    let changed = |(row, col): Cell| {
        let mut grid = grid.to_vec();
        grid[row][col] = plain;
        grid
    };
    others.filter(|&(row, col)| grid[row][col] != plain).map(changed).collect()
}

/// For `#[serde(with = "grids::as_strings")]`: a grid of `char` travels as an array of strings.
pub mod as_strings {
    use serde::{Deserialize, Deserializer, Serializer};

    /// Writes each row as a string.
    pub fn serialize<S: Serializer>(grid: &[Vec<char>], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(grid.iter().map(String::from_iter))
    }

    /// Reads each string as a row.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<char>>, D::Error> {
        Ok(Vec::<String>::deserialize(from)?.iter().map(|row| row.chars().collect()).collect())
    }
}
