//! Mazes: which are allowed, how they shrink, and how they are drawn.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use backtrack_core::{Cell, Grid};
use backtrack_model::inputs::grids::{self, Line, Turn};
use backtrack_model::inputs::{Preference, SeededRng, built_by, graphs, require};
use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::task::{self, Input, Limit, Value, each_line};
use proptest::strategy::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::{MAX_PATHS, MAX_SIDE, makers};
use crate::{Maze, Moves};

pub const OPEN: char = '.';
pub const WALL: char = '#';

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

    fn landmarks(_: &mut SeededRng) -> Vec<Self> {
        makers::windings()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        use makers::{any_shape, barely_cut_off, corridors, scattered};
        [any_shape, any_shape, scattered, scattered, corridors, barely_cut_off].map(built_by).into()
    }

    fn mined() -> Vec<Self> {
        each_line(include_str!("mined.jsonl"))
    }

    fn disguised(&self, rng: &mut SeededRng) -> Option<Self> {
        let turn = Turn::any(rng);
        let ends = rng.shuffled([self.start, self.goal].map(|end| turn.cell(self.size(), end)));
        Some(Self { grid: turn.grid(&self.grid), start: ends[0], goal: ends[1], ..*self })
    }

    fn nudged(&self, rng: &mut SeededRng) -> Option<Self> {
        let (mut grid, (rows, cols)) = (self.grid.clone(), self.size());
        for _ in 0..rng.size(1..=2) {
            let cell = &mut grid[rng.below(rows)][rng.below(cols)];
            *cell = if *cell == OPEN { WALL } else { OPEN };
        }
        Some(Self { grid, ..*self })
    }

    /// The steps that a search which heads for the goal takes beyond those of a shortest path.
    fn wasted_steps(&self, preference: Preference) -> usize {
        let eagerness = match preference {
            Preference::Loosest => 1,
            Preference::AsOffered => 2,
            Preference::Tightest => 100,
        };
        let steps = |eagerness| self.steps_when_eager(eagerness).unwrap_or(0);
        steps(eagerness) - steps(0)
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
        let (rows, cols): Cell = task::from_value(size.clone()).expect("rows and columns");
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

    pub fn size(&self) -> Cell {
        (self.grid.len(), self.grid[0].len())
    }

    pub fn limits() -> Vec<Limit<Self>> {
        let few_paths = "at most {} paths lead anywhere from `start`, even if that is a wall, counting every length. The same holds for `goal`";
        vec![
            Limit::new("there are at most {} rows", MAX_SIDE, |puzzle| puzzle.size().0),
            Limit::new("there are at most {} columns", MAX_SIDE, |puzzle| puzzle.size().1),
            Limit::new(few_paths, MAX_PATHS, |puzzle| puzzle.paths(MAX_PATHS)),
        ]
    }

    /// The paths from whichever end has more, counted until there are over `most`.
    pub fn paths(&self, most: usize) -> usize {
        let (rows, cols) = self.size();
        let index = |(row, col): Cell| row * cols + col;
        let is_reached = |cell| self.is_open(cell) || cell == self.start || cell == self.goal;
        let steps = |cell| {
            if is_reached(cell) { self.around(cell).map(index).collect() } else { Vec::new() }
        };
        let graph = grids::cells(rows, cols).into_iter().map(steps).collect();
        let from = |end| graphs::paths_from(&graph, [index(end)], most);
        Some(from(self.start))
            .filter(|&paths| paths <= most)
            .map_or(most + 1, |paths| paths.max(from(self.goal)))
    }

    /// The length of the path that A* finds if it multiplies the rows and columns still to go.
    fn steps_when_eager(&self, eagerness: usize) -> Option<usize> {
        let (mut waiting, mut seen) =
            (BinaryHeap::from([Reverse((0, 0, self.start))]), HashSet::new());
        while let Some(Reverse((_, steps, here))) = waiting.pop() {
            if here == self.goal {
                return Some(steps);
            }
            if seen.insert(here) {
                let to_go =
                    |(row, col): Cell| row.abs_diff(self.goal.0) + col.abs_diff(self.goal.1);
                let entry = |next| Reverse((steps + 1 + eagerness * to_go(next), steps + 1, next));
                waiting.extend(self.around(here).map(entry));
            }
        }
        None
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
