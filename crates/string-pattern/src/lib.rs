//! Two kinds of pattern that must cover a whole text.
//!
//! In a [`Wildcard`], `?` is any one `char` and `*` is any run of them, even an empty one. There
//! are no escapes. In a [`Split`], each letter of the pattern stands for a non-empty piece of the
//! text, and equal letters for equal pieces.
//!
//! ```
//! use backtrack_core::Budget;
//! use backtrack_string_pattern::{Split, Wildcard};
//!
//! let wildcard = Wildcard::new("b*tr?ck*")?;
//! assert!(wildcard.matches("backtracking"));
//! assert!(!wildcard.matches("backpack"));
//!
//! let pieces = Split::new("gogogadget", "aab").first(&Budget::unlimited())?;
//! assert_eq!(pieces, Some(vec!["go", "go", "gadget"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "exercise")]
pub mod exercise;
pub mod reference;
mod search;
mod segment;
mod split;
mod verify;
mod wildcard;

pub use search::Alignment;
pub use split::{Pieces, Split};
pub use verify::Violation;
pub use wildcard::{MAX_PATTERN_CHARS, TooLong, Wildcard};

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");
