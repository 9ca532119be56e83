//! Backtracking, written once: choose, explore, undo.
//!
//! Describe a puzzle as a [`Problem`], and a [`Search`] walks its tree of choices. The search is a
//! lazy iterator over the solutions. It keeps its own stack, so depth never overflows, and it
//! allocates nothing per node. A [`Budget`] bounds it, an [`Observer`] watches it, and
//! [`par_count`] spreads it over threads.
//!
//! # A new problem
//!
//! Arrange 1 to n in a row so that neighbours add up to a square number.
//!
//! ```
//! use backtrack_core::{Problem, Search, Status};
//!
//! struct SquareSums {
//!     n: u32,
//!     row: Vec<u32>,
//! }
//!
//! impl Problem for SquareSums {
//!     type Choice = u32;
//!     type Choices = std::ops::Range<u32>;
//!     type Solution = Vec<u32>;
//!
//!     fn status(&self) -> Status {
//!         Status::solved_if(self.row.len() == self.n as usize)
//!     }
//!     fn choices(&self) -> Self::Choices {
//!         1..self.n + 1
//!     }
//!     fn objection(&self, next: u32) -> Option<&'static str> {
//!         if self.row.contains(&next) {
//!             return Some("already used");
//!         }
//!         let sum = self.row.last()? + next;
//!         (sum.isqrt().pow(2) != sum).then_some("the sum is not a square")
//!     }
//!     fn choose(&mut self, next: u32) {
//!         self.row.push(next);
//!     }
//!     fn undo(&mut self, _: u32) {
//!         self.row.pop();
//!     }
//!     fn solution(&self) -> Vec<u32> {
//!         self.row.clone()
//!     }
//! }
//!
//! let search = |n| Search::new(SquareSums { n, row: Vec::new() });
//! assert_eq!(search(14).next(), None);
//! assert_eq!(search(15).next().unwrap(), [8, 1, 15, 10, 6, 3, 13, 12, 4, 5, 11, 14, 2, 7, 9]);
//! assert_eq!(search(15).count(), 2);
//! ```

mod bits;
mod budget;
mod count;
mod frontier;
mod graph;
mod grid;
mod layer;
mod observer;
mod parallel;
mod problem;
mod search;
mod tally;

pub use bits::Bits;
pub use budget::{Budget, GaveUp, Meter};
pub use count::Count;
pub use frontier::Frontier;
pub use graph::{Graph, GraphError, Neighbours};
pub use grid::{Cell, Grid, RaggedRows};
pub use layer::{Layer, Successors};
pub use observer::Observer;
pub use parallel::{par_count, par_count_with, split};
pub use problem::{Problem, Status};
pub use search::{Search, Stats};
pub use tally::tally;
