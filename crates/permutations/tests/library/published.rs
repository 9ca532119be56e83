use backtrack_core::Budget;
use backtrack_permutations::{Permutations, reference};

#[test]
fn a000680_arrangements_of_pairs() {
    #[rustfmt::skip]
    let published: [u128; 13] = [
        1, 1, 6, 90, 2520, 113400, 7484400, 681080400, 81729648000, 12504636144000,
        2375880867360000, 548828480360160000, 151476660579404160000,
    ];
    for (n, count) in (0..).zip(published) {
        let items: Vec<i32> = (0..n).chain(0..n).collect();
        let puzzle = Permutations::distinct(&items);
        assert_eq!(puzzle.count(&Budget::unlimited()), Ok(count.into()), "n = {n}");
        if n <= 5 {
            assert_eq!(puzzle.all().count() as u128, count, "n = {n}");
            assert_eq!(reference::distinct(&items).len() as u128, count, "n = {n}");
        }
    }
}
