//! The `solve` command of each problem that has one.

mod combinations;
mod dfs;
mod factorial;
mod generate_words;
mod graph_coloring;
mod hamiltonian_path;
mod hanoi;
mod knights_tour;
mod maze;
mod n_queens;
mod permutations;
mod rat_in_maze;
mod string_pattern;
mod subset_sum;
mod sudoku;
mod tic_tac_toe;
mod topological_order;

use super::Subcommand;

/// In the order of the help.
pub const ALL: &[Subcommand] = &[
    Subcommand::of::<factorial::Arguments>("factorial"),
    Subcommand::of::<hanoi::Arguments>("hanoi"),
    Subcommand::of::<dfs::Arguments>("dfs"),
    Subcommand::of::<permutations::Arguments>("permutations"),
    Subcommand::of::<combinations::Arguments>("combinations"),
    Subcommand::of::<subset_sum::Arguments>("subset-sum"),
    Subcommand::of::<string_pattern::Arguments>("string-pattern"),
    Subcommand::of::<generate_words::Arguments>("generate-words"),
    Subcommand::of::<rat_in_maze::Arguments>("rat-in-maze"),
    Subcommand::of::<maze::Arguments>("maze"),
    Subcommand::of::<n_queens::Arguments>("n-queens"),
    Subcommand::of::<sudoku::Arguments>("sudoku"),
    Subcommand::of::<knights_tour::Arguments>("knights-tour"),
    Subcommand::of::<hamiltonian_path::Arguments>("hamiltonian-path"),
    Subcommand::of::<graph_coloring::Arguments>("graph-coloring"),
    Subcommand::of::<topological_order::Arguments>("topological-order"),
    Subcommand::of::<tic_tac_toe::Arguments>("tic-tac-toe"),
];
