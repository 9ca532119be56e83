//! Wrong: after backing up, it tries the same column again instead of the next one.

pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let (mut all, mut queens, mut col) = (Vec::new(), Vec::new(), 0);
    loop {
        if queens.len() < n && col < n {
            if is_safe(&queens, col) && !blocked.contains(&(queens.len(), col)) {
                queens.push(col);
                col = 0;
            } else {
                col += 1;
            }
            continue;
        }
        if queens.len() == n && !all.contains(&queens) {
            all.push(queens.clone());
        }
        match queens.pop() {
            Some(last) => col = last,
            None => return all,
        }
    }
}

pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    find_all(n, blocked).len() as u64
}

pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    find_all(n, blocked).pop()
}

fn is_safe(queens: &[usize], col: usize) -> bool {
    let mut above = queens.iter().rev().zip(1..);
    above.all(|(&other, distance)| other != col && other.abs_diff(col) != distance)
}
