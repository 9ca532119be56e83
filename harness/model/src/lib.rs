//! What the harness is about, as data. Nothing here reads a file or starts a process.
//!
//! A problem describes itself as an [`exercise::Exercise`], with an [`oracle::Oracle`] for each task.
//! In Rust, [`task::Task`] makes one from plain functions, and [`inputs`] helps to make its cases.
//! The grader answers with a [`report::Report`].

pub mod exercise;
pub mod inputs;
pub mod oracle;
pub mod picture;
pub mod report;
pub mod signature;
pub mod task;
pub mod text;
pub mod trace;
