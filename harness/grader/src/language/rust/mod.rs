//! Rust: a crate's root, which `rustc` links with our runner.

mod build;
mod calls;
mod compiler;
mod included_docs;
mod probed;
mod probed_file;
mod reading;
mod runner_library;
mod syntax;
mod writing;

pub struct Rust;
