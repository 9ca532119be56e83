//! The `main` of every Rust solver, which starts Rust's runtime and so its report of an overflow.
//!
//! It is compiled apart and linked in, so that a solver can have a `main` of its own.

unsafe extern "Rust" {
    /// Hands the solver's functions to the runner. The harness writes it for each solver.
    safe fn backtrack_main();
}

fn main() {
    backtrack_main()
}
