use backtrack_core::{Budget, Grid};
use backtrack_maze::{Maze, Moves, reference};

/// Checks the paths between opposite corners of an open grid, listing them too if they are few.
fn check(rows: usize, cols: usize, moves: Moves, published: &str) {
    let goal = (rows - 1, cols - 1);
    let maze = Maze::new(Grid::from_fn(rows, cols, |_| true), (0, 0), goal, moves).unwrap();
    assert_eq!(maze.count(&Budget::unlimited()).unwrap().to_string(), published, "{rows}×{cols}");
    if published.len() <= 5 {
        let grid = vec![vec!['.'; cols]; rows];
        let model = reference::all_paths(&grid, (0, 0), goal, moves == Moves::WithDiagonals);
        assert_eq!(model.len().to_string(), published);
        assert_eq!(maze.all().count().to_string(), published);
    }
}

#[test]
fn a007764_squares() {
    let published = [
        "1",
        "2",
        "12",
        "184",
        "8512",
        "1262816",
        "575780564",
        "789360053252",
        "3266598486981642",
        "41044208702632496804",
        "1568758030464750013214100",
    ];
    for (n, count) in (1..).zip(published) {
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
    let published = [
        "1",
        "5",
        "235",
        "96371",
        "447544629",
        "22132498074021",
        "10621309947362277575",
        "50819542770311581606906543",
    ];
    for (n, count) in (1..).zip(published) {
        check(n, n, Moves::WithDiagonals, count);
    }
}
