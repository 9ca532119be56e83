//! Grids: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_core::{Cell, Grid};
use backtrack_model::inputs::grids::{self, Turn};
use backtrack_model::inputs::{Preference, SeededRng, built_by, require, wasted_steps, work};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{Input, Limit, Value, each_line};
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::{MAX_SIDE, SCALE_SIDES};
use crate::{RatMaze, reference};

const OPEN_OR_WALL: [u8; 2] = [1, 0];
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub grid: Vec<Vec<u8>>,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        grids::check(&self.grid)?;
        require(self.grid.iter().flatten().all(|&cell| cell <= 1), "a cell is either 0 or 1")?;
        let (rows, cols) = self.size();
        require(rows + cols <= SCALE_SIDES, format!("rows plus columns is at most {SCALE_SIDES}"))
    }

    fn small() -> Vec<Self> {
        let sizes = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 3)];
        let all = sizes.into_iter().flat_map(|(rows, cols)| grids::all(&OPEN_OR_WALL, rows, cols));
        all.chain(grids::with_one_wall(6, OPEN_OR_WALL)).map(|grid| Self { grid }).collect()
    }

    /// No walls, and then a wall that leaves only the first column or the first row as a way past.
    /// Then the winding ways, and some with decoys.
    fn landmarks(rng: &mut SeededRng) -> Vec<Self> {
        let open = vec![vec![1; MAX_SIDE]; MAX_SIDE];
        let mut barred = open.clone();
        barred[MAX_SIDE - 2][1..].fill(0);
        let plain = [open, grids::transposed(&barred), barred].map(|grid| Self { grid });
        let windings =
            grids::windings((MAX_SIDE, MAX_SIDE)).into_iter().map(|open| Self::with_open(&open));
        let decoys = (0..24).map(|_| with_decoys((MAX_SIDE, MAX_SIDE), rng));
        plain.into_iter().chain(windings).chain(decoys).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [any_shape, any_shape, decoys, many_routes, one_planted, barely_cut_off, needs_turning_back]
            .map(built_by)
            .into()
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    /// Only the turns that keep the start and the exit in their corners.
    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        let turn = Turn::any(rng);
        Some(Self { grid: Turn { mirror: turn.flip, ..turn }.grid(&self.grid) })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        let (mut grid, (rows, cols)) = (self.grid.clone(), self.size());
        grid[rng.below(rows)][rng.below(cols)] ^= 1;
        Some(Self { grid })
    }

    fn wasted_steps(&self, preference: Preference) -> usize {
        wasted_steps(self.maze().problem(), preference)
    }

    fn simpler(&self) -> Vec<Self> {
        let smaller = grids::smaller(&self.grid).into_iter().map(|(grid, _)| grid);
        smaller.chain(grids::plainer(&self.grid, 1)).map(|grid| Self { grid }).collect()
    }

    fn published(_: &str, steps: &Value) -> Self {
        let side = steps.as_u64().expect("the steps along a side") as usize + 1;
        Self { grid: vec![vec![1; side]; side] }
    }

    fn draw(&self) -> Option<Picture> {
        Some(self.picture(|_| None))
    }
}

impl Puzzle {
    fn with_open(open: &[Vec<bool>]) -> Self {
        Self {
            grid: open.iter().map(|row| row.iter().map(|&open| open.into()).collect()).collect(),
        }
    }

    pub fn size(&self) -> Cell {
        (self.grid.len(), self.grid[0].len())
    }

    pub fn maze(&self) -> RatMaze {
        let (rows, cols) = self.size();
        let open = Grid::from_fn(rows, cols, |(row, col)| self.grid[row][col] == 1);
        RatMaze::new(open).expect("the input was checked")
    }

    /// The same grid with one cell open.
    pub fn opened(mut self, (row, col): Cell) -> Self {
        self.grid[row][col] = 1;
        self
    }

    pub fn limits() -> Vec<Limit<Self>> {
        vec![
            Limit::new("there are at most {} rows", MAX_SIDE, |puzzle| puzzle.size().0),
            Limit::new("there are at most {} columns", MAX_SIDE, |puzzle| puzzle.size().1),
        ]
    }

    /// Filtering every sequence of moves, and trying every route from the start or from the exit.
    pub fn work(&self) -> usize {
        let (rows, cols) = self.size();
        let [forwards, backwards] = [false, true].map(|backwards| {
            let mut ways = vec![0; cols + 1];
            ways[1] = 1;
            let calls = grids::cells(rows, cols).into_iter().map(|(row, col)| {
                let (r, c) = if backwards { (rows - 1 - row, cols - 1 - col) } else { (row, col) };
                ways[col + 1] = usize::from(self.grid[r][c]) * (ways[col + 1] + ways[col]);
                ways[col + 1]
            });
            calls.sum::<usize>()
        });
        work::filtering(1 << (rows + cols - 2)) + forwards.max(backwards)
    }

    /// The maze, with a star wherever `mark` gives a mark.
    pub fn picture(&self, mark: impl Fn(Cell) -> Option<Mark>) -> Picture {
        let (rows, cols) = self.size();
        Picture::grid(rows, cols, |cell| match (self.grid[cell.0][cell.1], mark(cell)) {
            (0, mark) => Item::new("#", mark.unwrap_or(Mark::Wall)),
            (_, Some(Mark::Spent)) => Item::new("", Mark::Spent),
            (_, Some(mark)) => Item::new("*", mark),
            (_, None) => Item::default(),
        })
    }
}

