//! The jobs, one file for each problem.

mod combinations;
mod dfs;
mod engine;
mod factorial;
mod generate_words;
mod grading;
mod graph_coloring;
mod hamiltonian_path;
mod hanoi;
mod knights_tour;
mod learner;
mod maze;
mod n_queens;
mod permutations;
mod string_pattern;
mod subset_sum;
mod sudoku;
mod tic_tac_toe;
mod topological_order;

use crate::table::Table;

/// Runs every row.
pub fn all(table: &mut Table) {
    engine::rows(table);
    learner::rows(table);
    grading::rows(table);
    n_queens::rows(table);
    sudoku::rows(table);
    knights_tour::rows(table);
    maze::rows(table);
    dfs::rows(table);
    topological_order::rows(table);
    hanoi::rows(table);
    factorial::rows(table);
    permutations::rows(table);
    combinations::rows(table);
    subset_sum::rows(table);
    string_pattern::rows(table);
    generate_words::rows(table);
    hamiltonian_path::rows(table);
    graph_coloring::rows(table);
    tic_tac_toe::rows(table);
}
