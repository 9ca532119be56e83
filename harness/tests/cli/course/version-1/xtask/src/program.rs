//! Finds `backtrack`: in the checkout around this folder if there is one, and else on the PATH.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The command that runs `backtrack`, ready for its arguments.
pub fn backtrack() -> Command {
    let here = env::current_dir().unwrap_or_default();
    let Some(checkout) = here.ancestors().find(|folder| is_checkout(folder)) else {
        return Command::new("backtrack");
    };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--release", "--package", "backtrack-harness", "--bin", "backtrack"]);
    cargo.arg("--manifest-path").arg(checkout.join("Cargo.toml"));

    let target = env::var_os("CARGO_TARGET_DIR").map_or(checkout.join("target"), Into::into);
    if target.join("release/backtrack").with_extension(env::consts::EXE_EXTENSION).exists() {
        cargo.arg("--quiet");
    } else {
        // Not `eprintln!`, which a test would hold back until the build is over.
        let _ = writeln!(io::stderr(), "Building backtrack. This takes about two minutes, once.");
    }
    cargo.arg("--").env("BACKTRACK_FROM_XTASK", "1");
    cargo
}

/// What to say when the command cannot be started.
pub fn not_found(error: &io::Error) -> String {
    format!(
        "Cannot run `backtrack`: {error}.\n\
         Install it from the git repository that you got this course from:\n\n    \
         cargo install --locked --git URL backtrack-harness"
    )
}

fn is_checkout(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("harness/Cargo.toml"));
    manifest.is_ok_and(|text| text.contains("name = \"backtrack-harness\""))
}
