//! Wrong: it lifts a queen, but leaves her column marked as taken.

pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    find_all(n, blocked).into_iter().next()
}

pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    find_all(n, blocked).len() as u64
}

pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    extend(&mut Vec::new(), &mut vec![false; n], blocked, &mut all);
    all
}

fn extend(
    queens: &mut Vec<usize>,
    taken: &mut [bool],
    blocked: &[(usize, usize)],
    all: &mut Vec<Vec<usize>>,
) {
    let row = queens.len();
    if row == taken.len() {
        return all.push(queens.clone());
    }
    for col in 0..taken.len() {
        let on_diagonal = (0..row).any(|above| queens[above].abs_diff(col) == row - above);
        if !taken[col] && !on_diagonal && !blocked.contains(&(row, col)) {
            taken[col] = true;
            queens.push(col);
            extend(queens, taken, blocked, all);
            queens.pop();
        }
    }
}
