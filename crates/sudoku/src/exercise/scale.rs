//! Grids with few givens, on which filling the tightest cell first is quick however ties are broken.

use backtrack_model::inputs::SeededRng;

use super::MAX_SIDE;
use super::fresh::{blanked, disguised, empty, nudged, solution};
use super::input::{Rows, with};
use super::plain::{Plain, cells};

/// Puzzles in which every empty cell has three candidates or more. Over 200 orders of breaking ties,
/// the whole tree had under 5,000 nodes.
const WIDE_OPEN: [&str; 3] = [
    "004002800090000410701080000200003007000000908000420000100000080023900006000050000",
    "000700080290300000060000200000000500004080609000039000007000001040028006500040000",
    "000702080090000060060800020070009500003000009000080600807003001030070000000040007",
];

/// Grids for the `scale` tier. None needs a guess, so how a solver breaks ties cannot matter.
pub fn sparse(rng: &mut SeededRng) -> Vec<Rows> {
    [hopeless_centre, all_forced, hopeless_centre, all_forced].map(|make| make(rng)).into()
}

/// Few givens, and a small tree for the tightest cell in every one of several disguises. Or a
/// handful of givens that are hopeless.
pub fn sparse_but_easy(rng: &mut SeededRng) -> Option<Rows> {
    if rng.chance(3) {
        let rows = rng.pick(&WIDE_OPEN).as_bytes().chunks(MAX_SIDE);
        return Some(disguised(
            &rows.map(|row| row.iter().map(|digit| digit - b'0').collect()).collect(),
            rng,
        ));
    }
    let grid = match rng.below(8) {
        0 => hopeless_centre(rng),
        1..4 => nudged(&all_forced(rng), rng),
        _ => blanked(solution(MAX_SIDE, rng), rng.size(50..=57), rng),
    };
    let is_easy = |view: &Rows| Plain::new(view).steps_when_tightest_first(300).is_some();
    (0..3).map(|_| Some(disguised(&grid, rng)).filter(is_easy)).reduce(Option::and)?
}

/// As few givens as leave a cell with one candidate at every step.
fn all_forced(rng: &mut SeededRng) -> Rows {
    let grid = solution(MAX_SIDE, rng);
    rng.shuffled(cells(MAX_SIDE)).into_iter().fold(grid, |grid, cell| {
        let emptied = with(&grid, cell, 0);
        if Plain::new(&emptied).needs_no_guess() { emptied } else { grid }
    })
}

/// Two cells of the centre box have the same single candidate. A search that starts from any edge
/// fills a third of the grid in every way before it finds that out.
fn hopeless_centre(rng: &mut SeededRng) -> Rows {
    let (rows, cols) = (rng.shuffled(3..6), rng.shuffled(3..6));
    let mut grid = empty(MAX_SIDE);
    grid[rows[0]] = rng.shuffled(1..=9);
    grid[rows[0]][cols[0]] = 0;
    grid[rows[1]][cols[2]] = std::mem::take(&mut grid[rows[0]][cols[1]]);
    grid
}
