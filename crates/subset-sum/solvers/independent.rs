//! No memo: `find` uses bounds and leaves before it takes, and `count` meets in the middle.

fn within_bounds(items: &[i64], gap: i64) -> Option<Vec<usize>> {
    let total = |sign| items.iter().filter(|item| item.signum() == sign).sum::<i64>();
    if gap < total(-1) || gap > total(1) {
        return None;
    }
    let Some((last, earlier)) = items.split_last() else { return Some(Vec::new()) };
    within_bounds(earlier, gap).or_else(|| Some([vec![earlier.len()], within_bounds(earlier, gap - last)?].concat()))
}

pub fn find(items: &[i64], target: i64) -> Option<Vec<usize>> {
    println!("{target} from {items:?}");
    within_bounds(items, target)
}

fn sums(items: &[i64]) -> Vec<i64> {
    let mut sums = vec![0];
    for item in items {
        sums.extend(sums.clone().into_iter().map(|sum| sum + item));
    }
    sums.sort_unstable();
    sums
}

pub fn count(items: &[i64], target: i64) -> u64 {
    let (front, back) = items.split_at(items.len() / 2);
    let back = sums(back);
    let partners = |sum: i64| back.partition_point(|b| sum + b <= target) - back.partition_point(|b| sum + b < target);
    sums(front).into_iter().map(|sum| partners(sum) as u64).sum()
}
