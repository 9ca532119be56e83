use backtrack_core::Budget;
use backtrack_n_queens::{Board, construct, verify_unblocked};

use crate::row::on_threads;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    table.row("Queens, count, n = 14 to 17 together", 2.0, |row| {
        row.ours(|| (14..=17).map(count).sum::<u64>());
        row.outside_peer("quarter-boards", &["14", "15", "16", "17"]);
    });
    for n in 13..=18 {
        let target = (14..=17).contains(&n).then_some(1.0);
        table.row(&format!("Queens, count, n = {n}"), target, |row| {
            row.ours(|| count(n));
            row.command(&["solve", "n-queens", &n.to_string(), "--count", "--threads", "1"]);
            row.outside_peer("quarter-boards", &[&n.to_string()]);
        });
    }
    for n in 14..=16 {
        table.row(&format!("Queens, count, against backtracking, n = {n}"), 5.0, |row| {
            row.ours(|| count(n));
            row.outside_peer("takaken", &[&n.to_string()]);
        });
    }
    table.row("Queens, count, n = 17, two threads", 1.8, |row| {
        row.ours(|| on_threads(2, || count(17)));
        row.peer("our one thread", || count(17));
    });
    table.row("Queens, count, n = 14 with 14 random squares blocked", None, |row| {
        let mut random = fastrand::Rng::with_seed(1);
        let blocked = [(); 14].map(|()| (random.usize(..14), random.usize(..14)));
        let board = Board::new(14, &blocked).unwrap();
        row.ours(|| board.count(&Budget::unlimited()).unwrap());
        row.peer("our engine", || board.all().count());
    });
    table.row("Queens, place and verify, n = 10,000,000", None, |row| {
        row.ours(|| verify_unblocked(&construct(10_000_000).unwrap()).is_ok());
    });
}

fn count(n: usize) -> u64 {
    Board::new(n, &[]).unwrap().count(&Budget::unlimited()).unwrap()
}
