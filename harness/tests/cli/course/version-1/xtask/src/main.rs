//! Makes `cargo xtask X` run `backtrack X` in this folder.

mod program;

use std::process::ExitCode;

fn main() -> ExitCode {
    match program::backtrack().args(std::env::args_os().skip(1)).status() {
        Ok(status) => ExitCode::from(status.code().unwrap_or(2) as u8),
        Err(error) => {
            eprintln!("{}", program::not_found(&error));
            ExitCode::from(2)
        }
    }
}
