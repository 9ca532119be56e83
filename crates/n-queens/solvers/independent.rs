//! Column by column, the tightest and rightmost first, from the bottom row up, printing as it goes.

type Domains = Vec<(usize, Vec<usize>)>;

fn extend(mut domains: Domains, columns: &mut [usize], found: &mut Vec<Vec<usize>>, just_one: bool) {
    let Some(tightest) = (0..domains.len()).rev().min_by_key(|&index| domains[index].1.len()) else {
        found.insert(0, columns.to_vec());
        return;
    };
    let (col, rows) = domains.remove(tightest);
    for &row in rows.iter().rev() {
        println!("queen on {row} {col}");
        columns[row] = col;
        let mut rest = domains.clone();
        for (other, open) in &mut rest {
            open.retain(|&r| r != row && r.abs_diff(row) != other.abs_diff(col));
        }
        extend(rest, columns, found, just_one);
        if just_one && !found.is_empty() {
            return;
        }
    }
}

fn solutions(n: usize, blocked: &[(usize, usize)], just_one: bool) -> Vec<Vec<usize>> {
    let open = |col| (0..n).filter(|&row| !blocked.contains(&(row, col))).collect();
    let mut found = Vec::new();
    extend((0..n).map(|col| (col, open(col))).collect(), &mut vec![0; n], &mut found, just_one);
    found
}

pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    solutions(n, blocked, true).pop()
}

pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    solutions(n, blocked, false)
}

pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    solutions(n, blocked, false).len() as u64
}
