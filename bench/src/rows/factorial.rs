use std::ops::{Mul, Range};

use backtrack_core::Budget;
use backtrack_factorial::{BigUint, Factorial};

use crate::table::Table;

/// Every side answers with its remainder by this prime, as decimal digits take longer than n!.
const PRIME: u64 = 1_000_000_007;

pub fn rows(table: &mut Table) {
    for n in [50_000, 100_000] {
        let ours = || Factorial::new(n).unwrap().exact(&Budget::unlimited()).unwrap() % PRIME;
        let factors = 1..u64::from(n) + 1;
        table.row(&format!("Factorial of {n}, against permissive libraries"), 1.0, |row| {
            row.ours(ours);
            row.peer("a num-bigint product tree", || tree::<BigUint>(factors.clone()) % PRIME);
            row.peer("a dashu product tree", || tree::<dashu_int::UBig>(factors.clone()) % PRIME);
        });
        table.row(&format!("Factorial of {n}, against GMP"), None, |row| {
            row.ours(ours);
            row.outside_peer("gmp-factorial", &[&n.to_string()]);
        });
    }
}

fn tree<N: From<u64> + Mul<Output = N>>(factors: Range<u64>) -> N {
    if factors.end - factors.start <= 3 {
        return N::from(factors.product());
    }
    let middle = factors.start.midpoint(factors.end);
    tree::<N>(factors.start..middle) * tree(middle..factors.end)
}
