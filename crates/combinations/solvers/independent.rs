//! Decides how many to take of each group, last group first, and writes each choice backwards.

fn take(groups: &[(i32, usize)], k: usize) -> Vec<Vec<i32>> {
    if k > groups.iter().map(|group| group.1).sum() {
        return Vec::new();
    }
    let Some((&(value, copies), earlier)) = groups.split_last() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for count in 0..=copies.min(k) {
        all.extend(take(earlier, k - count).into_iter().map(|rest| [vec![value; count], rest].concat()));
    }
    all
}

pub fn find_all(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    println!("{k} of {items:?}");
    take(&items.iter().map(|&item| (item, 1)).collect::<Vec<_>>(), k)
}

pub fn distinct(items: &[i32], k: usize) -> Vec<Vec<i32>> {
    let mut copies = std::collections::HashMap::new();
    items.iter().for_each(|&item| *copies.entry(item).or_insert(0) += 1);
    take(&copies.into_iter().collect::<Vec<_>>(), k)
}
