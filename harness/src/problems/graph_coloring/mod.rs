//! Graph colouring.

mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "graph-coloring",
    solution: backtrack_graph_coloring::REFERENCE_SOURCE,
    tasks: [tasks::Color, tasks::FindAll, tasks::Count],
    bounds: {
        /// The most vertices in the `correct` tier.
        MAX_VERTICES: usize = 12,
        /// The most colours in either tier.
        MAX_K: usize = 12,
        /// The most vertices in the `scale` tier.
        SCALE_VERTICES: usize = 120,
    },
}
