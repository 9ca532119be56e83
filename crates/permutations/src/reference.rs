//! Permutations: the model answer.
//!
//! An arrangement is a first item, followed by an arrangement of the rest. Two equal items at the
//! same place lead to the same arrangements, so `distinct` tries only the first of them.

/// All n! arrangements by position.
pub fn find_all(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    arrange(&mut items.to_vec(), &mut Vec::new(), false, &mut all);
    all
}

/// Each different arrangement once.
pub fn distinct(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    arrange(&mut items.to_vec(), &mut Vec::new(), true, &mut all);
    all
}

/// Adds to `all` every way to continue `row` with the `unused` items.
fn arrange(unused: &mut Vec<i32>, row: &mut Vec<i32>, skip_repeats: bool, all: &mut Vec<Vec<i32>>) {
    if unused.is_empty() {
        all.push(row.clone());
    }
    for index in 0..unused.len() {
        let item = unused[index];
        if skip_repeats && unused[..index].contains(&item) {
            continue;
        }
        row.push(unused.remove(index)); // choose
        arrange(unused, row, skip_repeats, all); // explore
        row.pop(); // undo
        unused.insert(index, item);
    }
}
