//! Counting the orders of one connected part, with a memo on sets of vertices.
//!
//! An order of a set begins with one of its sources, and goes on with an order of the rest. In a
//! sparse graph the rest soon falls into pieces, which are counted apart and interleaved, so the
//! memo holds only connected sets. An order equally ends with a sink, and each set is peeled from
//! the side that offers fewer choices.

use std::iter::from_fn;

use backtrack_core::{Budget, Count, GaveUp, Graph, Meter};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::set::Set;

const MAX_TABLE_BYTES: usize = 1 << 30;

/// The orders of `part`: ascending vertices of `graph`, whose edges all point upwards within it.
pub fn count(graph: &Graph, part: &[usize], budget: &Budget) -> Result<BigUint, GaveUp> {
    let orders = match part.len() {
        ..=64 => Counter::<1>::run(graph, part, budget),
        65..=512 => Counter::<8>::run(graph, part, budget),
        _ => Err(GaveUp::Memory),
    };
    orders.map(BigUint::from)
}

struct Counter<'a, const WORDS: usize> {
    /// Each vertex with all that must come after it.
    onwards: Vec<Set<WORDS>>,
    /// Each vertex with all that must come before it.
    backwards: Vec<Set<WORDS>>,
    /// Pascal's triangle.
    binomials: Vec<Vec<Count>>,
    memo: FxHashMap<Set<WORDS>, Count>,
    meter: Meter<'a>,
}

impl<'a, const WORDS: usize> Counter<'a, WORDS> {
    /// A table entry, allowing for spare room, for growing, and for a big count's digits.
    const ENTRY_BYTES: usize = 2 * size_of::<(Set<WORDS>, Count)>() + 64 * WORDS;

    fn run(graph: &Graph, part: &[usize], budget: &'a Budget) -> Result<Count, GaveUp> {
        let mut onwards: Vec<_> = (0..part.len()).map(Set::of).collect();
        let mut backwards = onwards.clone();
        let local = |vertex| part.partition_point(|&other| other < vertex);
        let edges = part.iter().flat_map(|&from| graph.neighbours(from).map(move |to| (from, to)));
        let edges = edges.map(|(from, to)| (local(from), local(to)));
        edges.clone().for_each(|(from, to)| backwards[to] = backwards[to] | backwards[from]);
        edges.rev().for_each(|(from, to)| onwards[from] = onwards[from] | onwards[to]);

        let mut binomials = vec![vec![Count::ONE]];
        for n in 0..part.len() {
            let mut row = [&binomials[n][..], &[Count::ZERO]].concat();
            row[1..].iter_mut().zip(&binomials[n]).for_each(|(sum, above)| *sum += above);
            binomials.push(row);
        }
        let all = onwards.iter().fold(Set::EMPTY, |all, &set| all | set);
        let memo = FxHashMap::default();
        Self { onwards, backwards, binomials, memo, meter: budget.meter() }.connected(all)
    }

    /// The orders of a connected set.
    fn connected(&mut self, set: Set<WORDS>) -> Result<Count, GaveUp> {
        if let Some(known) = self.memo.get(&set) {
            return Ok(known.clone());
        }
        self.meter.tick()?;
        if self.memo.len() >= MAX_TABLE_BYTES / Self::ENTRY_BYTES {
            return Err(GaveUp::Memory);
        }
        let (sources, sinks) = (self.sources(set), self.sinks(set));
        let mut choices = if sources.len() <= sinks.len() { sources } else { sinks };
        let mut orders = Count::ZERO;
        while let Some(vertex) = choices.lowest() {
            choices = choices - Set::of(vertex);
            orders += &self.scattered(set - Set::of(vertex))?;
        }
        self.memo.insert(set, orders.clone());
        Ok(orders)
    }

    /// The orders of any set.
    fn scattered(&mut self, mut set: Set<WORDS>) -> Result<Count, GaveUp> {
        let mut orders = Count::ONE;
        while let Some(vertex) = set.lowest() {
            let piece = self.piece(set, vertex);
            if piece != set {
                orders = &orders * &self.binomials[set.len()][piece.len()];
            }
            if piece.len() > 2 {
                orders = &orders * &self.connected(piece)?;
            }
            set = set - piece;
        }
        Ok(orders)
    }

    /// The vertices of `set` that are connected to its lowest, `first`.
    fn piece(&self, set: Set<WORDS>, first: usize) -> Set<WORDS> {
        let mut piece = self.onwards[first] & set;
        loop {
            let (before, mut rest) = (piece, set - piece);
            while let Some(vertex) = rest.lowest() {
                let onwards = self.onwards[vertex] & set;
                piece = piece | if onwards.meets(piece) { onwards } else { Set::EMPTY };
                rest = rest - onwards;
            }
            if piece == before {
                return piece;
            }
        }
    }

    /// The lowest vertex is a source, and so is the lowest of those that it does not lead to.
    fn sources(&self, mut set: Set<WORDS>) -> Set<WORDS> {
        let sources = from_fn(|| set.lowest().inspect(|&source| set = set - self.onwards[source]));
        sources.fold(Set::EMPTY, |all, source| all | Set::of(source))
    }

    fn sinks(&self, mut set: Set<WORDS>) -> Set<WORDS> {
        let sinks = from_fn(|| set.highest().inspect(|&sink| set = set - self.backwards[sink]));
        sinks.fold(Set::EMPTY, |all, sink| all | Set::of(sink))
    }
}
