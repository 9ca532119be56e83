//! `cargo xtask bench`: builds each side, and hands them to the benchmark package.

use std::io;
use std::process::Command;

use crate::{backtrack, built, cargo, checkout, status};

/// With `--native`, linked peers are also timed in a build for this very processor.
pub fn run(arguments: &[String]) -> io::Result<u8> {
    let mut bench = build(&mut cargo())?;
    bench.arg("--backtrack").arg(backtrack("release")?.get_program());
    for argument in arguments {
        bench.arg(argument);
        if argument == "--native" {
            let mut native = cargo();
            native
                .env("RUSTFLAGS", "-Ctarget-cpu=native")
                .env("CARGO_TARGET_DIR", checkout().join("bench/target/native"));
            bench.arg(build(&mut native)?.get_program());
        }
    }
    status(&mut bench)
}

fn build(cargo: &mut Command) -> io::Result<Command> {
    let program = "backtrack-bench";
    built(
        cargo.args(["build", "--release", "--manifest-path", "bench/Cargo.toml", "--bin", program]),
        program,
    )
}
