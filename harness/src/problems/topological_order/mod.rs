//! Topological order.

mod input;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "topological-order",
    solution: backtrack_topological_order::REFERENCE_SOURCE,
    tasks: [tasks::Order, tasks::FindAll, tasks::Count],
    bounds: {
        /// The most vertices in the `correct` tier.
        MAX_VERTICES: usize = 9,
        /// The most orders that `find_all` must list, and that `count` must count.
        MAX_LISTED: usize = 10_000,
        MAX_COUNTED: usize = 80_000,
        /// The vertices for `order` in the `scale` tier.
        SCALE_ORDERED: usize = 100_000,
        /// The most vertices for `count` in the `scale` tier.
        SCALE_COUNTED: usize = 20,
    },
}
