//! Right: keeps the open columns of each queenless row, and fills the tightest row first.

pub fn place(n: usize, blocked: &[(usize, usize)]) -> Option<Vec<usize>> {
    placements(n, blocked, 1).pop()
}

pub fn find_all(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    placements(n, blocked, usize::MAX)
}

pub fn count(n: usize, blocked: &[(usize, usize)]) -> u64 {
    find_all(n, blocked).len() as u64
}

/// A queenless row, and the columns where its queen could still go.
type Row = (usize, Vec<usize>);

fn placements(n: usize, blocked: &[(usize, usize)], most: usize) -> Vec<Vec<usize>> {
    let mut rows: Vec<Row> = (0..n).map(|row| (row, (0..n).collect())).collect();
    for &(row, col) in blocked {
        rows[row].1.retain(|&open| open != col);
    }
    let mut found = Vec::new();
    search(rows, &mut vec![0; n], &mut found, most);
    found
}

fn search(mut rows: Vec<Row>, queens: &mut [usize], found: &mut Vec<Vec<usize>>, most: usize) {
    let Some(tightest) = (0..rows.len()).min_by_key(|&index| rows[index].1.len()) else {
        return found.push(queens.to_vec());
    };
    let (row, cols) = rows.remove(tightest);
    for col in cols {
        queens[row] = col;
        let mut rest = rows.clone();
        for (other, open) in &mut rest {
            open.retain(|&square| square != col && square.abs_diff(col) != other.abs_diff(row));
        }
        search(rest, queens, found, most);
        if found.len() == most {
            return;
        }
    }
}
