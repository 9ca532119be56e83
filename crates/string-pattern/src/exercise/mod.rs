//! The exercise that the course sets on this problem.

mod input;
mod mistakes;
mod tasks;
mod trace;

backtrack_model::exercise! {
    name: "string-pattern",
    tasks: [matches, bind],
    bounds: {
        /// The longest text of the `correct` tier.
        MAX_TEXT: usize = 12,
        /// The longest pattern of the `correct` tier.
        MAX_PATTERN: usize = 8,
        /// The longest text or pattern of the `scale` tier.
        SCALE_TEXT: usize = 200,
    },
}
