use backtrack_core::{Budget, Grid};
use backtrack_rat_in_maze::{RatMaze, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn grids() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let cell = prop::bool::weighted(0.85).prop_map(u8::from);
    (1..=6usize).prop_flat_map(move |cols| {
        prop::collection::vec(prop::collection::vec(cell.clone(), cols), 1..=6)
    })
}

fn maze(grid: &[Vec<u8>]) -> RatMaze {
    let open = Grid::from_rows(grid.iter().map(|row| row.iter().map(|&cell| cell == 1)));
    RatMaze::new(open.unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_find_the_same_routes(grid in grids()) {
        let maze = maze(&grid);
        let routes: Vec<_> = maze.all().map(|route| maze.marks(&route)).collect();
        prop_assert_eq!(routes.len() as u64, reference::count(&grid));
        prop_assert_eq!(maze.count(&Budget::unlimited())?, routes.len().into());
        prop_assert!(reference::route(&grid).map_or(routes.is_empty(), |route| routes.contains(&route)));
    }

    #[test]
    fn verify_accepts_exactly_the_routes(grid in grids(), row: usize, col: usize, mark in 0..3u8) {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (maze, open) = (maze(&grid), maze(&vec![vec![1; cols]; rows]));
        let routes: Vec<_> = maze.all().map(|route| maze.marks(&route)).collect();
        for mut marks in open.all().map(|route| open.marks(&route)) {
            prop_assert_eq!(maze.verify(&marks).is_ok(), routes.contains(&marks));
            marks[row % rows][col % cols] = mark;
            prop_assert_eq!(maze.verify(&marks).is_ok(), routes.contains(&marks));
        }
    }
}
