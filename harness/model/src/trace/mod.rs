//! Seeing a recursion: a [`Tracer`] records it, and a [`Trace`] draws it as text, DOT or a page.

mod dot;
mod engine;
mod model;
mod page;
mod pictures;
#[cfg(test)]
mod tests;
mod text;
mod tracer;

pub use engine::{Scene, Until};
pub use model::{Exit, Node, NodeKind, Totals, Trace};
pub use tracer::{CutOff, MAX_DEPTH, Traced, Tracer};

/// The nodes that a trace records, unless more are asked for.
pub const DEFAULT_LIMIT: usize = 10_000;
