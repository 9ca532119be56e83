//! Take or leave each item, with no pruning.

fn reach(items: &[i64], position: usize, missing: i64, chosen: &mut Vec<usize>) -> bool {
    if position == items.len() {
        return missing == 0;
    }
    chosen.push(position);
    if reach(items, position + 1, missing - items[position], chosen) {
        return true;
    }
    chosen.pop();
    reach(items, position + 1, missing, chosen)
}

pub fn find(items: &[i64], target: i64) -> Option<Vec<usize>> {
    let mut chosen = Vec::new();
    reach(items, 0, target, &mut chosen).then_some(chosen)
}

pub fn count(items: &[i64], target: i64) -> u64 {
    match items {
        [] => u64::from(target == 0),
        [first, rest @ ..] => count(rest, target - first) + count(rest, target),
    }
}
