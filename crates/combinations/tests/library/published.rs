use backtrack_combinations::{Combinations, reference};
use backtrack_core::Budget;

#[test]
fn a000984_half_of_the_items() {
    #[rustfmt::skip]
    let published: [u64; 21] = [
        1, 2, 6, 20, 70, 252, 924, 3432, 12870, 48620, 184756, 705432, 2704156, 10400600, 40116600,
        155117520, 601080390, 2333606220, 9075135300, 35345263800, 137846528820,
    ];
    for (n, count) in published.into_iter().enumerate() {
        let items: Vec<i32> = (0..).take(2 * n).collect();
        let puzzle = Combinations::new(&items, n);
        assert_eq!(puzzle.count(&Budget::unlimited()), Ok(count.into()), "n = {n}");
        if n <= 9 {
            assert_eq!(puzzle.all().count() as u64, count, "n = {n}");
            assert_eq!(reference::find_all(&items, n).len() as u64, count, "n = {n}");
        }
    }
}
