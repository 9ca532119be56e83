//! The boards of the `scale` tier. Few boards are fair, so these are fixed, and a seed only turns
//! and mirrors them.

use backtrack_core::Cell;
use backtrack_model::inputs::SeededRng;
use backtrack_model::task::Input;

use super::SCALE_SIDE;
use super::input::{Puzzle, planted};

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

pub fn open_boards(rng: &mut SeededRng) -> Vec<Puzzle> {
    let open = |(side, start)| Puzzle { rows: side, cols: side, start, blocked: Vec::new() };
    OPEN.map(|board| turned(&open(board), rng)).into()
}

pub fn ragged_boards(rng: &mut SeededRng) -> Vec<Puzzle> {
    let mut ragged = |drawing: &str| {
        let (rows, cols) = (drawing.split(' ').count(), drawing.find(' ').expect("several rows"));
        let marked =
            |mark| drawing.match_indices(mark).map(|(at, _)| (at / (cols + 1), at % (cols + 1)));
        let start = marked('N').next().expect("a knight");
        turned(&Puzzle { rows, cols, start, blocked: rng.shuffled(marked('#')) }, rng)
    };
    [GATE].into_iter().chain(RAGGED).map(&mut ragged).collect()
}

fn turned(puzzle: &Puzzle, rng: &mut SeededRng) -> Puzzle {
    puzzle.disguised(rng).expect("the start stays on the board")
}

/// A board with a tour, and more paths than the `correct` tier can often afford.
pub fn roomy(rng: &mut SeededRng) -> Option<Puzzle> {
    let (rows, cols) = (rng.size(4..=SCALE_SIDE), rng.size(4..=SCALE_SIDE));
    Some(planted(rows, cols, rng.size(18..=34), rng).0)
        .filter(|puzzle| puzzle.paths(ROOMY_PATHS) <= ROOMY_PATHS)
}
