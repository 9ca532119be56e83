//! String patterns.

pub(super) mod input;
mod mistakes;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "string-pattern",
    solution: backtrack_string_pattern::REFERENCE_SOURCE,
    tasks: [tasks::Matches, tasks::Bind],
    bounds: {
        /// The longest text of the `correct` tier.
        MAX_TEXT: usize = 12,
        /// The longest pattern of the `correct` tier.
        MAX_PATTERN: usize = 8,
        /// The longest text or pattern of the `scale` tier.
        SCALE_TEXT: usize = 200,
    },
}
