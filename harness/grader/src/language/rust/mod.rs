//! Rust: a crate's root, which `rustc` links with our runner.

mod build;
mod calls;
mod compiler;
mod included_docs;
mod reading;
mod runner_library;
mod writing;

pub struct Rust;
