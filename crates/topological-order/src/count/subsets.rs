//! Counting the orders of one connected part, with a table over the sets of its [`Peeling`].
//!
//! Idle vertices may stand anywhere before the vertex that takes them away, so one number for a set
//! is not enough. Its *profile* holds, for each i, the orders of the set that begin with at least i
//! idle vertices, not telling apart the i! arrangements of those. Entry 0 is the plain count.
//!
//! ```text
//! a → c ← b → d    has the orders abcd abdc bacd badc bdac, and a and b are idle.
//!                  All 5 begin with one of those, and 4 with both: the profile is 5, 5, 4 / 2!.
//! ```
//!
//! Peeling from one end can meet twenty times as many sets as from the other. Meeting them is cheap
//! beside counting, so the two ends race, and only the winner's sets are counted, smallest first.

use backtrack_core::{Budget, Count, GaveUp, Graph};
use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::peeling::Peeling;
use super::set::Set;

/// The sets that each end peels in one turn of the race.
const TURN: usize = 2048;

type Profile = Vec<Count>;

/// The orders of `part`: ascending vertices of `graph`, whose edges all point upwards within it.
pub fn count(graph: &Graph, part: &[usize], budget: &Budget) -> Result<BigUint, GaveUp> {
    let local = |vertex| part.partition_point(|&other| other < vertex);
    let edges = part.iter().flat_map(|&from| graph.neighbours(from).map(move |to| (from, to)));
    let edges = edges.map(|(from, to)| (local(from), local(to))).collect();
    match part.len() {
        ..=64 => Table::count(&race::<1>(part.len(), edges, budget)?, budget),
        65..=512 => Table::count(&race::<8>(part.len(), edges, budget)?, budget),
        _ => Err(GaveUp::Memory),
    }
}

/// The fully explored peeling of the graph or of its mirror image, which has as many orders.
fn race<const WORDS: usize>(
    vertices: usize,
    edges: Vec<(usize, usize)>,
    budget: &Budget,
) -> Result<Peeling<WORDS>, GaveUp> {
    let mirrored = edges.iter().map(|(from, to)| (vertices - 1 - to, vertices - 1 - from));
    let mut back = Peeling::new(vertices, mirrored.collect());
    let mut front = Peeling::new(vertices, edges);
    loop {
        match rayon::join(|| front.explore(TURN, budget), || back.explore(TURN, budget)) {
            (Ok(true), _) => return Ok(front),
            (_, Ok(true)) => return Ok(back),
            (Err(reason), Err(_)) => return Err(reason),
            _ => {}
        }
    }
}

struct Table<'a, const WORDS: usize> {
    peeling: &'a Peeling<WORDS>,
    /// Pascal's triangle.
    binomials: Vec<Vec<Count>>,
    profiles: FxHashMap<Set<WORDS>, Profile>,
}

impl<'a, const WORDS: usize> Table<'a, WORDS> {
    fn count(peeling: &'a Peeling<WORDS>, budget: &Budget) -> Result<BigUint, GaveUp> {
        let mut by_size = vec![Vec::new(); peeling.whole.len() + 1];
        peeling.found.iter().for_each(|&set| by_size[set.len()].push(set));
        let mut table = Self { peeling, binomials: Vec::new(), profiles: FxHashMap::default() };
        table.profiles.reserve(peeling.found.len());
        for sets in by_size {
            let above = table.binomials.last().map_or(&[][..], Vec::as_slice);
            let mut row = [above, &[Count::ZERO]].concat();
            row[0] = Count::ONE;
            row[1..].iter_mut().zip(above).for_each(|(sum, left)| *sum += left);
            table.binomials.push(row);

            let entries = sets.par_iter().map_init(
                || budget.meter(),
                |meter, &set| meter.spend(set.len() as u64).map(|()| (set, table.connected(set))),
            );
            let entries: Vec<_> = entries.collect::<Result<_, _>>()?;
            table.profiles.extend(entries);
        }
        Ok(table.profiles[&peeling.whole][0].clone().into())
    }

    /// The profile of a connected set, from those of smaller sets.
    fn connected(&self, set: Set<WORDS>) -> Profile {
        let idle = (set & self.peeling.idle).len();
        let mut profile = vec![Count::ZERO; idle + 1];
        let mut scratch = [Vec::new(), Vec::new()];
        // First the orders that begin with exactly i idle vertices.
        for rest in self.peeling.rests(set) {
            let taken = idle - (rest & self.peeling.idle).len();
            let orders = self.scattered(rest, &mut scratch);
            profile[taken..].iter_mut().zip(orders).for_each(|(sum, orders)| *sum += orders);
        }
        // Then at least i: any one of i + 1 leading vertices may be the last of them.
        for leading in (1..=idle).rev() {
            let longer = &profile[leading] * &Count::Small(leading as u128);
            profile[leading - 1] += &longer;
        }
        profile
    }

    /// The profile of any set. After the leading idle vertices, its pieces interleave freely.
    fn scattered<'s>(
        &'s self,
        set: Set<WORDS>,
        [so_far, next]: &'s mut [Profile; 2],
    ) -> &'s [Count] {
        let mut pieces = self.peeling.pieces(set);
        let first = pieces.next();
        let mut size = first.map_or(0, Set::len);
        let first = first.map_or(&[Count::ONE][..], |piece| &self.profiles[&piece]);
        if size == set.len() {
            return first;
        }
        so_far.clear();
        so_far.extend_from_slice(first);
        for piece in pieces {
            let profile = &self.profiles[&piece];
            next.clear();
            next.resize(so_far.len() + profile.len() - 1, Count::ZERO);
            for (a, ours) in so_far.iter().enumerate() {
                for (b, theirs) in profile.iter().enumerate() {
                    let shuffles = &self.binomials[size - a + piece.len() - b][size - a];
                    next[a + b] += &(ours * &(theirs * shuffles));
                }
            }
            std::mem::swap(so_far, next);
            size += piece.len();
        }
        // A lone vertex is never idle, and goes in any gap after the leading ones.
        for (leading, orders) in so_far.iter_mut().enumerate() {
            let gaps = (size..set.len()).map(|others| Count::Small((others - leading + 1) as u128));
            if let Some(gaps) = gaps.reduce(|product, gaps| &product * &gaps) {
                *orders = &*orders * &gaps;
            }
        }
        so_far
    }
}
