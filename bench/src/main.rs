//! Times backtrack beside its peers, and prints a Markdown table. Run it with `cargo xtask bench`.

mod graphs;
mod row;
mod rows;
mod table;

use std::path::PathBuf;

use clap::Parser;

/// Times backtrack beside its peers.
#[derive(Parser)]
pub struct Options {
    /// Run only the rows whose name contains this text
    filter: Option<String>,
    /// A folder of outside peers, each an executable named as in docs/speed.md
    #[arg(long)]
    peers: Option<PathBuf>,
    /// A folder that holds the sudoku sets (bench/) and sample files (inputs/)
    #[arg(long)]
    data: Option<PathBuf>,
    /// The optimised `backtrack` program, for timing through the command
    #[arg(long)]
    backtrack: Option<PathBuf>,
    /// This program built for the native processor; a linked peer gets its better time
    #[arg(long)]
    native: Option<PathBuf>,
    /// Print only the seconds of the best linked peer on the row named exactly FILTER
    #[arg(long, hide = true)]
    linked_peers_only: bool,
}

fn main() {
    let options = Options::parse();
    row::on_threads(1, || rows::all(&mut table::Table::new(&options)));
}
