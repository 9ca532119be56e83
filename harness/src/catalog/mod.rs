//! The registry: one line for each built-in problem.

#[cfg(test)]
mod tests;

use backtrack_model::exercise::Catalog;

/// The exercises that are compiled in, in course order.
#[rustfmt::skip]
pub static BUILT_IN: Catalog = Catalog(&[
    // Recursion
    &backtrack_factorial::exercise::EXERCISE,
    &backtrack_hanoi::exercise::EXERCISE,
    &backtrack_dfs::exercise::EXERCISE,

    // Generating
    &backtrack_permutations::exercise::EXERCISE,
    &backtrack_combinations::exercise::EXERCISE,
    &backtrack_subset_sum::exercise::EXERCISE,
    &backtrack_string_pattern::exercise::EXERCISE,
    &backtrack_generate_words::exercise::EXERCISE,

    // Grids
    &backtrack_rat_in_maze::exercise::EXERCISE,
    &backtrack_maze::exercise::EXERCISE,
    &backtrack_n_queens::exercise::EXERCISE,
    &backtrack_sudoku::exercise::EXERCISE,
    &backtrack_knights_tour::exercise::EXERCISE,

    // Graphs and games
    &backtrack_hamiltonian_path::exercise::EXERCISE,
    &backtrack_graph_coloring::exercise::EXERCISE,
    &backtrack_topological_order::exercise::EXERCISE,
    &backtrack_tic_tac_toe::exercise::EXERCISE,
]);
