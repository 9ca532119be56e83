use backtrack_core::Budget;
use backtrack_n_queens::Board;

use crate::table::Table;

pub fn rows(table: &mut Table) {
    table.row("Queens, count, n = 14", 2.0, |row| {
        let board = Board::new(14, &[]).unwrap();
        row.ours(|| board.count(&Budget::unlimited()).unwrap());
        row.outside_peer("quarter-boards", &["14"]);
    });
}
