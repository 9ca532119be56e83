//! Listing orders quickly, by remembering how they end.
//!
//! Nearly all the nodes of the search lie in its last few levels, and those repeat: the ways to
//! finish an order depend on which vertices are left, not on how the others were arranged. So the
//! engine lists only beginnings. The endings for each set of leftover vertices are found once, and
//! after that an order costs one short copy.
//!
//! ```text
//! a → c ← b → d    beginning    left    endings, here of two vertices
//!                  ab or ba     c, d    cd, dc
//!                  bd           a, c    ac
//! ```

use std::ops::{ControlFlow, Range};

use backtrack_core::{Budget, GaveUp, Search};
use rustc_hash::FxHashMap;

use crate::{Precedence, Schedule};

/// The vertices in an ending.
const LENGTH: usize = 8;
/// The cache starts afresh when it holds this many endings.
const MAX_ENDINGS: usize = 1 << 17;

type Ending = [u32; LENGTH];

impl Precedence<'_> {
    /// Shows each order to `visit` without allocating for it, until `visit` breaks with a value.
    /// It is many times faster than [`all`](Self::all), and keeps a cache of at most about 20 MB.
    pub fn visit<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&[u32]) -> ControlFlow<B>,
    ) -> Result<Option<B>, GaveUp> {
        let vertices = self.graph.vertex_count();
        let length = vertices.saturating_sub(LENGTH);
        let mut order = vec![0; length + LENGTH];
        let mut cache = Cache::default();
        let mut meter = budget.meter();
        let stopped =
            Search::new(self.problem().up_to(length)).visit_within(budget, |schedule| {
                let endings = cache.endings(schedule);
                if let Err(reason) = meter.spend(endings.len() as u64) {
                    return ControlFlow::Break(Err(reason));
                }
                order[..length].copy_from_slice(schedule.placed());
                for ending in endings {
                    order[length..length + LENGTH].copy_from_slice(ending);
                    visit(&order[..vertices]).map_break(Ok)?;
                }
                ControlFlow::Continue(())
            })?;
        stopped.transpose()
    }
}

#[derive(Default)]
struct Cache {
    /// The ready vertices, sorted, stand for the leftover ones: those are all that they lead to.
    by_ready: FxHashMap<Ending, Range<usize>>,
    endings: Vec<Ending>,
}

impl Cache {
    fn endings(&mut self, schedule: &Schedule) -> &[Ending] {
        if self.endings.len() >= MAX_ENDINGS {
            *self = Self::default();
        }
        let mut ready = padded(schedule.ready());
        ready[..schedule.ready().len()].sort_unstable();
        let range = self.by_ready.entry(ready).or_insert_with(|| {
            let first = self.endings.len();
            let placed = schedule.placed().len();
            Search::new(schedule.clone().up_to(usize::MAX)).visit(|whole| {
                self.endings.push(padded(&whole.placed()[placed..]));
                ControlFlow::<()>::Continue(())
            });
            first..self.endings.len()
        });
        &self.endings[range.clone()]
    }
}

fn padded(vertices: &[u32]) -> Ending {
    std::array::from_fn(|index| vertices.get(index).copied().unwrap_or(u32::MAX))
}
