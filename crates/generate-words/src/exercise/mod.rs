//! The exercise that the course sets on this problem.

mod board;
mod mistakes;
mod rack;
mod tasks;
mod trace;

pub use board::draw_trail;

backtrack_model::exercise! {
    name: "generate-words",
    tasks: [words, on_board],
    bounds: {
        /// The most letters of the `correct` tier.
        MAX_LETTERS: usize = 6,
        /// The longest pattern or word, and the most stars in a pattern.
        MAX_LENGTH: usize = 30,
        MAX_STARS: usize = 7,
        /// The most words in a dictionary.
        MAX_WORDS: usize = 400,
        /// The letters of the `scale` tier.
        SCALE_LETTERS: usize = 16,
        /// The most cells of the `correct` tier.
        MAX_CELLS: usize = 9,
        /// The side of the largest board of the `scale` tier.
        SCALE_SIDE: usize = 6,
    },
}
