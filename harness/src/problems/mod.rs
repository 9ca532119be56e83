//! The problems. Each has one folder here, and one line in the list at the end of this file.

#[cfg(test)]
mod tests;

/// Gathers a problem's folder into its `EXERCISE`, and declares its bounds as constants. The
/// statement and `problem.toml` quote a bound as `{NAME}`.
macro_rules! exercise {
    (
        name: $name:literal,
        solution: $solution:expr,
        tasks: [$($task:expr),+ $(,)?],
        bounds: { $($(#[$doc:meta])* $bound:ident: $kind:ty = $value:expr),* $(,)? } $(,)?
    ) => {
        $($(#[$doc])* const $bound: $kind = $value;)*

        pub static EXERCISE: $crate::exercise::Exercise = $crate::exercise::Exercise {
            name: $name,
            lesson: include_str!("lesson.md"),
            solution: $solution,
            statement: include_str!("statement.md"),
            manifest: include_str!("problem.toml"),
            snapshot: include_str!("examples.snap"),
            bounds: &[$((stringify!($bound), $bound as u64)),*],
            graders: &[$(&$task),+],
            solve: $crate::solve::Entry::of::<solve::Arguments>(),
            loaded: std::sync::OnceLock::new(),
        };
    };
}

// The modules are declared plainly, because rustfmt does not look inside macros.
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

/// Every exercise, in course order.
#[rustfmt::skip]
pub(crate) static ALL: &[&crate::exercise::Exercise] = &[
    // Recursion
    &factorial::EXERCISE,
    &hanoi::EXERCISE,
    &dfs::EXERCISE,

    // Generating
    &permutations::EXERCISE,
    &combinations::EXERCISE,
    &subset_sum::EXERCISE,
    &string_pattern::EXERCISE,
    &generate_words::EXERCISE,

    // Grids
    &rat_in_maze::EXERCISE,
    &maze::EXERCISE,
    &n_queens::EXERCISE,
    &sudoku::EXERCISE,
    &knights_tour::EXERCISE,

    // Graphs and games
    &hamiltonian_path::EXERCISE,
    &graph_coloring::EXERCISE,
    &topological_order::EXERCISE,
    &tic_tac_toe::EXERCISE,
];
