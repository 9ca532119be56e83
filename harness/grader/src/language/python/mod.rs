//! Python: a file that our runner loads under the interpreter.

mod build;
mod imports;
mod reading;
mod writing;

pub struct Python;
