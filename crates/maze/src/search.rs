//! Paths on the engine.
//!
//! Undo keeps what it learnt. A cell from which the goal was not reached stays marked, since the
//! path behind it still bars the way. Only when the search backs out of a cell that did lead to the
//! goal are the marks made since then lifted. So the first path costs one visit to each cell, and
//! no dead end is explored twice from the same path.

use backtrack_core::{Bits, Cell, Problem, Status};

use crate::fenced::{FREE, Fenced};
use crate::{Maze, Moves};

const VISITED: u8 = FREE + 1;

/// A path from the start, which may not have reached the goal. A choice is an index into
/// [`Moves::steps`].
#[derive(Debug, Clone)]
pub struct Walk {
    marks: Fenced,
    moves: Moves,
    /// The place of the path's last cell.
    here: usize,
    goal: usize,
    ends_are_open: bool,
    path: Vec<Cell>,
    /// The places marked since the start, in order: the path and the dead ends beside it.
    trail: Vec<usize>,
    /// How many cells at the front of the path have led to the goal.
    fruitful: usize,
}

impl Walk {
    pub(crate) fn new(maze: &Maze) -> Self {
        let mut marks = Fenced::new(maze);
        let (here, goal) = (marks.place(maze.start), marks.place(maze.goal));
        marks[here] = VISITED;
        Self {
            marks,
            moves: maze.moves,
            here,
            goal,
            ends_are_open: maze.open[maze.start] && maze.open[maze.goal],
            path: vec![maze.start],
            trail: Vec::new(),
            fruitful: 0,
        }
    }

    /// The path so far.
    #[inline]
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// Whether a cell of the maze is on the path, or known to be a dead end from it.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.marks[self.marks.place(cell)] == VISITED
    }

    #[inline]
    fn is_free(&self, step: (isize, isize)) -> bool {
        self.marks[self.marks.step(self.here, step)] == FREE
    }

    #[inline(always)]
    fn free_steps(&self, moves: Moves) -> Bits {
        let steps = moves.steps().iter().rev();
        Bits(steps.fold(0, |free, &step| free << 1 | u64::from(self.is_free(step))))
    }
}

impl Problem for Walk {
    type Choice = usize;
    type Choices = Bits;
    type Solution = Vec<Cell>;

    #[inline]
    fn status(&self) -> Status {
        if !self.ends_are_open {
            return Status::DeadEnd("the start or the goal is a wall");
        }
        Status::solved_if(self.here == self.goal)
    }

    #[inline]
    fn choices(&self) -> Bits {
        // Spelt out so that each arm is unrolled.
        match self.moves {
            Moves::Straight => self.free_steps(Moves::Straight),
            Moves::WithDiagonals => self.free_steps(Moves::WithDiagonals),
        }
    }

    #[inline]
    fn objection(&self, choice: usize) -> Option<&'static str> {
        (!self.is_free(self.moves.steps()[choice])).then_some("already found to be a dead end")
    }

    #[inline]
    fn choose(&mut self, choice: usize) {
        let step = self.moves.steps()[choice];
        let (row, col) = self.path[self.path.len() - 1];
        self.path.push((row.wrapping_add_signed(step.0), col.wrapping_add_signed(step.1)));
        self.here = self.marks.step(self.here, step);
        self.marks[self.here] = VISITED;
        self.trail.push(self.here);
        if self.here == self.goal {
            self.fruitful = self.path.len();
        }
    }

    #[inline]
    fn undo(&mut self, choice: usize) {
        if self.fruitful == self.path.len() {
            self.fruitful -= 1;
            while let Some(place) = self.trail.pop() {
                self.marks[place] = FREE;
                if place == self.here {
                    break;
                }
            }
        }
        let (down, right) = self.moves.steps()[choice];
        self.here = self.marks.step(self.here, (-down, -right));
        self.path.pop();
    }

    fn solution(&self) -> Vec<Cell> {
        self.path.clone()
    }
}
