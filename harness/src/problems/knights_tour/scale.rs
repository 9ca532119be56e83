//! The boards of the `scale` tier. Few boards are fair, so these are fixed, and a seed only turns
//! and mirrors them.

use backtrack_core::Cell;

use super::SCALE_SIDE;
use super::input::{Puzzle, planted};
use crate::task::{Dice, Input};

/// So few that it cannot matter how a solver breaks ties.
const ROOMY_PATHS: usize = 10_000;

/// The side and the start. Warnsdorff's rule finishes each within 5,000 calls, whichever of the
/// 40,320 orders of the jumps breaks its ties.
const OPEN: [(usize, Cell); 3] = [(SCALE_SIDE, (1, 1)), (SCALE_SIDE, (2, 2)), (8, (0, 0))];

/// Rows of open and blocked squares, with the knight on `N`. Without pruning, each takes over 400
/// million calls (estimated from random paths). Turning back at a square with no exit leaves under
/// 6 million, and the model answer makes under 150,000.
const RAGGED: [&str; 4] = [
    "....#..# .#...... #..#...# #.N#.... ....#.## #...##.. #.##...#",
    "...#..## #.....N. #.....#. #....... ..#.###. ##..#.## #.###### ##..####",
    ".##...# .#....# #....#. ....... ....#.# ##..#.# .N..##.",
    "......# #.....# ..#.#N. #.....# #.....# ...#... #..#.##",
];

/// The gate is such a board too. It takes over 6 million calls without pruning, and 232 with the rule
/// of the statement.
const GATE: &str = ".###...# #...#... ..#.#.#. .#.....# ##.###.. ..#.N### #...##.# #..#####";

pub fn open_boards(dice: &mut Dice) -> Vec<Puzzle> {
    let open = |(side, start)| Puzzle { rows: side, cols: side, start, blocked: Vec::new() };
    OPEN.map(|board| turned(&open(board), dice)).into()
}

pub fn ragged_boards(dice: &mut Dice) -> Vec<Puzzle> {
    let mut ragged = |drawing: &str| {
        let (rows, cols) = (drawing.split(' ').count(), drawing.find(' ').expect("several rows"));
        let marked =
            |mark| drawing.match_indices(mark).map(|(at, _)| (at / (cols + 1), at % (cols + 1)));
        let start = marked('N').next().expect("a knight");
        turned(&Puzzle { rows, cols, start, blocked: dice.shuffled(marked('#')) }, dice)
    };
    [GATE].into_iter().chain(RAGGED).map(&mut ragged).collect()
}

fn turned(puzzle: &Puzzle, dice: &mut Dice) -> Puzzle {
    puzzle.disguised(dice).expect("the start stays on the board")
}

/// A board with a tour, and more paths than the `correct` tier can often afford.
pub fn roomy(dice: &mut Dice) -> Option<Puzzle> {
    let (rows, cols) = (dice.size(4..=SCALE_SIDE), dice.size(4..=SCALE_SIDE));
    Some(planted(rows, cols, dice.size(18..=34), dice).0)
        .filter(|puzzle| puzzle.paths(ROOMY_PATHS) <= ROOMY_PATHS)
}
