//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use std::ops::ControlFlow;

use backtrack_core::{Cell, GaveUp, Grid};
use backtrack_maze::{Maze, Moves, reference};
use support::*;

type Input = (Vec<Vec<char>>, Cell, Cell, bool);

fn inputs(side: usize, diagonal: bool) -> impl Strategy<Value = Input> {
    (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        let cell = prop_oneof![3 => Just('.'), 1 => Just('#')];
        let grid = prop::collection::vec(prop::collection::vec(cell, cols), rows);
        (grid, (0..rows, 0..cols), (0..rows, 0..cols), Just(diagonal))
    })
}

fn maze((grid, start, goal, diagonal): &Input) -> Maze {
    let open = Grid::from_rows(grid.iter().map(|row| row.iter().map(|&cell| cell == '.')));
    let moves = if *diagonal { Moves::WithDiagonals } else { Moves::Straight };
    Maze::new(open.unwrap(), *start, *goal, moves).unwrap()
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_paths(input in prop_oneof![inputs(6, false), inputs(4, true)]) {
        let maze = maze(&input);
        let model = sorted(reference::all_paths(&input.0, input.1, input.2, input.3));
        prop_assert_eq!(maze.count(&unlimited())?, model.len().into());
        let mut visited = Vec::new();
        maze.visit(&unlimited(), keep(&mut visited))?;
        let stopped = maze.visit(&unlimited(), |path| ControlFlow::Break(path.to_vec()))?;
        prop_assert_eq!(stopped.as_ref(), visited.first());
        prop_assert_eq!(&sorted(visited), &model);
        prop_assert_eq!(sorted(maze.all()), model);
    }

    #[test]
    fn both_find_a_path_and_one_length_of_shortest(input in prop_oneof![inputs(30, false), inputs(30, true)]) {
        let (maze, budget) = (maze(&input), unlimited());
        let (grid, start, goal, diagonal) = input;
        let (ours, model) = (maze.shortest(&budget)?, reference::shortest(&grid, start, goal, diagonal));
        prop_assert_eq!(ours.as_ref().map(Vec::len), model.as_ref().map(Vec::len));
        let exists = model.is_some();
        for path in [ours, model, maze.first(&budget)?, reference::path(&grid, start, goal, diagonal)] {
            prop_assert_eq!(path.map(|path| maze.verify(&path)), exists.then_some(Ok(())));
        }
    }

    #[test]
    fn verify_accepts_exactly_the_paths(input in inputs(4, false), at: usize, cell in (0..5usize, 0..5usize)) {
        let paths = reference::all_paths(&input.0, input.1, input.2, false);
        for mut path in reference::all_paths(&input.0, input.1, input.2, true).into_iter().take(50) {
            prop_assert_eq!(maze(&input).verify(&path).is_ok(), paths.contains(&path));
            let at = at % path.len();
            path[at] = cell;
            prop_assert_eq!(maze(&input).verify(&path).is_ok(), paths.contains(&path));
        }
    }
}

#[test]
fn pillars_are_counted_alike_at_the_widest_sweep_and_beyond() {
    for side in [23, 24] {
        // A ring road, with a second way round each of two pillars beside it.
        let ring = |(row, col): Cell| row % (side - 1) == 0 || col % (side - 1) == 0;
        let bypass = |(row, col): Cell| matches!((row, col % 10), (1, 3 | 5) | (2, 3..=5));
        let open = Grid::from_fn(side, side, |cell| ring(cell) || cell.1 < 20 && bypass(cell));
        let maze = Maze::new(open, (0, 0), (side - 1, side - 1), Moves::Straight).unwrap();
        assert_eq!(maze.count(&unlimited()), Ok(5u8.into()));
        let mut visited = Vec::new();
        maze.visit(&unlimited(), keep(&mut visited)).unwrap();
        assert_eq!(visited.len(), 5);
    }
}

#[test]
fn long_work_obeys_the_budget() {
    let open = Grid::from_fn(14, 14, |_| true);
    let maze = Maze::new(open, (0, 0), (13, 13), Moves::Straight).unwrap();
    assert_eq!(maze.count(&nodes(10_000)), Err(GaveUp::Nodes));
    assert_eq!(maze.shortest(&nodes(10)), Err(GaveUp::Nodes));
}

/// Checks the paths between opposite corners of an open grid, listing them too if they are few.
fn check(rows: usize, cols: usize, moves: Moves, published: &str) {
    let goal = (rows - 1, cols - 1);
    let maze = Maze::new(Grid::from_fn(rows, cols, |_| true), (0, 0), goal, moves).unwrap();
    assert_eq!(maze.count(&unlimited()).unwrap().to_string(), published, "{rows}×{cols}");
    if published.len() <= 5 {
        let grid = vec![vec!['.'; cols]; rows];
        let model = reference::all_paths(&grid, (0, 0), goal, moves == Moves::WithDiagonals);
        assert_eq!(model.len().to_string(), published);
        assert_eq!(maze.all().count().to_string(), published);
    }
}

#[test]
fn a007764_squares() {
    let published = "1 2 12 184 8512 1262816 575780564 789360053252 3266598486981642 \
        41044208702632496804 1568758030464750013214100";
    for (n, count) in (1..).zip(published.split(' ')) {
        check(n, n, Moves::Straight, count);
    }
}

#[test]
fn a064298_rectangles() {
    let published = [
        [1, 1, 1, 1, 1, 1, 1],
        [1, 2, 4, 8, 16, 32, 64],
        [1, 4, 12, 38, 125, 414, 1369],
        [1, 8, 38, 184, 976, 5382, 29739],
        [1, 16, 125, 976, 8512, 79384, 752061],
        [1, 32, 414, 5382, 79384, 1262816, 20562673],
    ];
    for (rows, counts) in (1..).zip(published) {
        for (cols, count) in (1..).zip(counts) {
            check(rows, cols, Moves::Straight, &count.to_string());
        }
    }
}

#[test]
fn a140518_squares_with_diagonals() {
    let published = "1 5 235 96371 447544629 22132498074021 10621309947362277575 \
        50819542770311581606906543";
    for (n, count) in (1..).zip(published.split(' ')) {
        check(n, n, Moves::WithDiagonals, count);
    }
}
