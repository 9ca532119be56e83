//! Works backwards from the goal: a table of distances to walk down, and a stack of partial paths.

type Cell = (usize, usize);

fn beside(grid: &[Vec<char>], (row, col): Cell, diagonal: bool) -> impl Iterator<Item = Cell> {
    let block = [5, 8, 1, 6, 3, 0, 7, 2].into_iter().filter(move |k| diagonal || k % 2 == 1);
    let cells = block.map(move |k| ((row + k / 3).wrapping_sub(1), (col + k % 3).wrapping_sub(1)));
    cells.filter(|&(r, c)| grid.get(r).and_then(|line| line.get(c)) == Some(&'.'))
}

pub fn path(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Option<Vec<Cell>> {
    let mut towards_goal = vec![vec![None; grid[0].len()]; grid.len()];
    let mut stack = Vec::from_iter((grid[goal.0][goal.1] == '.').then_some((goal, goal)));
    while let Some((cell, from)) = stack.pop() {
        if towards_goal[cell.0][cell.1].is_none() {
            towards_goal[cell.0][cell.1] = Some(from);
            stack.extend(beside(grid, cell, diagonal).map(|next| (next, cell)));
        }
    }
    towards_goal[start.0][start.1]?;
    Some(std::iter::successors(Some(start), |&(r, c)| towards_goal[r][c].filter(|_| (r, c) != goal)).collect())
}

pub fn shortest(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Option<Vec<Cell>> {
    let mut distance = vec![vec![usize::MAX; grid[0].len()]; grid.len()];
    let mut ring = Vec::from_iter((grid[goal.0][goal.1] == '.').then_some(goal));
    let mut steps = 0;
    while !ring.is_empty() {
        ring.retain(|&(r, c)| distance[r][c] > steps && { distance[r][c] = steps; true });
        ring = ring.iter().flat_map(|&cell| beside(grid, cell, diagonal)).collect();
        steps += 1;
    }
    println!("{steps} rings");
    let nearer = |&cell: &Cell| beside(grid, cell, diagonal).find(|&(r, c)| distance[r][c] < distance[cell.0][cell.1]);
    (distance[start.0][start.1] < usize::MAX).then(|| std::iter::successors(Some(start), nearer).collect())
}

pub fn all_paths(grid: &[Vec<char>], start: Cell, goal: Cell, diagonal: bool) -> Vec<Vec<Cell>> {
    let mut partial = Vec::from_iter((grid[goal.0][goal.1] == '.').then(|| vec![goal]));
    let mut whole = Vec::new();
    while let Some(tail) = partial.pop() {
        if tail[0] == start {
            whole.push(tail);
            continue;
        }
        let earlier = beside(grid, tail[0], diagonal).filter(|cell| !tail.contains(cell));
        partial.extend(earlier.map(|cell| [&[cell], &tail[..]].concat()));
    }
    whole
}
