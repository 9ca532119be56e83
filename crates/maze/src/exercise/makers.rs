//! Where fresh mazes come from.

use backtrack_core::Cell;
use backtrack_model::inputs::{SeededRng, grids};
use backtrack_model::task::Input;

use super::input::{OPEN, Puzzle, WALL};
use super::{MAX_SIDE, SCALE_CORRIDOR, SCALE_SIDE};
use crate::reference;

pub fn any_shape(rng: &mut SeededRng) -> Puzzle {
    shaped((rng.large(1..=MAX_SIDE), rng.large(1..=MAX_SIDE)), rng)
}

/// A standard shape. Its ends are anywhere, far apart, or near but perhaps with a wall between them.
pub fn shaped((rows, cols): Cell, rng: &mut SeededRng) -> Puzzle {
    let open = grids::shaped((rows, cols), rng);
    let grid = grids::from_fn(rows, cols, |(row, col)| if open[row][col] { OPEN } else { WALL });
    let mut ends = grids::cells(rows, cols);
    ends.retain(|&(row, col)| open[row][col] || (row, col) == (0, 0));
    let start = if rng.chance(50) { ends[0] } else { rng.pick(&ends) };
    let is_near = |end: &Cell| end.0.abs_diff(start.0) + end.1.abs_diff(start.1) == 2;
    let near: Vec<Cell> = ends.iter().copied().filter(is_near).collect();
    let goal = match rng.below(10) {
        0..3 => ends[ends.len() - 1],
        3..5 if !near.is_empty() => rng.pick(&near),
        _ => rng.pick(&ends),
    };
    turned(with_open_ends(Puzzle { grid, start, goal, diagonal: rng.chance(40) }), rng)
}

/// Each winding way in narrow and square mazes, from one end to the other: exposes bounds
/// on a path's length or turns.
pub fn windings() -> Vec<Puzzle> {
    let puzzle = |open: Vec<Vec<bool>>| {
        let (rows, cols) = (open.len(), open[0].len());
        let tile = |(row, col): Cell| if open[row][col] { OPEN } else { WALL };
        let (grid, start) = (grids::from_fn(rows, cols, tile), (0, 0));
        let steps =
            |&goal: &Cell| reference::shortest(&grid, start, goal, false).map(|way| way.len());
        let goal = grids::cells(rows, cols).into_iter().max_by_key(steps).unwrap_or(start);
        Puzzle { grid, start, goal, diagonal: false }
    };
    [3, 5, MAX_SIDE]
        .into_iter()
        .flat_map(|rows| grids::windings((rows, MAX_SIDE)))
        .map(puzzle)
        .collect()
}

/// Small, with many paths and ends anywhere: exposes lost paths and missing directions.
pub fn scattered(rng: &mut SeededRng) -> Puzzle {
    let diagonal = rng.chance(50);
    let (side, walls) = if diagonal { (5, rng.size(30..=50)) } else { (6, rng.size(15..=35)) };
    let size = (rng.size(2..=side), rng.size(2..=side));
    let grid = grids::random(size, [OPEN, WALL], walls, rng);
    let [start, goal] = [(); 2].map(|()| (rng.below(size.0), rng.below(size.1)));
    let puzzle = Puzzle { grid, start, goal, diagonal };
    if rng.chance(90) { with_open_ends(puzzle) } else { puzzle }
}

