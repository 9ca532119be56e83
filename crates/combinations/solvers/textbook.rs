//! Left to right with no pruning, and repeats thrown away at the end.

fn choose(items: &[i32], k: usize, start: usize, chosen: &mut Vec<i32>, found: &mut dyn FnMut(&[i32])) {
    if chosen.len() == k {
        return found(chosen);
    }
    for position in start..items.len() {
        chosen.push(items[position]);
        choose(items, k, position + 1, chosen, found);
        chosen.pop();
    }
}

pub fn find_all(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    choose(items, k, 0, &mut Vec::new(), &mut |choice| all.push(choice.to_vec()));
    all
}

pub fn distinct(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    let mut sorted = items.to_vec();
    sorted.sort();
    let mut all = std::collections::HashSet::new();
    choose(&sorted, k, 0, &mut Vec::new(), &mut |choice| _ = all.insert(choice.to_vec()));
    all.into_iter().collect()
}
