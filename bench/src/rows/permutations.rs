use std::hint::black_box;
use std::ops::ControlFlow;

use backtrack_core::Budget;
use backtrack_permutations::Permutations;
use itertools::Itertools;

use crate::table::Table;

pub fn rows(table: &mut Table) {
    for n in [10, 11] {
        table.row(&format!("Permutations of {n}, visiting each"), 2.0, |row| {
            row.per((1..=n as usize).product());
            let puzzle = Permutations::new(0..n);
            row.ours(|| {
                let mut sum = 0;
                puzzle.visit(&Budget::unlimited(), |items| look_at(items, &mut sum)).unwrap();
                sum
            });
            row.outside_peer("next-permutation", &[&n.to_string()]);
            row.peer("permutohedron", || {
                let mut sum = 0;
                permutohedron::heap_recursive(&mut (0..n).collect_vec(), |items| {
                    _ = look_at(items, &mut sum);
                });
                sum
            });
        });
    }
}

/// The visitor on every side: all of `items` must be in memory, and the last joins a checksum.
#[inline]
pub fn look_at(items: &[u32], sum: &mut u64) -> ControlFlow<()> {
    black_box(items.as_ptr());
    *sum += u64::from(items[items.len() - 1]);
    ControlFlow::Continue(())
}
