//! The shortest path, by A* without a heap.
//!
//! A path's *detour* is the steps that it has taken, plus the fewest that could remain with no
//! walls, less that figure for the start. One step adds 0, 1 or 2 to it, so three stacks replace
//! the priority queue: cells at the least detour, and at one and two more. Within a stack the order
//! is free, and last in, first out both heads for the goal and stays in cache.
//!
//! ```text
//! S . # G    has the detours    0 0 # 2
//! . . . .                       2 2 2 2
//! ```

use backtrack_core::{Budget, Cell, GaveUp};

use crate::fenced::{FREE, Fenced};
use crate::{Maze, Moves};

/// A settled cell holds this plus the index of the step that reached it.
const REACHED: u8 = FREE + 1;

pub fn find(maze: &Maze, budget: &Budget) -> Result<Option<Vec<Cell>>, GaveUp> {
    if !maze.open[maze.goal] {
        return Ok(None);
    }
    let mut marks = Fenced::new(maze);
    let reached = match maze.moves {
        Moves::Straight => settle(&mut marks, maze, Moves::Straight, budget),
        Moves::WithDiagonals => settle(&mut marks, maze, Moves::WithDiagonals, budget),
    };
    Ok(reached?.then(|| retrace(&marks, maze)))
}

/// Marks cells in order of detour, and says whether the goal was among them.
#[inline(always)]
fn settle(marks: &mut Fenced, maze: &Maze, moves: Moves, budget: &Budget) -> Result<bool, GaveUp> {
    let distance = |down: isize, right: isize| match moves {
        Moves::Straight => down.abs() + right.abs(),
        Moves::WithDiagonals => down.abs().max(right.abs()),
    };
    let mut meter = budget.meter();
    let mut stacks = [vec![(marks.place(maze.start) as u32, REACHED)], Vec::new(), Vec::new()];
    while stacks.iter().any(|stack| !stack.is_empty()) {
        while let Some((place, mark)) = stacks[0].pop() {
            let place = place as usize;
            if marks[place] != FREE {
                continue;
            }
            meter.tick()?;
            marks[place] = mark;
            let (row, col) = marks.cell(place);
            if (row, col) == maze.goal {
                return Ok(true);
            }
            let down = maze.goal.0 as isize - row as isize;
            let right = maze.goal.1 as isize - col as isize;
            for (index, &step) in moves.steps().iter().enumerate() {
                let next = marks.step(place, step);
                if marks[next] == FREE {
                    let added = 1 + distance(down - step.0, right - step.1) - distance(down, right);
                    stacks[added as usize].push((next as u32, REACHED + index as u8));
                }
            }
        }
        stacks.rotate_left(1);
    }
    Ok(false)
}

/// Follows the marks back from the goal.
fn retrace(marks: &Fenced, maze: &Maze) -> Vec<Cell> {
    let mut here = maze.goal;
    let mut path = vec![here];
    while here != maze.start {
        let (down, right) = maze.moves.steps()[usize::from(marks[marks.place(here)] - REACHED)];
        here = (here.0.wrapping_add_signed(-down), here.1.wrapping_add_signed(-right));
        path.push(here);
    }
    path.reverse();
    path
}
