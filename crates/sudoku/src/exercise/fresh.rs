//! Where fresh grids come from. Each starts from a random solution.

use std::sync::LazyLock;

use backtrack_model::inputs::{SeededRng, grids};

use super::input::{Limited, MAX_LIMIT, Rows, with};
use super::plain::{Plain, cells};
use super::{MAX_SIDE, MIN_SIDE};
use crate::reference;

/// With fewer givens, a random 9×9 grid is seldom within the limits.
const FEWEST_GIVENS: usize = 30;
/// Solutions of each size that are worked out. All others are these in disguise.
const BASE_SOLUTIONS: usize = 24;

/// A grid of either size, made in one of the ways below.
pub fn any(rng: &mut SeededRng) -> Rows {
    let ways = [
        planted,
        planted,
        ambiguous,
        one_given_wrong,
        one_given_wrong,
        in_blocks,
        clashing,
        nearly_full,
        nearly_full_and_wrong,
    ];
    let side = if rng.chance(30) { MIN_SIDE } else { MAX_SIDE };
    rng.pick(&ways)(solution(side, rng), rng)
}

/// Needs real backtracking: exposes a missing undo and a forgotten rule.
fn planted(grid: Rows, rng: &mut SeededRng) -> Rows {
    let blanks = if grid.len() == MIN_SIDE { 8..=13 } else { 25..=81 - FEWEST_GIVENS };
    let blanks = rng.size(blanks);
    blanked(grid, blanks, rng)
}

/// A few digits are missing from some rows or all, and can be exchanged: exposes miscounts.
fn ambiguous(mut grid: Rows, rng: &mut SeededRng) -> Rows {
    let digits = rng.shuffled(1..=grid.len() as u8);
    let gone = &digits[..rng.pick(&[2, 2, 3, 4])];
    // In only two rows, as few as four empty cells can leave a choice.
    let rows = rng.pick(&[2, 2, 3, grid.len(), grid.len()]);
    grid[..rows]
        .iter_mut()
        .flatten()
        .filter(|digit| gone.contains(digit))
        .for_each(|digit| *digit = 0);
    disguised(&grid, rng)
}

/// Whole rows, columns or boxes are empty: exposes code that expects a given in each.
fn in_blocks(mut grid: Rows, rng: &mut SeededRng) -> Rows {
    let (side, box_side) = (grid.len(), grid.len().isqrt());
    for _ in 0..rng.size(1..=3) {
        let (kind, unit) = (rng.below(3), rng.below(side));
        let is_in = |&(row, col): &(usize, usize)| {
            [row, col, row - row % box_side + col / box_side][kind] == unit
        };
        cells(side).filter(is_in).for_each(|(row, col)| grid[row][col] = 0);
    }
    if rng.chance(30) { nudged(&grid, rng) } else { grid }
}

/// A grid with many completions.
pub fn roomy(rng: &mut SeededRng) -> Rows {
    blanked(solution(MIN_SIDE, rng), rng.size(11..=16), rng)
}

/// The same puzzle with its digits renamed, and its bands, rows, stacks and columns reordered.
pub fn disguised(grid: &Rows, rng: &mut SeededRng) -> Rows {
    let (side, box_side) = (grid.len(), grid.len().isqrt());
    let [rows, cols] = [(); 2].map(|()| {
        let lines = |band: usize| rng.shuffled(band * box_side..(band + 1) * box_side);
        let bands: Vec<Vec<usize>> = (0..box_side).map(lines).collect();
        rng.shuffled(bands).concat()
    });
    let (digits, transposed) = ([vec![0], rng.shuffled(1..=side as u8)].concat(), rng.chance(50));
    grids::from_fn(side, side, |(row, col)| {
        let (row, col) = if transposed { (col, row) } else { (row, col) };
        digits[usize::from(grid[rows[row]][cols[col]])]
    })
}

/// One or two cells are emptied, or take a digit that fits.
pub fn nudged(grid: &Rows, rng: &mut SeededRng) -> Rows {
    (0..rng.size(1..=2)).fold(grid.clone(), |grid, _| {
        let (row, col) = (rng.below(grid.len()), rng.below(grid.len()));
        let fitting: Vec<usize> = Plain::new(&grid).candidates((row, col)).collect();
        let digit = if grid[row][col] > 0 || fitting.is_empty() { 0 } else { rng.pick(&fitting) };
        with(&grid, (row, col), digit as u8)
    })
}

