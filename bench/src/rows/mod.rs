//! The jobs, one file for each problem.

mod n_queens;

use crate::table::Table;

/// Runs every row.
pub fn all(table: &mut Table) {
    n_queens::rows(table);
}
