//! Running the libraries on a user's own files.

pub mod graph;
