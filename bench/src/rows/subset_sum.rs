use backtrack_core::Budget;
use backtrack_subset_sum::SubsetSum;
use itertools::Itertools;

use crate::row::on_threads;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    for (n, largest) in [(32, 10_000), (32, 100_000), (30, 3_000), (34, 100_000)] {
        table.row(&format!("Subset sum, all solutions, {n} items up to {largest}"), 10.0, |row| {
            let (items, target) = puzzle(n, largest);
            row.ours(|| SubsetSum::new(&items, target).unwrap().all().collect_vec().len());
            let (numbers, target_text) = (items.iter().join(","), target.to_string());
            row.command(&["solve", "subset-sum", &numbers, "--target", &target_text, "--all"]);
            let small = items.iter().map(|&item| item as i32).collect_vec();
            row.peer("subset_sum", || dpss::dp::find_subset(small.clone(), target as i32, n).len());
        });
    }
    table.row("Subset sum, count, 42 large items, two threads", 1.8, |row| {
        let (items, target) = puzzle(42, 1 << 36);
        let puzzle = SubsetSum::new(&items, target).unwrap();
        let count = || puzzle.count(&Budget::unlimited()).unwrap();
        row.ours(|| on_threads(2, count));
        row.peer("ours, one thread", count);
    });
}

/// Different random items, and a third of their total.
fn puzzle(n: usize, largest: i64) -> (Vec<i64>, i64) {
    let mut random = fastrand::Rng::with_seed(n as u64);
    let items = std::iter::repeat_with(|| random.i64(1..=largest)).unique().take(n).collect_vec();
    let target = items.iter().sum::<i64>() / 3;
    (items, target)
}
