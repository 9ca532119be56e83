//! Listing orders quickly, by remembering how they end.
//!
//! Nearly all the nodes of the search lie in its last few levels, and those repeat: the ways to
//! finish an order depend on which vertices are left, not on how the others were arranged. So the
//! engine lists only beginnings. The endings for each set of leftover vertices are found once, and
//! after that an order costs one short copy.

use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

use backtrack_core::{Budget, GaveUp, Problem, Search, Status};
use rustc_hash::FxHashMap;

use crate::{Precedence, Schedule};

/// The vertices in an ending.
const LENGTH: usize = 8;
/// The cache starts afresh when it holds this many endings.
const MAX_ENDINGS: usize = 1 << 17;

type Ending = [u32; LENGTH];

pub fn for_each(
    precedence: &Precedence,
    budget: &Budget,
    mut visit: impl FnMut(&[u32]),
) -> Result<(), GaveUp> {
    let vertices = precedence.graph.vertex_count();
    let length = vertices.saturating_sub(LENGTH);
    let mut order = vec![0; length + LENGTH];
    let mut cache = Cache::default();
    let mut meter = budget.meter();
    let mut beginnings = Search::new(Beginning { schedule: precedence.problem(), length });
    let gave_up = beginnings.visit_within(budget, |Beginning { schedule, .. }| {
        let endings = cache.endings(schedule);
        if let Err(reason) = meter.spend(endings.len() as u64) {
            return ControlFlow::Break(reason);
        }
        order[..length].copy_from_slice(schedule.placed());
        for ending in endings {
            order[length..length + LENGTH].copy_from_slice(ending);
            visit(&order[..vertices]);
        }
        ControlFlow::Continue(())
    })?;
    gave_up.map_or(Ok(()), Err)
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
            let keep = |whole: &Schedule| {
                self.endings.push(padded(&whole.placed()[schedule.placed().len()..]));
                ControlFlow::<Infallible>::Continue(())
            };
            let listed = Search::new(schedule.clone()).visit_within(&Budget::unlimited(), keep);
            listed.expect("the budget is unlimited");
            first..self.endings.len()
        });
        &self.endings[range.clone()]
    }
}

fn padded(vertices: &[u32]) -> Ending {
    std::array::from_fn(|index| vertices.get(index).copied().unwrap_or(u32::MAX))
}

/// A schedule that counts as solved once `length` vertices are placed.
struct Beginning<'a> {
    schedule: Schedule<'a>,
    length: usize,
}

impl Problem for Beginning<'_> {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = ();

    #[inline]
    fn status(&self) -> Status {
        match self.schedule.status() {
            Status::Open => Status::solved_if(self.schedule.placed().len() == self.length),
            settled => settled,
        }
    }

    #[inline]
    fn choices(&self) -> Range<usize> {
        self.schedule.choices()
    }

    #[inline]
    fn choose(&mut self, choice: usize) {
        self.schedule.choose(choice);
    }

    #[inline]
    fn undo(&mut self, choice: usize) {
        self.schedule.undo(choice);
    }

    fn solution(&self) {}
}
