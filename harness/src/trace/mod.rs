//! Seeing a recursion: a [`Tracer`] records it, and a [`Trace`] draws it as text, DOT or a page.

mod album;
mod dot;
mod engine;
mod model;
mod page;
mod text;
mod tracer;

pub use engine::{Scene, Until};
pub use model::{Exit, Kind, Node, Totals, Trace};
pub use tracer::{CutOff, MAX_DEPTH, Traced, Tracer};
