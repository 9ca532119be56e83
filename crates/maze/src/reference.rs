//! Maze: the model answer.
//!
//! The three searches differ in what a mark means. To find one path it means "explored", and is
//! never lifted. To find the shortest it means "already reached by a path no longer than this one".
//! To find every path it means "on the path now", so it is lifted on the way back.

use std::collections::VecDeque;

type Cell = (usize, usize);

/// Any path from `start` to `goal`. The path is its own stack, so it can be of any length.
pub fn path(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Option<Vec<Cell>> {
    let mut maze = Maze::enter(grid, start, diagonal)?;
    let mut path = vec![start];
    while let Some(&here) = path.last() {
        if here == goal {
            return Some(path);
        }
        if let Some(&next) = maze.free_neighbours(here).first() {
            maze.mark(next);
            path.push(next);
        } else {
            path.pop(); // A dead end. Its mark stays.
        }
    }
    None
}

/// A path with the fewest steps. A queue visits cells in order of distance from the start.
pub fn shortest(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Option<Vec<Cell>> {
    let mut maze = Maze::enter(grid, start, diagonal)?;
    let mut came_from = vec![vec![None; grid[0].len()]; grid.len()];
    let mut queue = VecDeque::from([start]);
    while let Some(mut here) = queue.pop_front() {
        if here == goal {
            let mut path = vec![goal];
            while let Some(previous) = came_from[here.0][here.1] {
                path.push(previous);
                here = previous;
            }
            path.reverse();
            return Some(path);
        }
        for next in maze.free_neighbours(here) {
            maze.mark(next);
            came_from[next.0][next.1] = Some(here);
            queue.push_back(next);
        }
    }
    None
}

/// Every path that repeats no cell.
pub fn all_paths(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Vec<Vec<Cell>> {
    let mut all = Vec::new();
    if let Some(mut maze) = Maze::enter(grid, start, diagonal) {
        extend(&mut maze, &mut vec![start], goal, &mut all);
    }
    all
}

/// Adds to `all` every path that begins with `path`.
fn extend(maze: &mut Maze, path: &mut Vec<Cell>, goal: Cell, all: &mut Vec<Vec<Cell>>) {
    let here = path[path.len() - 1];
    if here == goal {
        all.push(path.clone());
        return;
    }
    for next in maze.free_neighbours(here) {
        maze.mark(next); // choose
        path.push(next);
        extend(maze, path, goal, all);
        path.pop(); // undo
        maze.unmark(next);
    }
}

struct Maze {
    /// A copy of the grid, in which a marked cell is `*`.
    cells: Vec<Vec<char>>,
    diagonal: bool,
}

impl Maze {
    /// The maze with `start` marked, or `None` if that is a wall.
    fn enter(grid: &[Vec<char>], start: Cell, diagonal: bool) -> Option<Self> {
        let mut maze = Self { cells: grid.to_vec(), diagonal };
        maze.mark(start);
        (grid[start.0][start.1] == '.').then_some(maze)
    }

    fn mark(&mut self, (row, col): Cell) {
        self.cells[row][col] = '*';
    }

    fn unmark(&mut self, (row, col): Cell) {
        self.cells[row][col] = '.';
    }

    /// The open, unmarked cells one step away.
    fn free_neighbours(&self, (row, col): Cell) -> Vec<Cell> {
        let mut free = Vec::new();
        for r in row.saturating_sub(1)..self.cells.len().min(row + 2) {
            for c in col.saturating_sub(1)..self.cells[r].len().min(col + 2) {
                let straight = r == row || c == col;
                if (straight || self.diagonal) && self.cells[r][c] == '.' {
                    free.push((r, c));
                }
            }
        }
        free
    }
}
