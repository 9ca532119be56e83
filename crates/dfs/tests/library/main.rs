//! The library against the model answer.

mod agreement;
