//! Generating words.

mod board;
mod mistakes;
mod rack;
mod solve;
mod tasks;
mod trace;

exercise! {
    name: "generate-words",
    solution: backtrack_generate_words::REFERENCE_SOURCE,
    tasks: [tasks::Words, tasks::OnBoard],
    bounds: {
        /// The most letters of the `correct` tier.
        MAX_LETTERS: usize = 6,
        /// The letters of the `scale` tier.
        SCALE_LETTERS: usize = 16,
        /// The most cells of the `correct` tier.
        MAX_CELLS: usize = 9,
        /// The side of the largest board of the `scale` tier.
        SCALE_SIDE: usize = 6,
    },
}
