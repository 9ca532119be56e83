//! The exercise that the course sets on this problem.

mod input;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "topological-order",
    tasks: [order, find_all, count],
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
