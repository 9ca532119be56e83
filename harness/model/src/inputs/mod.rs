//! Building blocks for cases. Each is written once for a type of input, and a problem only fits it
//! to its own arguments.

pub mod graphs;
pub mod grids;
pub mod items;
pub mod lists;
mod palette;
mod rng;
pub mod simpler;
pub mod strings;
mod waste;
pub mod work;

pub use palette::Palette;
pub use rng::{SeededRng, built_by};
pub use waste::{Preference, wasted_steps};

/// `Ok` if the rule `holds`, and otherwise its words.
pub fn require(holds: bool, rule: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_string()) }
}

/// Whether no two items are equal.
pub fn all_different<T: Ord>(items: &[T]) -> bool {
    let mut sorted: Vec<&T> = items.iter().collect();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] != pair[1])
}
