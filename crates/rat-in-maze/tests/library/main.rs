//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::Grid;
use backtrack_rat_in_maze::{RatMaze, reference};
use num_bigint::BigUint;
use support::*;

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
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_routes(grid in grids()) {
        let maze = maze(&grid);
        let routes: Vec<_> = maze.all().map(|route| maze.marks(&route)).collect();
        prop_assert_eq!(routes.len() as u64, reference::count(&grid));
        prop_assert_eq!(maze.count(&unlimited())?, routes.len().into());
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

fn open_square(side: usize) -> BigUint {
    RatMaze::new(Grid::from_fn(side, side, |_| true)).unwrap().count(&unlimited()).unwrap()
}

#[test]
fn a000984_open_squares() {
    let published = "1 2 6 20 70 252 924 3432 12870 48620 184756 705432 2704156 10400600 40116600 \
        155117520 601080390 2333606220 9075135300 35345263800 137846528820";
    for (side, count) in (1..).zip(published.split(' ')) {
        assert_eq!(reference::count(&vec![vec![1; side]; side]).to_string(), count);
        assert_eq!(open_square(side).to_string(), count);
    }
}

#[test]
fn a_count_past_128_bits_is_the_central_binomial() {
    let factorial = |n: u32| (1..=n).product::<BigUint>();
    assert_eq!(open_square(101), factorial(200) / factorial(100).pow(2));
}
