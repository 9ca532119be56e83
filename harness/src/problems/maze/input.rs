//! Mazes: which are allowed and fair, how they shrink, and how they are drawn.

use backtrack_core::{Cell, Grid};
use backtrack_maze::{Maze, Moves};
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::makers;
use crate::picture::{Item, Mark, Picture};
use crate::task::grids::{self, Line};
use crate::task::{Input, require, rolled};

pub const OPEN: char = '.';
pub const WALL: char = '#';

/// The most calls that a search of every path may make on a fair maze.
const MAX_CALLS: usize = 1200;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    #[serde(with = "grids::as_strings")]
    pub grid: Vec<Vec<char>>,
    pub start: Cell,
    pub goal: Cell,
    pub diagonal: bool,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        grids::check(&self.grid)?;
        let known = self.grid.iter().flatten().all(|&cell| cell == OPEN || cell == WALL);
        require(known, "a cell is either `.` or `#`")?;
        let on_grid = |(row, col): Cell| row < self.grid.len() && col < self.grid[0].len();
        require(on_grid(self.start) && on_grid(self.goal), "the start and goal are on the grid")
    }

    fn small() -> Vec<Self> {
        let mut puzzles = Vec::new();
        for (rows, cols) in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)] {
            let cells = grids::cells(rows, cols);
            let mut ends: Vec<_> =
                cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b))).collect();
            ends.retain(|&ends| cells.len() <= 4 || ends == ((0, 0), (rows - 1, cols - 1)));
            for diagonal in [false, true] {
                for grid in grids::all(&[OPEN, WALL], rows, cols) {
                    let puzzle =
                        |&(start, goal)| Self { grid: grid.clone(), start, goal, diagonal };
                    puzzles.extend(ends.iter().map(puzzle));
                }
            }
        }
        puzzles
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        [makers::scattered, makers::corridors, makers::barely_cut_off].map(rolled).into()
    }

    fn simpler(&self) -> Vec<Self> {
        let cut = |(grid, line): (_, Line)| {
            Some(Self {
                grid,
                start: line.moves(self.start)?,
                goal: line.moves(self.goal)?,
                ..*self
            })
        };
        let straight = self.diagonal.then(|| Self { diagonal: false, ..self.clone() });
        let cleared =
            grids::plainer(&self.grid, OPEN).into_iter().map(|grid| Self { grid, ..*self });
        grids::smaller(&self.grid)
            .into_iter()
            .filter_map(cut)
            .chain(straight)
            .chain(cleared)
            .collect()
    }

    fn published(id: &str, size: &Value) -> Self {
        let (rows, cols): Cell = serde_json::from_value(size.clone()).expect("rows and columns");
        let (grid, goal) = (vec![vec![OPEN; cols]; rows], (rows - 1, cols - 1));
        Self { grid, start: (0, 0), goal, diagonal: id == "with-diagonals" }
    }

    fn draw(&self) -> Option<Picture> {
        Some(self.picture(|_| None))
    }
}

impl Puzzle {
    pub fn maze(&self) -> Maze {
        let open = Grid::from_fn(self.grid.len(), self.grid[0].len(), |cell| self.is_open(cell));
        Maze::new(open, self.start, self.goal, self.moves()).expect("the input was checked")
    }

    pub fn moves(&self) -> Moves {
        if self.diagonal { Moves::WithDiagonals } else { Moves::Straight }
    }

    /// Whether a cell is on the grid and no wall.
    pub fn is_open(&self, (row, col): Cell) -> bool {
        self.grid.get(row).and_then(|cells| cells.get(col)) == Some(&OPEN)
    }

    /// The open cells one step away.
    pub fn around(&self, (row, col): Cell) -> impl Iterator<Item = Cell> {
        let step =
            move |&(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        self.moves().steps().iter().map(step).filter(|&cell| self.is_open(cell))
    }

    /// Whether trying every path, with no pruning at all, is quick.
    pub fn has_small_tree(&self) -> bool {
        fn within(
            puzzle: &Puzzle,
            here: Cell,
            on_path: &mut Grid<bool>,
            calls: &mut usize,
        ) -> bool {
            *calls += 1;
            if *calls > MAX_CALLS {
                return false;
            }
            on_path[here] = true;
            let mut fits = |next| on_path[next] || within(puzzle, next, on_path, calls);
            let fits = here == puzzle.goal || puzzle.around(here).all(&mut fits);
            on_path[here] = false;
            fits
        }
        let mut on_path = Grid::from_fn(self.grid.len(), self.grid[0].len(), |_| false);
        within(self, self.start, &mut on_path, &mut 0)
    }

    /// The maze with its ends named, and `item` on each cell that it gives one for.
    pub fn picture(&self, item: impl Fn(Cell) -> Option<Item>) -> Picture {
        Picture::grid(self.grid.len(), self.grid[0].len(), |cell| {
            let ends =
                [(cell == self.start, "S"), (cell == self.goal, "G"), (!self.is_open(cell), "#")];
            let name: String =
                ends.iter().filter(|(applies, _)| *applies).map(|&(_, text)| text).collect();
            match item(cell) {
                Some(item) if name.is_empty() => item,
                Some(item) => Item::new(name, item.mark),
                None => Item::new(name, if self.is_open(cell) { Mark::Plain } else { Mark::Wall }),
            }
        })
    }
}
