//! The `backtrack` program.

fn main() -> std::process::ExitCode {
    backtrack_harness::cli::main()
}