fn any_shape(rng: &mut SeededRng) -> Puzzle {
    shaped((rng.large(1..=MAX_SIDE), rng.large(1..=MAX_SIDE)), rng)
}

/// A standard shape with open ends, half of the time with a route cut through it.
pub fn shaped(size: Cell, rng: &mut SeededRng) -> Puzzle {
    let puzzle = Puzzle::with_open(&grids::shaped(size, rng));
    let puzzle = puzzle.opened((0, 0)).opened((size.0 - 1, size.1 - 1));
    if rng.chance(50) { with_a_route(puzzle, rng) } else { puzzle }
}

/// Few walls: exposes routes that are lost or counted twice.
fn many_routes(rng: &mut SeededRng) -> Puzzle {
    let size = (rng.size(1..=MAX_SIDE), rng.size(2..=MAX_SIDE));
    turned(grids::random(size, OPEN_OR_WALL, rng.size(5..=20), rng), rng)
}

/// A route among many dead ends: exposes marks left behind, and giving up after one try.
fn one_planted(rng: &mut SeededRng) -> Puzzle {
    let size = (rng.size(2..=MAX_SIDE), rng.size(2..=MAX_SIDE));
    planted(size, rng.size(15..=50), rng)
}

fn decoys(rng: &mut SeededRng) -> Puzzle {
    with_decoys((rng.size(4..=MAX_SIDE), rng.size(4..=MAX_SIDE)), rng)
}

/// One route, and corridors along the edges that end just short of the exit: exposes a search that
/// looks ahead, however far, but never turns back.
fn with_decoys((rows, cols): Cell, rng: &mut SeededRng) -> Puzzle {
    let short = rng.size(2..=3);
    let is_open = |(row, col): Cell| {
        let is_on_an_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
        is_on_an_edge && row + col + short < rows + cols - 1
    };
    let mut puzzle = Puzzle { grid: grids::from_fn(rows, cols, |cell| is_open(cell).into()) };
    // The route keeps near the diagonal, away from both.
    let (mut row, mut col) = (0, 0);
    while (row, col) != (rows - 1, cols - 1) {
        let is_above = (row + rng.below(2)) * cols < (col + rng.below(2)) * rows;
        if row + 1 < rows && (is_above || col + 1 == cols) {
            row += 1
        } else {
            col += 1
        }
        puzzle = puzzle.opened((row, col));
    }
    puzzle
}

/// Just enough walls to leave no route: exposes a half-built answer, and diagonal steps.
fn barely_cut_off(rng: &mut SeededRng) -> Puzzle {
    let mut puzzle = one_planted(rng);
    while let Some(marks) = reference::route(&puzzle.grid) {
        let mut route = grids::cells(marks.len(), marks[0].len());
        route.retain(|&(row, col)| marks[row][col] == 1);
        let (row, col) = rng.pick(&route);
        puzzle.grid[row][col] = 0;
    }
    puzzle
}

/// Two walls across, with the second gap to the left of the first: exposes moving left or up.
fn needs_turning_back(rng: &mut SeededRng) -> Puzzle {
    let (rows, cols) = (rng.size(5..=6), rng.size(2..=6));
    let mut grid = grids::random((rows, cols), OPEN_OR_WALL, 8, rng);
    let first_gap = rng.size(1..=cols - 1);
    for (row, gap) in [(1, first_gap), (rows - 2, rng.below(first_gap))] {
        grid[row] = (0..cols).map(|col| u8::from(col == gap)).collect();
    }
    turned(grid, rng)
}

/// A large grid with a route, and walls in `percent` cells out of a hundred besides.
pub fn large(percent: usize, rng: &mut SeededRng) -> Puzzle {
    let rows = SCALE_SIDES / 2 - rng.below(3);
    planted((rows, SCALE_SIDES - rows), percent, rng)
}

/// A large grid cut by a wall along one of its slanting lines. Every route up to the wall is a
/// dead end, so one grid stops a search from the start, and the other one from the exit.
pub fn large_and_cut(near_exit: bool, rng: &mut SeededRng) -> Puzzle {
    let mut puzzle = large(0, rng);
    let ((rows, cols), gap) = (puzzle.size(), rng.size(2..=6));
    let line = if near_exit { rows + cols - 2 - gap } else { gap };
    for (row, col) in grids::cells(rows, cols) {
        puzzle.grid[row][col] = u8::from(row + col != line);
    }
    puzzle
}

fn planted(size: Cell, percent: usize, rng: &mut SeededRng) -> Puzzle {
    with_a_route(Puzzle { grid: grids::random(size, OPEN_OR_WALL, percent, rng) }, rng)
}

fn with_a_route(puzzle: Puzzle, rng: &mut SeededRng) -> Puzzle {
    let (size, mut here) = (puzzle.size(), (0, 0));
    let mut puzzle = puzzle.opened(here);
    for down in rng.shuffled((0..size.0 + size.1 - 2).map(|step| step < size.0 - 1)) {
        here = if down { (here.0 + 1, here.1) } else { (here.0, here.1 + 1) };
        puzzle = puzzle.opened(here);
    }
    puzzle
}

fn turned(grid: Vec<Vec<u8>>, rng: &mut SeededRng) -> Puzzle {
    Puzzle { grid: if rng.chance(50) { grids::transposed(&grid) } else { grid } }
}
