//! A rectangle of values in one allocation.

use std::ops::{Index, IndexMut};

/// A position in a grid: row, then column, both from 0.
pub type Cell = (usize, usize);

/// A rectangle of values, stored row by row and indexed by [`Cell`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

/// The rows given for a [`Grid`] differ in length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("row {row} has {found} cells, but row 0 has {expected}")]
pub struct RaggedRows {
    /// The first row that differs.
    pub row: usize,
    /// Its length.
    pub found: usize,
    /// The length of the first row.
    pub expected: usize,
}

impl<T> Grid<T> {
    /// A grid that holds `value(cell)` in each cell.
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            values.extend((0..cols).map(|col| value((row, col))));
        }
        Self { rows, cols, values }
    }

    /// A grid of these values, row by row.
    ///
    /// # Panics
    /// If they do not fill whole rows of `cols` values.
    pub fn from_values(cols: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len() % cols, 0, "the last row is not full");
        Self { rows: values.len() / cols, cols, values }
    }

    /// A grid of these rows, which must all have one length.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, RaggedRows> {
        let mut grid = Self { rows: 0, cols: 0, values: Vec::new() };
        for row in rows {
            grid.values.extend(row);
            let found = grid.values.len() - grid.rows * grid.cols;
            if grid.rows > 0 && found != grid.cols {
                return Err(RaggedRows { row: grid.rows, found, expected: grid.cols });
            }
            grid.cols = found;
            grid.rows += 1;
        }
        Ok(grid)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The value at `cell`, or `None` off the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        (cell.0 < self.rows && cell.1 < self.cols).then(|| &self[cell])
    }

    /// The cell that lies `down` rows and `right` columns from `from`, or `None` off the grid.
    pub fn step(&self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let to = (from.0.checked_add_signed(down)?, from.1.checked_add_signed(right)?);
        self.get(to).map(|_| to)
    }

    fn offset(&self, (row, col): Cell) -> usize {
        assert!(col < self.cols, "column {col} is off a grid of {} columns", self.cols);
        row * self.cols + col
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
