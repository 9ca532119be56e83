use backtrack_core::Budget;
use backtrack_subset_sum::{SubsetSum, reference};

/// Checks the number of subsets of `items(n)` that add up to `target(n)`, for n = 0, 1, 2 and so on.
fn check(published: &[u64], items: impl Fn(i64) -> Vec<i64>, target: impl Fn(i64) -> i64) {
    for (n, &count) in (0..).zip(published) {
        let puzzle = SubsetSum::new(&items(n), target(n)).unwrap();
        assert_eq!(puzzle.count(&Budget::unlimited()), Ok(count.into()), "n = {n}");
        assert_eq!(reference::count(&items(n), target(n)), count, "n = {n}");
        if n <= 22 {
            assert_eq!(puzzle.all().count() as u64, count, "n = {n}");
        }
    }
}

#[test]
fn a025591_the_middle_sum() {
    let published = [
        1, 1, 1, 2, 2, 3, 5, 8, 14, 23, 40, 70, 124, 221, 397, 722, 1314, 2410, 4441, 8220, 15272,
        28460, 53222, 99820, 187692, 353743, 668273, 1265204, 2399784, 4559828, 8679280, 16547220,
        31592878, 60400688, 115633260, 221653776, 425363952, 817175698,
    ];
    check(&published, |n| (1..=n).collect(), |n| n * (n + 1) / 4);
}

#[test]
fn a063865_two_equal_halves() {
    let published = [
        1, 0, 0, 2, 2, 0, 0, 8, 14, 0, 0, 70, 124, 0, 0, 722, 1314, 0, 0, 8220, 15272, 0, 0, 99820,
        187692, 0, 0, 1265204, 2399784, 0, 0, 16547220, 31592878,
    ];
    // Doubled, so that half of the total is always a whole number.
    check(&published, |n| (1..=n).map(|item| 2 * item).collect(), |n| n * (n + 1) / 2);
}
