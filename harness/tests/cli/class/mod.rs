//! `backtrack grade`, run as an instructor runs it.
#![cfg(target_os = "linux")]

mod blame;
mod chaos;
mod confinement;
mod intake;
mod outputs;
mod replay;
mod reruns;
mod room;
mod runs;
mod toolchains;
mod totals;
mod version_1;
