//! A graph of bit sets and a stack of partial tours, with ties going to the last square.

type Cell = (usize, usize);

fn tours(rows: usize, cols: usize, start: Cell, blocked: &[Cell], just_one: bool) -> Vec<Vec<Cell>> {
    let squares = (0..cols).flat_map(|col| (0..rows).map(move |row| (row, col)));
    let open: Vec<Cell> = squares.filter(|square| !blocked.contains(square)).collect();
    let linked = |a: Cell, b: Cell| a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2) == 5;
    let links: Vec<u128> =
        open.iter().map(|&a| (0..open.len()).filter(|&b| linked(a, open[b])).map(|b| 1 << b).sum()).collect();
    let first = open.iter().position(|&square| square == start).unwrap();
    println!("{} open squares", open.len());

    let (mut found, mut path) = (Vec::new(), Vec::new());
    let mut stack = vec![(first, (1u128 << open.len()) - 1)];
    while let Some((here, before)) = stack.pop() {
        let left = before ^ 1 << here;
        path.truncate(open.len() - before.count_ones() as usize);
        path.push(open[here]);
        if left == 0 {
            found.insert(0, path.clone());
            if just_one {
                break;
            }
        }
        let unvisited = (0..open.len()).filter(|&square| left >> square & 1 == 1);
        if unvisited.clone().filter(|&square| (links[square] & before).count_ones() < 2).count() < 2 {
            let mut next: Vec<usize> = unvisited.filter(|&square| links[here] >> square & 1 == 1).collect();
            next.sort_by_key(|&square| std::cmp::Reverse((links[square] & left).count_ones()));
            stack.extend(next.into_iter().map(|square| (square, left)));
        }
    }
    found
}

pub fn tour(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> Option<Vec<Cell>> {
    tours(rows, cols, start, blocked, true).pop()
}

pub fn find_all(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> Vec<Vec<Cell>> {
    tours(rows, cols, start, blocked, false)
}

pub fn count(rows: usize, cols: usize, start: Cell, blocked: &[Cell]) -> u64 {
    tours(rows, cols, start, blocked, false).len() as u64
}
