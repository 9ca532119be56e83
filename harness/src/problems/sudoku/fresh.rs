//! Where fresh grids come from. Each starts from a random solution.

use backtrack_sudoku::reference;

use super::input::{Limited, Rows, with};
use super::plain::{Plain, cells};
use super::{MAX_SIDE, MIN_SIDE};
use crate::task::Dice;

/// The fewest givens with which a random 9×9 grid is often fair.
const FEWEST_GIVENS: usize = 35;

/// A grid of either size, made in one of the ways below.
pub fn any(dice: &mut Dice) -> Rows {
    let ways = [planted, planted, ambiguous, one_given_wrong, clashing, nearly_full];
    let side = if dice.chance(30) { MIN_SIDE } else { MAX_SIDE };
    dice.pick(&ways)(solution(side, dice), dice)
}

/// Needs real backtracking: exposes a missing undo and a forgotten rule.
fn planted(grid: Rows, dice: &mut Dice) -> Rows {
    let blanks = if grid.len() == MIN_SIDE { 8..=13 } else { 36..=81 - FEWEST_GIVENS };
    let blanks = dice.size(blanks);
    blanked(grid, blanks, dice)
}

/// A few digits are missing altogether, and can be exchanged: exposes miscounts.
fn ambiguous(mut grid: Rows, dice: &mut Dice) -> Rows {
    let digits = dice.shuffled(1..=grid.len() as u8);
    let gone = &digits[..dice.size(2..=4)];
    grid.iter_mut().flatten().filter(|digit| gone.contains(digit)).for_each(|digit| *digit = 0);
    grid
}

/// Nothing clashes, but there is seldom a solution: exposes half-filled and rule-breaking answers.
fn one_given_wrong(solution: Rows, dice: &mut Dice) -> Rows {
    let grid = planted(solution.clone(), dice);
    let plain = Plain::new(&grid);
    let wrong_digit = |(row, col): (usize, usize)| {
        let digit =
            plain.candidates((row, col)).find(|&digit| digit as u8 != solution[row][col])?;
        Some(with(&grid, (row, col), digit as u8))
    };
    dice.shuffled(plain.empty.clone()).into_iter().find_map(wrong_digit).unwrap_or(grid)
}

/// The givens clash in rows only, columns only or boxes only, yet every empty cell can be filled:
/// exposes each check of the givens that is missing.
fn clashing(mut grid: Rows, dice: &mut Dice) -> Rows {
    let (side, box_side) = (grid.len(), grid.len().isqrt());
    let (row, col) = (dice.below(side), dice.below(side));
    let (band_row, band_col) = (row - row % box_side, col - col % box_side);
    if dice.chance(34) {
        grid.swap(row, (row + box_side) % side);
    } else if dice.chance(50) {
        grid[row].swap(col, band_col + (col + 1) % box_side);
    } else {
        let other = band_row + (row + 1) % box_side;
        (grid[row][col], grid[other][col]) = (grid[other][col], grid[row][col]);
    }
    for (row, col) in dice.shuffled(cells(side)).into_iter().take(dice.size(0..=2 * side)) {
        let emptied = with(&grid, (row, col), 0);
        let mut candidates = Plain::new(&emptied).candidates((row, col));
        if candidates.any(|digit| digit as u8 == grid[row][col]) {
            grid = emptied;
        }
    }
    grid
}

/// Little or nothing is left to do: exposes the base case, and the first and last cell and digit.
fn nearly_full(grid: Rows, dice: &mut Dice) -> Rows {
    let blanks = dice.size(0..=3);
    blanked(grid, blanks, dice)
}

/// The grid with a limit around its count, or far above it.
pub fn with_limit(grid: Rows, dice: &mut Dice) -> Limited {
    let count = reference::count(&grid, 500);
    let near = [count / 2, count.saturating_sub(1), count, count + 1];
    let limit =
        if dice.chance(50) { dice.pick(&near) } else { dice.pick(&[1, 2, 1 << 32, u64::MAX]) };
    Limited { grid, limit: limit.max(1) }
}

/// Grids for the `scale` tier. None needs a guess, so how a solver breaks ties cannot matter.
pub fn sparse(dice: &mut Dice) -> Vec<Rows> {
    [all_forced, hopeless_centre, all_forced, hopeless_centre].map(|make| make(dice)).into()
}

/// As few givens as leave a cell with one candidate at every step.
fn all_forced(dice: &mut Dice) -> Rows {
    let grid = solution(MAX_SIDE, dice);
    dice.shuffled(cells(MAX_SIDE)).into_iter().fold(grid, |grid, cell| {
        let emptied = with(&grid, cell, 0);
        if Plain::new(&emptied).needs_no_guess() { emptied } else { grid }
    })
}

/// Two cells of the centre box have the same single candidate. A search that starts from any edge
/// fills a third of the grid in every way before it finds that out.
fn hopeless_centre(dice: &mut Dice) -> Rows {
    let (rows, cols) = (dice.shuffled(3..6), dice.shuffled(3..6));
    let mut grid = empty(MAX_SIDE);
    grid[rows[0]] = dice.shuffled(1..=9);
    grid[rows[0]][cols[0]] = 0;
    grid[rows[1]][cols[2]] = std::mem::take(&mut grid[rows[0]][cols[1]]);
    grid
}

pub fn empty(side: usize) -> Rows {
    vec![vec![0; side]; side]
}

/// The boxes on the diagonal share no row or column, so each can be filled at random.
fn solution(side: usize, dice: &mut Dice) -> Rows {
    let box_side = side.isqrt();
    loop {
        let mut grid = empty(side);
        for corner in (0..side).step_by(box_side) {
            for ((row, col), digit) in cells(box_side).zip(dice.shuffled(1..=side as u8)) {
                grid[corner + row][corner + col] = digit;
            }
        }
        if let Some(solution) = reference::solve(&grid) {
            return solution;
        }
    }
}

fn blanked(mut grid: Rows, count: usize, dice: &mut Dice) -> Rows {
    for (row, col) in dice.shuffled(cells(grid.len())).into_iter().take(count) {
        grid[row][col] = 0;
    }
    grid
}
