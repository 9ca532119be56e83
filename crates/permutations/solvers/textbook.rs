//! A flag for each position, and repeats thrown away at the end.

fn arrange(items: &[i32], used: &mut [bool], row: &mut Vec<i32>, found: &mut dyn FnMut(&[i32])) {
    if row.len() == items.len() {
        return found(row);
    }
    for position in 0..items.len() {
        if used[position] {
            continue;
        }
        used[position] = true;
        row.push(items[position]);
        arrange(items, used, row, found);
        row.pop();
        used[position] = false;
    }
}

fn each(items: &[i32], found: &mut dyn FnMut(&[i32])) {
    arrange(items, &mut vec![false; items.len()], &mut Vec::new(), found);
}

pub fn find_all(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    each(items, &mut |row| all.push(row.to_vec()));
    all
}

pub fn distinct(items: &[i32]) -> Vec<Vec<i32>> {
    let mut seen = std::collections::HashSet::new();
    let mut all = Vec::new();
    each(items, &mut |row| {
        if seen.insert(row.to_vec()) {
            all.push(row.to_vec());
        }
    });
    all
}
