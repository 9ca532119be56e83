//! Where fresh mazes come from.

use backtrack_core::Cell;
use backtrack_maze::reference;

use super::input::{OPEN, Puzzle, WALL};
use super::{MAX_SIDE, SCALE_CORRIDOR, SCALE_SIDE};
use crate::task::{Dice, Input, grids};

pub fn any_shape(dice: &mut Dice) -> Puzzle {
    shaped((dice.large(1..=MAX_SIDE), dice.large(1..=MAX_SIDE)), dice)
}

/// A standard shape. Its ends are anywhere, far apart, or near but perhaps with a wall between them.
pub fn shaped((rows, cols): Cell, dice: &mut Dice) -> Puzzle {
    let open = grids::shaped((rows, cols), dice);
    let grid = grids::from_fn(rows, cols, |(row, col)| if open[row][col] { OPEN } else { WALL });
    let mut ends = grids::cells(rows, cols);
    ends.retain(|&(row, col)| open[row][col] || (row, col) == (0, 0));
    let start = if dice.chance(50) { ends[0] } else { dice.pick(&ends) };
    let is_near = |end: &Cell| end.0.abs_diff(start.0) + end.1.abs_diff(start.1) == 2;
    let near: Vec<Cell> = ends.iter().copied().filter(is_near).collect();
    let goal = match dice.below(10) {
        0..3 => ends[ends.len() - 1],
        3..5 if !near.is_empty() => dice.pick(&near),
        _ => dice.pick(&ends),
    };
    turned(with_open_ends(Puzzle { grid, start, goal, diagonal: dice.chance(40) }), dice)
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
pub fn scattered(dice: &mut Dice) -> Puzzle {
    let diagonal = dice.chance(50);
    let (side, walls) = if diagonal { (5, dice.size(30..=50)) } else { (6, dice.size(15..=35)) };
    let size = (dice.size(2..=side), dice.size(2..=side));
    let grid = grids::random(size, [OPEN, WALL], walls, dice);
    let [start, goal] = [(); 2].map(|()| (dice.below(size.0), dice.below(size.1)));
    let puzzle = Puzzle { grid, start, goal, diagonal };
    if dice.chance(90) { with_open_ends(puzzle) } else { puzzle }
}

/// Winding passages with a few loops, and ends far apart: exposes dead ends left in the path, and
/// taking the first way, or the way that looks nearer, for the shortest.
pub fn corridors(dice: &mut Dice) -> Puzzle {
    let diagonal = dice.chance(50);
    let (rows, cols) = (dice.large(3..=MAX_SIDE), dice.large(3..=MAX_SIDE));
    let start = (dice.below(rows), dice.below(cols));
    let mut puzzle = Puzzle { grid: vec![vec![WALL; cols]; rows], start, goal: start, diagonal };
    let (mut waiting, mut carved) = (vec![start], Vec::new());
    while let Some(cell @ (row, col)) = waiting.pop() {
        if row < rows && col < cols && !puzzle.is_open(cell) && puzzle.around(cell).count() <= 1 {
            puzzle.grid[row][col] = OPEN;
            carved.push(cell);
            let step =
                |&(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            waiting.extend(dice.shuffled(puzzle.moves().steps().iter().map(step)));
        }
    }
    puzzle.goal = dice.pick(&carved[carved.len() / 2..]);
    for _ in 0..dice.size(2..=if diagonal { 3 } else { 8 }) {
        puzzle.grid[dice.below(rows)][dice.below(cols)] = OPEN;
    }
    puzzle
}

/// Just enough walls to leave no path: exposes a half-built answer, and steps that wrap round an
/// edge or slip through a corner.
pub fn barely_cut_off(dice: &mut Dice) -> Puzzle {
    let mut puzzle = if dice.chance(50) { scattered(dice) } else { corridors(dice) };
    while let Some(path) =
        reference::shortest(&puzzle.grid, puzzle.start, puzzle.goal, puzzle.diagonal)
        && let [_, between @ .., _] = &path[..]
        && !between.is_empty()
    {
        let (row, col) = dice.pick(between);
        puzzle.grid[row][col] = WALL;
    }
    puzzle
}

/// A zigzag with one step fewer than a way round that is straighter and looks nearer: exposes
/// diagonal steps that cost more than one, and estimates that are too high.
pub fn zigzag_or_straight(dice: &mut Dice) -> Puzzle {
    let last = dice.pick(&[8, 10]);
    let depth = dice.pick(&[1, last / 2]);
    let rows = depth + dice.size(3..=5);
    let zigzag = |col: usize| 2 + depth - depth.abs_diff(col % (2 * depth));
    let tile = |(row, col): Cell| {
        let open = match row {
            0 => (1..last - 1).contains(&col),
            1 => col == 0 || col == last - 1,
            _ => row == zigzag(col) || row > zigzag(col) + 1 && dice.chance(10),
        };
        if open { OPEN } else { WALL }
    };
    let grid = grids::from_fn(rows, last + 1, tile);
    turned(Puzzle { grid, start: (2, 0), goal: (2, last), diagonal: true }, dice)
}

/// A wide field with a few walls and more paths than can be tried.
pub fn field(diagonal: bool, dice: &mut Dice) -> Puzzle {
    let grid = grids::random((SCALE_SIDE, SCALE_SIDE), [OPEN, WALL], 20, dice);
    let mut puzzle =
        Puzzle { grid, start: (2, 2), goal: (SCALE_SIDE - 3, SCALE_SIDE - 3), diagonal };
    for (row, col) in grids::cells(10, 10) {
        puzzle.grid[row][col] = OPEN;
        puzzle.grid[SCALE_SIDE - 1 - row][SCALE_SIDE - 1 - col] = OPEN;
    }
    turned(puzzle, dice)
}

/// The same with a wall across the middle, so that the whole of one side must be ruled out.
pub fn divided_field(dice: &mut Dice) -> Puzzle {
    let mut puzzle = field(false, dice);
    puzzle.grid[SCALE_SIDE / 2].fill(WALL);
    puzzle
}

/// One corridor that winds through every second row, too long for the call stack.
pub fn corridor(dice: &mut Dice) -> Puzzle {
    let (rows, cols) = (SCALE_CORRIDOR, SCALE_CORRIDOR - dice.below(10));
    let open = |(row, col): Cell| row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 };
    let grid = grids::from_fn(rows, cols, |cell| if open(cell) { OPEN } else { WALL });
    turned(
        Puzzle { grid, start: (0, 0), goal: (rows - 1, dice.below(cols)), diagonal: false },
        dice,
    )
}

fn with_open_ends(mut puzzle: Puzzle) -> Puzzle {
    for (row, col) in [puzzle.start, puzzle.goal] {
        puzzle.grid[row][col] = OPEN;
    }
    puzzle
}

fn turned(puzzle: Puzzle, dice: &mut Dice) -> Puzzle {
    puzzle.disguised(dice).expect("every maze can be turned")
}
