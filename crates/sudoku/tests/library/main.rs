//! The library against the model answer, and both against published values.

mod agreement;
mod published;
mod reading;