/// Winding passages with a few loops, and ends far apart: exposes dead ends left in the path, and
/// taking the first way, or the way that looks nearer, for the shortest.
pub fn corridors(rng: &mut SeededRng) -> Puzzle {
    let diagonal = rng.chance(50);
    let (rows, cols) = (rng.large(3..=MAX_SIDE), rng.large(3..=MAX_SIDE));
    let start = (rng.below(rows), rng.below(cols));
    let mut puzzle = Puzzle { grid: vec![vec![WALL; cols]; rows], start, goal: start, diagonal };
    let (mut waiting, mut carved) = (vec![start], Vec::new());
    while let Some(cell @ (row, col)) = waiting.pop() {
        if row < rows && col < cols && !puzzle.is_open(cell) && puzzle.around(cell).count() <= 1 {
            puzzle.grid[row][col] = OPEN;
            carved.push(cell);
            let step =
                |&(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            waiting.extend(rng.shuffled(puzzle.moves().steps().iter().map(step)));
        }
    }
    puzzle.goal = rng.pick(&carved[carved.len() / 2..]);
    for _ in 0..rng.size(2..=if diagonal { 3 } else { 8 }) {
        puzzle.grid[rng.below(rows)][rng.below(cols)] = OPEN;
    }
    puzzle
}

/// Just enough walls to leave no path: exposes a half-built answer, and steps that wrap round an
/// edge or slip through a corner.
pub fn barely_cut_off(rng: &mut SeededRng) -> Puzzle {
    let mut puzzle = if rng.chance(50) { scattered(rng) } else { corridors(rng) };
    while let Some(path) =
        reference::shortest(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
        && let [_, between @ .., _] = &path[..]
        && !between.is_empty()
    {
        let (row, col) = rng.pick(between);
        puzzle.grid[row][col] = WALL;
    }
    puzzle
}

/// A zigzag with one step fewer than a way round that is straighter and looks nearer: exposes
/// diagonal steps that cost more than one, and estimates that are too high.
pub fn zigzag_or_straight(rng: &mut SeededRng) -> Puzzle {
    let last = rng.pick(&[8, 10]);
    let depth = rng.pick(&[1, last / 2]);
    let rows = depth + rng.size(3..=5);
    let zigzag = |col: usize| 2 + depth - depth.abs_diff(col % (2 * depth));
    let tile = |(row, col): Cell| {
        let open = match row {
            0 => (1..last - 1).contains(&col),
            1 => col == 0 || col == last - 1,
            _ => row == zigzag(col) || row > zigzag(col) + 1 && rng.chance(10),
        };
        if open { OPEN } else { WALL }
    };
    let grid = grids::from_fn(rows, last + 1, tile);
    turned(Puzzle { grid, start: (2, 0), goal: (2, last), diagonal: true }, rng)
}

/// A wide field with a few walls and more paths than can be tried.
pub fn field(diagonal: bool, rng: &mut SeededRng) -> Puzzle {
    let grid = grids::random((SCALE_SIDE, SCALE_SIDE), [OPEN, WALL], 20, rng);
    let mut puzzle =
        Puzzle { grid, start: (2, 2), goal: (SCALE_SIDE - 3, SCALE_SIDE - 3), diagonal };
    for (row, col) in grids::cells(10, 10) {
        puzzle.grid[row][col] = OPEN;
        puzzle.grid[SCALE_SIDE - 1 - row][SCALE_SIDE - 1 - col] = OPEN;
    }
    turned(puzzle, rng)
}

/// The same with a wall across the middle, so that the whole of one side must be ruled out.
pub fn divided_field(rng: &mut SeededRng) -> Puzzle {
    let mut puzzle = field(false, rng);
    puzzle.grid[SCALE_SIDE / 2].fill(WALL);
    puzzle
}

/// One corridor that winds through every second row, too long for the call stack.
pub fn corridor(rng: &mut SeededRng) -> Puzzle {
    let (rows, cols) = (SCALE_CORRIDOR, SCALE_CORRIDOR - rng.below(10));
    let open = |(row, col): Cell| row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 };
    let grid = grids::from_fn(rows, cols, |cell| if open(cell) { OPEN } else { WALL });
    turned(Puzzle { grid, start: (0, 0), goal: (rows - 1, rng.below(cols)), diagonal: false }, rng)
}

fn with_open_ends(mut puzzle: Puzzle) -> Puzzle {
    for (row, col) in [puzzle.start, puzzle.goal] {
        puzzle.grid[row][col] = OPEN;
    }
    puzzle
}

fn turned(puzzle: Puzzle, rng: &mut SeededRng) -> Puzzle {
    puzzle.disguised(rng).expect("every maze can be turned")
}
