use std::io::Write;
use std::ops::ControlFlow;

use backtrack_core::{Budget, Cell, Grid};
use backtrack_maze::{Maze, Moves};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};
use petgraph::graph::{NodeIndex, UnGraph};
use tempfile::NamedTempFile;

use crate::row::on_threads;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    for (side, seed) in [(2001, 1), (1801, 2)] {
        shortest(table, &format!("{side}×{side}, perfect"), || perfect(side, seed));
        shortest(table, &format!("{side}×{side}, 25% walls"), || scattered(side, seed));
    }
    for (rows, cols) in [(6, 6), (5, 7)] {
        all_paths(table, rows, cols);
    }
    for (rows, cols) in [(12, 12), (11, 14)] {
        count(table, rows, cols);
    }
    table.row("Maze, count only, 13×13, two threads", 1.8, |row| {
        let maze = corner_to_corner(Grid::from_fn(13, 13, |_| true));
        let count = || maze.count(&Budget::unlimited()).unwrap();
        row.ours(|| on_threads(2, count));
        row.peer("one thread", count);
    });
}

fn shortest(table: &mut Table, name: &str, build: impl FnOnce() -> Maze) {
    table.row(&format!("Maze, shortest, {name}"), 3.0, |row| {
        let maze = build();
        row.ours(|| maze.shortest(&Budget::unlimited()).unwrap().unwrap().len());
        let file = saved(&maze);
        row.command(&["solve", "maze", file.path().to_str().unwrap(), "--shortest"]);

        // The peer gets its cheapest nodes: 32-bit indices into a grid with a wall all round.
        let side = maze.open().cols() as u32 + 2;
        let inside = |(row, col): Cell| (row.wrapping_sub(1), col.wrapping_sub(1));
        let is_open = |cell| maze.open().get(inside(cell)) == Some(&true);
        let fenced = Grid::from_fn(side as usize, side as usize, is_open);
        let open = fenced.values();
        let around = |&at: &u32| {
            [at + side, at + 1, at - side, at - 1].into_iter().filter(|&next| open[next as usize])
        };
        let (start, goal) = (side + 1, side * (side - 1) - 2);
        let is_goal = |&at: &u32| at == goal;
        row.peer("pathfinding bfs", || bfs(&start, around, is_goal).unwrap().len());
        row.peer("pathfinding bfs_bidirectional", || {
            bfs_bidirectional(&start, &goal, around, around).unwrap().len()
        });
        let steps = |at: &u32| around(at).map(|next| (next, 1));
        let distance = |&at: &u32| 2 * (side - 2) - at / side - at % side;
        row.peer("pathfinding astar", || astar(&start, steps, distance, is_goal).unwrap().0.len());
    });
}

/// Each side adds up the lengths of the paths.
fn all_paths(table: &mut Table, rows: usize, cols: usize) {
    /// Lets petgraph hand over a path without allocating.
    struct Length(usize);
    impl FromIterator<NodeIndex> for Length {
        fn from_iter<I: IntoIterator<Item = NodeIndex>>(path: I) -> Self {
            Self(path.into_iter().count())
        }
    }

    table.row(&format!("Maze, all paths, {rows}×{cols}"), 5.0, |row| {
        let maze = corner_to_corner(Grid::from_fn(rows, cols, |_| true));
        row.ours(|| {
            let mut cells = 0;
            let add = |path: &[Cell]| {
                cells += path.len();
                ControlFlow::<()>::Continue(())
            };
            maze.visit(&Budget::unlimited(), add).unwrap();
            cells
        });
        let edges = grid_edges(rows, cols).into_iter().map(|(u, v)| (u as u32, v as u32));
        let graph = UnGraph::<(), ()>::from_edges(edges);
        let (start, goal) = (NodeIndex::new(0), NodeIndex::new(rows * cols - 1));
        row.peer("petgraph all_simple_paths", || {
            petgraph::algo::all_simple_paths::<Length, _, rustc_hash::FxBuildHasher>(
                &graph, start, goal, 0, None,
            )
            .map(|length| length.0)
            .sum::<usize>()
        });
    });
}

fn count(table: &mut Table, rows: usize, cols: usize) {
    table.row(&format!("Maze, count only, {rows}×{cols}"), 2.0, |row| {
        let maze = corner_to_corner(Grid::from_fn(rows, cols, |_| true));
        row.ours(|| maze.count(&Budget::unlimited()).unwrap());
        let file = saved(&maze);
        row.command(&["solve", "maze", file.path().to_str().unwrap(), "--count", "--threads", "1"]);
        row.outside_peer("tdzdd-paths", &[&rows.to_string(), &cols.to_string()]);
    });
}

/// The edges from each cell of a grid to the cells on its right and below, numbered row by row.
pub fn grid_edges(rows: usize, cols: usize) -> Vec<(usize, usize)> {
    let cells = rows * cols;
    let across = (0..cells).filter(|cell| cell % cols + 1 < cols).map(|cell| (cell, cell + 1));
    across.chain((cols..cells).map(|cell| (cell - cols, cell))).collect()
}

fn corner_to_corner(open: Grid<bool>) -> Maze {
    let goal = (open.rows() - 1, open.cols() - 1);
    Maze::new(open, (0, 0), goal, Moves::Straight).unwrap()
}

/// A maze with one path between any two cells, carved by a random depth-first walk.
fn perfect(side: usize, seed: u64) -> Maze {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut open = Grid::from_fn(side, side, |cell| cell == (0, 0));
    let mut walk = vec![(0, 0)];
    while let Some(&here) = walk.last() {
        let rooms = [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|step| open.step(here, step));
        let closed: Vec<Cell> = rooms.into_iter().flatten().filter(|&room| !open[room]).collect();
        if let Some(next) = random.choice(closed) {
            open[next] = true;
            open[(here.0.midpoint(next.0), here.1.midpoint(next.1))] = true;
            walk.push(next);
        } else {
            walk.pop();
        }
    }
    corner_to_corner(open)
}

/// The first maze that has a path, among those with each cell a wall one time in four.
fn scattered(side: usize, seed: u64) -> Maze {
    let mut random = fastrand::Rng::with_seed(seed);
    let next = || corner_to_corner(Grid::from_fn(side, side, |_| random.u8(..4) != 0));
    let has_path = |maze: &Maze| maze.first(&Budget::unlimited()).unwrap().is_some();
    std::iter::repeat_with(next).find(has_path).unwrap()
}

fn saved(maze: &Maze) -> NamedTempFile {
    let mut text = String::new();
    for row in maze.open().values().chunks(maze.open().cols()) {
        text.extend(row.iter().map(|&open| if open { '.' } else { '#' }));
        text.push('\n');
    }
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}
