//! Seeing a recursion: a [`Tracer`] records it, and a [`Trace`] draws it as text, DOT or a page.

mod album;
mod dot;
mod engine;
mod learner;
mod model;
mod page;
#[cfg(test)]
mod tests;
mod text;
mod tracer;

pub use engine::{Scene, Until};
pub use learner::{Untraced, has_trace_line};
pub use model::{Exit, Kind, Node, Totals, Trace};
pub use tracer::{CutOff, MAX_DEPTH, Traced, Tracer};

use crate::exercise::{Exercise, TaskEntry};
use crate::task::Case;

/// The nodes that a trace records, unless more are asked for.
pub const DEFAULT_LIMIT: usize = 10_000;

impl Trace {
    /// Records at most `limit` nodes of the model's recursion on `case`.
    pub fn of_model(exercise: &Exercise, task: &TaskEntry, case: &Case, limit: usize) -> Self {
        let input = case.input();
        let arguments = task.spec.signature.arguments.iter().map(|(name, _)| {
            format!("{name} = {}", crate::text::shorten(&input[name].to_string(), 30))
        });
        let arguments = arguments.collect::<Vec<_>>().join(", ");
        let title = format!("{}: {}({arguments})", exercise.name, task.name());
        Self::record(&title, limit, |tracer| case.question().trace(tracer))
    }
}

impl TaskEntry {
    /// The arguments that are traced when none are given.
    pub fn traced_example(&self) -> &str {
        self.spec.trace.as_ref().unwrap_or(&self.spec.examples[0])
    }
}
