//! The sets that are left as a connected graph is peeled from one end.
//!
//! Take away a vertex that can come first, and in a sparse graph the rest soon falls into pieces,
//! which can be counted apart. Most of the sets that remain would differ only in which of the
//! graph's own sources are gone, so those are *idle*: never chosen, but taken away together with
//! the first vertex that needs them.
//!
//! ```text
//! a → c ← b → d    a and b are idle.    c first takes a, b and c, and leaves d.
//!                                       d first takes b and d, and leaves a → c.
//! ```

use std::iter::from_fn;

use backtrack_core::{Budget, GaveUp};
use rustc_hash::FxHashSet;

use super::set::Set;

const MAX_TABLE_BYTES: usize = 1 << 30;

/// A graph whose edges all lead from a lower vertex to a higher one.
pub struct Peeling<const WORDS: usize> {
    /// Each vertex with all that must come after it.
    onwards: Vec<Set<WORDS>>,
    /// Each vertex with all that must come before it.
    backwards: Vec<Set<WORDS>>,
    pub idle: Set<WORDS>,
    pub whole: Set<WORDS>,
    /// The connected sets of two or more vertices that have been met so far.
    pub found: FxHashSet<Set<WORDS>>,
    unpeeled: Vec<Set<WORDS>>,
    /// What a table of counts for `found` would take.
    bytes: usize,
}

impl<const WORDS: usize> Peeling<WORDS> {
    pub fn new(vertices: usize, mut edges: Vec<(usize, usize)>) -> Self {
        let mut onwards: Vec<_> = (0..vertices).map(Set::of).collect();
        let mut backwards = onwards.clone();
        let whole = onwards.iter().fold(Set::EMPTY, |whole, &vertex| whole | vertex);
        let idle = edges.iter().fold(whole, |idle, &(_, to)| idle - Set::of(to));
        edges.sort_unstable();
        edges.iter().for_each(|&(from, to)| backwards[to] = backwards[to] | backwards[from]);
        edges.iter().rev().for_each(|&(from, to)| onwards[from] = onwards[from] | onwards[to]);
        let found = FxHashSet::from_iter([whole]);
        Self { onwards, backwards, idle, whole, found, unpeeled: vec![whole], bytes: 0 }
    }

    /// Peels up to `turn` more sets, and says whether all have now been found.
    pub fn explore(&mut self, turn: usize, budget: &Budget) -> Result<bool, GaveUp> {
        let mut meter = budget.meter();
        let mut pieces = Vec::new();
        for _ in 0..turn {
            if self.bytes > MAX_TABLE_BYTES {
                return Err(GaveUp::Memory);
            }
            meter.tick()?;
            let Some(set) = self.unpeeled.pop() else { return Ok(true) };
            // A count takes 32 bytes, and about one more for each vertex.
            self.bytes +=
                64 + 4 * size_of_val(&set) + ((set & self.idle).len() + 1) * (32 + set.len());
            self.rests(set).for_each(|rest| pieces.extend(self.pieces(rest)));
            let new = pieces.drain(..).filter(|&piece| self.found.insert(piece));
            self.unpeeled.extend(new);
        }
        Ok(false)
    }

    /// What is left of `set` after each vertex that can be its first, idle ones apart.
    pub fn rests(&self, set: Set<WORDS>) -> impl Iterator<Item = Set<WORDS>> {
        // The lowest vertex can be first, and so can the lowest of those that it does not lead to.
        let mut candidates = set - self.idle;
        from_fn(move || {
            let first = candidates.lowest()?;
            candidates = candidates - self.onwards[first];
            Some(set - self.backwards[first])
        })
    }

    /// The connected pieces of `set`, except for lone vertices.
    pub fn pieces(&self, mut set: Set<WORDS>) -> impl Iterator<Item = Set<WORDS>> {
        let next_piece = move || {
            let mut piece = self.onwards[set.lowest()?];
            loop {
                let (before, mut rest) = (piece, set - piece);
                while let Some(source) = rest.lowest() {
                    let onwards = self.onwards[source];
                    piece = piece | if onwards.meets(piece) { onwards } else { Set::EMPTY };
                    rest = rest - onwards;
                }
                if piece == before || piece == set {
                    set = set - piece;
                    return Some(piece);
                }
            }
        };
        from_fn(next_piece).filter(|piece| piece.len() > 1)
    }
}
