//! Python: a file that our runner loads under the interpreter.

mod build;
mod edited;
mod imports;
mod reading;
mod syntax;
mod writing;

pub struct Python;
