use backtrack_core::{Budget, Cell, GaveUp, Grid};
use backtrack_maze::{Maze, Moves, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_find_the_same_paths(input in prop_oneof![inputs(6, false), inputs(4, true)]) {
        let maze = maze(&input);
        let mut ours: Vec<_> = maze.all().collect();
        let mut model = reference::all_paths(&input.0, input.1, input.2, input.3);
        ours.sort();
        model.sort();
        prop_assert_eq!(maze.count(&Budget::unlimited())?, model.len().into());
        let mut visited = Vec::new();
        maze.for_each(&Budget::unlimited(), |path| visited.push(path.to_vec()))?;
        visited.sort();
        prop_assert_eq!(&visited, &model);
        prop_assert_eq!(ours, model);
    }

    #[test]
    fn both_find_a_path_and_one_length_of_shortest(input in prop_oneof![inputs(30, false), inputs(30, true)]) {
        let (maze, budget) = (maze(&input), Budget::unlimited());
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
        assert_eq!(maze.count(&Budget::unlimited()), Ok(5u8.into()));
        let mut visited = 0;
        maze.for_each(&Budget::unlimited(), |_| visited += 1).unwrap();
        assert_eq!(visited, 5);
    }
}

#[test]
fn long_work_obeys_the_budget() {
    let open = Grid::from_fn(14, 14, |_| true);
    let maze = Maze::new(open, (0, 0), (13, 13), Moves::Straight).unwrap();
    assert_eq!(maze.count(&Budget::unlimited().with_nodes(10_000)), Err(GaveUp::Nodes));
    assert_eq!(maze.shortest(&Budget::unlimited().with_nodes(10)), Err(GaveUp::Nodes));
}
