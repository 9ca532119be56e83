//! Spell words from a [`Rack`] of letters, or trace them on a [`Board`].
//!
//! A rack spells every string that matches a wildcard pattern, or only those in a [`WordList`].
//!
//! ```
//! use backtrack_core::Grid;
//! use backtrack_generate_words::{Board, Rack, WordList};
//!
//! assert!(Rack::new("aab", "?a*")?.all().eq(["aa", "aab", "ba", "baa"]));
//!
//! let list = WordList::new(["art", "rat", "star", "start", "tar"]);
//! assert!(Rack::new("tsar", "*r")?.only(&list).all().eq(["star", "tar"]));
//!
//! let board = Board::new(Grid::from_rows(["sta".chars(), "xxr".chars()])?);
//! let found: Vec<String> = board.all(&list).map(|traced| traced.word).collect();
//! assert_eq!(found, ["star", "tar", "art", "rat"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
#[cfg(feature = "exercise")]
pub mod exercise;
mod rack;
pub mod reference;
mod search;
mod verify;
mod word_list;

pub use board::{Board, Steps, Traced, Trail};
pub use rack::{MAX_DIFFERENT_LETTERS, MAX_PATTERN_CHARS, Rack, RackError};
pub use search::Spelling;
pub use verify::Violation;
pub use word_list::WordList;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");
