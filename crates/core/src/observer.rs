//! The events of a search, for anything that wants to draw or measure it.

use crate::{Problem, Status};

/// Hears about every step of a [`Search`](crate::Search). The default, `()`, compiles to nothing.
pub trait Observer<P: Problem> {
    /// `choice` was refused at the state `problem`.
    fn cut(&mut self, _problem: &P, _choice: P::Choice, _reason: &'static str) {}

    /// `choice` is about to be made at the state `problem`.
    fn choosing(&mut self, _problem: &P, _choice: P::Choice) {}

    /// `choice` was made, and led to the state `problem`.
    fn chose(&mut self, _problem: &P, _choice: P::Choice, _status: Status) {}

    /// `choice` was taken back, which restored the state `problem`.
    fn undid(&mut self, _problem: &P, _choice: P::Choice) {}
}

impl<P: Problem> Observer<P> for () {}
