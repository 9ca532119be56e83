//! The standard shapes of open cells and walls, at any size. Chance alone would never draw a spiral.

use backtrack_core::Cell;

use super::{Turn, cells, from_fn, transposed};
use crate::inputs::SeededRng;

/// Whether each cell is open.
pub type Mask = Vec<Vec<bool>>;

const SHAPES: [fn(Cell, &mut SeededRng) -> Mask; 11] =
    [open, scatter, scatter, symmetric, bars, stripes, spiral, slants, bars, passages, passages];

/// A standard shape of this size, turned any way, perhaps with a few cells changed.
pub fn shaped(size: Cell, rng: &mut SeededRng) -> Mask {
    let turn = Turn::any(rng);
    let mut mask = turn.grid(&rng.pick(&SHAPES)(turn.size(size), rng));
    for _ in 0..rng.pick(&[0, 0, 1, 2, 3, 5]) {
        mask[rng.below(size.0)][rng.below(size.1)] ^= true;
    }
    mask
}

/// The ways from the top left corner that are longest or turn most often: a serpentine, a spiral
/// and a staircase, each also with rows and columns exchanged.
pub fn windings(size @ (rows, cols): Cell) -> Vec<Mask> {
    let serpentine = |(row, col): Cell| row % 2 == 0 || col == (row / 2 + 1) % 2 * (cols - 1);
    let staircase = |(row, col): Cell| col == row || col == row + 1;
    let masks =
        [from_fn(rows, cols, serpentine), frames(size, true), from_fn(rows, cols, staircase)];
    masks.into_iter().flat_map(|mask| [transposed(&mask), mask]).collect()
}

fn open((rows, cols): Cell, _: &mut SeededRng) -> Mask {
    vec![vec![true; cols]; rows]
}

/// Any density, from few walls to few open cells.
fn scatter((rows, cols): Cell, rng: &mut SeededRng) -> Mask {
    let walls = rng.below(65);
    from_fn(rows, cols, |_| !rng.chance(walls))
}

/// The same, but it looks alike when it is mirrored or turned.
fn symmetric(size: Cell, rng: &mut SeededRng) -> Mask {
    let (mask, turn) = (scatter(size, rng), Turn::any(rng));
    let twin = |cell| if turn.size(size) == size { turn.cell(size, cell) } else { cell };
    from_fn(size.0, size.1, |cell| {
        let (row, col) = cell.min(twin(cell));
        mask[row][col]
    })
}

/// Walls across, each with a gap: a serpentine, a comb, or gaps anywhere.
fn stripes((rows, cols): Cell, rng: &mut SeededRng) -> Mask {
    let (period, way) = (rng.pick(&[2, 2, 2, 3]), rng.below(4));
    let gap = |row: usize| match way {
        0 | 1 => row / period % 2 * (cols - 1),
        2 => 0,
        _ => rng.below(cols),
    };
    let gaps: Vec<usize> = (0..rows).map(gap).collect();
    from_fn(rows, cols, |(row, col)| row % period != period - 1 || col == gaps[row])
}

fn spiral(size: Cell, rng: &mut SeededRng) -> Mask {
    frames(size, rng.chance(70))
}

/// Frames inside frames. They are closed, or cut so that they wind inwards.
fn frames((rows, cols): Cell, winds: bool) -> Mask {
    from_fn(rows, cols, |(row, col)| {
        let depth = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        (depth % 2 == 0) != (winds && row == col + 1 && col == depth)
    })
}

/// Slanting bands: staircases, a chessboard, or one thin wall.
fn slants((rows, cols): Cell, rng: &mut SeededRng) -> Mask {
    let period = rng.pick(&[2, 3, 3, 4, 5, rows + cols]);
    let (shift, width) = (rng.below(period), rng.pick(&[1, 1, period / 2]));
    from_fn(rows, cols, |(row, col)| (row + col + shift) % period >= width)
}

/// Straight walls, which often start at an edge. There are a few, or enough for rooms and pockets.
fn bars((rows, cols): Cell, rng: &mut SeededRng) -> Mask {
    let (mut mask, many) = (open((rows, cols), rng), rng.size(1..=(rows + cols) * 2 / 3));
    for _ in 0..rng.pick(&[1, 2, many, many]) {
        let [top, left] = [rows, cols].map(|side| if rng.chance(35) { 0 } else { rng.below(side) });
        let (height, width) = match rng.chance(50) {
            true => (1, rng.size(1..=cols - left)),
            false => (rng.size(1..=rows - top), 1),
        };
        cells(height, width).into_iter().for_each(|(row, col)| mask[top + row][left + col] = false);
    }
    mask
}

/// Winding passages with no loop.
fn passages((rows, cols): Cell, rng: &mut SeededRng) -> Mask {
    let mut mask = vec![vec![false; cols]; rows];
    let mut waiting = vec![(rng.below(rows), rng.below(cols))];
    while let Some((row, col)) = waiting.pop() {
        let around = [
            (row + 1, col),
            (row, col + 1),
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
        ];
        let around = around.into_iter().filter(|&(row, col)| row < rows && col < cols);
        if !mask[row][col] && around.clone().filter(|&(row, col)| mask[row][col]).count() <= 1 {
            mask[row][col] = true;
            waiting.extend(rng.shuffled(around));
        }
    }
    mask
}
