//! Routes on the engine.
//!
//! The way on from a cell does not depend on the way there, so a cell that failed once fails always.
//! Undo remembers such cells, and each is explored once.

use backtrack_core::{Cell, Grid, Problem, Status};

use crate::RatMaze;

/// A route from the top left, which may not have reached the exit.
#[derive(Debug, Clone)]
pub struct Rat<'a> {
    maze: &'a RatMaze,
    route: Vec<Cell>,
    dead_ends: Grid<bool>,
    /// How many cells at the front of the route have led to the exit.
    fruitful: usize,
}

impl<'a> Rat<'a> {
    pub(crate) fn new(maze: &'a RatMaze) -> Self {
        let dead_ends = Grid::from_fn(maze.open.rows(), maze.open.cols(), |_| false);
        Self { maze, route: vec![(0, 0)], dead_ends, fruitful: 0 }
    }

    /// The route so far.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// Whether a cell of the maze is known not to lead to the exit.
    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.dead_ends[cell]
    }

    fn here(&self) -> Cell {
        self.route[self.route.len() - 1]
    }
}

impl Problem for Rat<'_> {
    type Choice = Cell;
    type Choices = std::array::IntoIter<Cell, 2>;
    type Solution = Vec<Cell>;

    fn status(&self) -> Status {
        if !self.maze.open[(0, 0)] {
            return Status::DeadEnd("the start is a wall");
        }
        Status::solved_if(self.here() == self.maze.exit())
    }

    fn choices(&self) -> Self::Choices {
        let (row, col) = self.here();
        [(row, col + 1), (row + 1, col)].into_iter()
    }

    fn objection(&self, next: Cell) -> Option<&'static str> {
        match self.maze.open.get(next) {
            None => Some("off the grid"),
            Some(false) => Some("a wall"),
            Some(true) => self.dead_ends[next].then_some("already found to be a dead end"),
        }
    }

    fn choose(&mut self, next: Cell) {
        self.route.push(next);
        if next == self.maze.exit() {
            self.fruitful = self.route.len();
        }
    }

    fn undo(&mut self, last: Cell) {
        self.dead_ends[last] = self.fruitful < self.route.len();
        self.route.pop();
        self.fruitful = self.fruitful.min(self.route.len());
    }

    fn solution(&self) -> Vec<Cell> {
        self.route.clone()
    }
}
