//! `backtrack grade`, run as an instructor runs it.
#![cfg(target_os = "linux")]

mod confinement;
mod intake;
mod outputs;
mod room;
mod runs;