/// Nothing clashes, but there is seldom a solution: exposes half-filled and rule-breaking answers.
fn one_given_wrong(solution: Rows, rng: &mut SeededRng) -> Rows {
    let grid = planted(solution.clone(), rng);
    let plain = Plain::new(&grid);
    let wrong_digit = |(row, col): (usize, usize)| {
        let digit =
            plain.candidates((row, col)).find(|&digit| digit as u8 != solution[row][col])?;
        Some(with(&grid, (row, col), digit as u8))
    };
    rng.shuffled(plain.empty.clone()).into_iter().find_map(wrong_digit).unwrap_or(grid)
}

/// The givens clash in rows only, columns only or boxes only, yet every empty cell can be filled:
/// exposes each check of the givens that is missing.
fn clashing(mut grid: Rows, rng: &mut SeededRng) -> Rows {
    let (side, box_side) = (grid.len(), grid.len().isqrt());
    let (row, col) = (rng.below(side), rng.below(side));
    let (band_row, band_col) = (row - row % box_side, col - col % box_side);
    if rng.chance(34) {
        grid.swap(row, (row + box_side) % side);
    } else if rng.chance(50) {
        grid[row].swap(col, band_col + (col + 1) % box_side);
    } else {
        let other = band_row + (row + 1) % box_side;
        (grid[row][col], grid[other][col]) = (grid[other][col], grid[row][col]);
    }
    for (row, col) in rng.shuffled(cells(side)).into_iter().take(rng.size(0..=2 * side)) {
        let emptied = with(&grid, (row, col), 0);
        let mut candidates = Plain::new(&emptied).candidates((row, col));
        if candidates.any(|digit| digit as u8 == grid[row][col]) {
            grid = emptied;
        }
    }
    grid
}

/// Little or nothing is left to do: exposes the base case, and the first and last cell and digit.
fn nearly_full(grid: Rows, rng: &mut SeededRng) -> Rows {
    let blanks = rng.size(0..=6);
    blanked(grid, blanks, rng)
}

/// One digit is changed, and only the cells that clash with it are emptied: exposes trust in a
/// grid that is nearly done.
fn nearly_full_and_wrong(grid: Rows, rng: &mut SeededRng) -> Rows {
    let (side, box_side) = (grid.len(), grid.len().isqrt());
    let (changed, digit) = ((rng.below(side), rng.below(side)), rng.size(1..=side) as u8);
    let box_of = |(row, col): (usize, usize)| (row / box_side, col / box_side);
    let emptied = grids::from_fn(side, side, |cell @ (row, col)| {
        let is_seen = row == changed.0 || col == changed.1 || box_of(cell) == box_of(changed);
        if is_seen && grid[row][col] == digit { 0 } else { grid[row][col] }
    });
    with(&emptied, changed, digit)
}

/// The grid with a limit around its count, or far above it.
pub fn with_limit(grid: Rows, rng: &mut SeededRng) -> Limited {
    let count = Plain::new(&grid).count_within(300).unwrap_or(10);
    let near = [count / 2, count.saturating_sub(1), count, count + 1];
    let limit =
        if rng.chance(50) { rng.pick(&near) } else { rng.pick(&[1, 2, 1 << 32, MAX_LIMIT]) };
    Limited { grid, limit: limit.max(1) }
}

pub fn empty(side: usize) -> Rows {
    vec![vec![0; side]; side]
}

pub fn solution(side: usize, rng: &mut SeededRng) -> Rows {
    static BASES: LazyLock<[Vec<Rows>; 2]> = LazyLock::new(|| {
        let mut rng = SeededRng::new(0, "sudoku solutions");
        [MIN_SIDE, MAX_SIDE]
            .map(|side| (0..BASE_SOLUTIONS).map(|_| new_solution(side, &mut rng)).collect())
    });
    disguised(&BASES[usize::from(side == MAX_SIDE)][rng.below(BASE_SOLUTIONS)], rng)
}

/// The boxes on the diagonal share no row or column, so each can be filled at random.
fn new_solution(side: usize, rng: &mut SeededRng) -> Rows {
    let box_side = side.isqrt();
    loop {
        let mut grid = empty(side);
        for corner in (0..side).step_by(box_side) {
            for ((row, col), digit) in cells(box_side).zip(rng.shuffled(1..=side as u8)) {
                grid[corner + row][corner + col] = digit;
            }
        }
        if let Some(solution) = reference::solve(&grid) {
            return solution;
        }
    }
}

pub fn blanked(mut grid: Rows, count: usize, rng: &mut SeededRng) -> Rows {
    for (row, col) in rng.shuffled(cells(grid.len())).into_iter().take(count) {
        grid[row][col] = 0;
    }
    grid
}
