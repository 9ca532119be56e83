use backtrack_combinations::Combinations;
use backtrack_core::Budget;
use itertools::Itertools;

use super::permutations::look_at;
use crate::row::Row;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    for (n, k) in [(26, 13), (25, 12), (27, 16), (100, 4)] {
        table.row(&format!("Combinations, {k} of {n}"), 1.0, |row| {
            ours(row, n, k);
            row.outside_peer("discreture", &[&n.to_string(), &k.to_string()]);
        });
    }
    table.row("Combinations, 13 of 26, beside itertools", 5.0, |row| {
        ours(row, 26, 13);
        row.peer("itertools", || {
            let mut sum = 0;
            (0..26).array_combinations::<13>().for_each(|items| _ = look_at(&items, &mut sum));
            sum
        });
    });
}

fn ours(row: &mut Row, n: u32, k: usize) {
    let puzzle = Combinations::new(0..n, k);
    row.per(puzzle.count(&Budget::unlimited()).unwrap().try_into().unwrap());
    row.ours(|| {
        let mut sum = 0;
        puzzle.visit(&Budget::unlimited(), |items| look_at(items, &mut sum)).unwrap();
        sum
    });
}
