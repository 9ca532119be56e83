//! Limits on a search: nodes, time and cancellation.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A [`Meter`] draws this many nodes at a time, so the clock is rarely read.
const BATCH: u64 = 4096;

/// Why a search stopped before it knew the answer. It never means "no solution".
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    /// It visited as many nodes as the budget allowed.
    #[error("gave up at the node limit")]
    Nodes,
    /// It passed the deadline.
    #[error("gave up at the time limit")]
    Time,
    /// [`Budget::cancel`] was called.
    #[error("gave up on request")]
    Cancelled,
    /// The method's tables would outgrow its documented memory limit.
    #[error("gave up at the memory limit")]
    Memory,
}

/// How much work may be done. Threads share one by reference.
///
/// ```
/// use backtrack_core::{Budget, GaveUp};
///
/// let budget = Budget::unlimited().with_nodes(2);
/// let mut meter = budget.meter();
/// assert_eq!([meter.tick(), meter.tick(), meter.tick()], [Ok(()), Ok(()), Err(GaveUp::Nodes)]);
/// ```
#[derive(Debug, Default)]
pub struct Budget {
    max_nodes: Option<u64>,
    deadline: Option<Instant>,
    spent: AtomicU64,
    cancelled: AtomicBool,
}

impl Budget {
    /// A budget that only [`cancel`](Self::cancel) can end.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Allows at most `nodes` nodes.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { max_nodes: Some(nodes), ..self }
    }

    /// Allows `time` from now.
    pub fn with_time(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    /// Stops every search that draws on this budget.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The nodes drawn so far. Another thread may read it to show progress.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// One thread's cheap handle for paying.
    #[inline]
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, credit: 0 }
    }

    /// Hands out `needed` nodes and up to a batch more.
    #[cold]
    fn draw(&self, needed: u64) -> Result<u64, GaveUp> {
        if self.cancelled.load(Relaxed) {
            return Err(GaveUp::Cancelled);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(GaveUp::Time);
        }
        let max_nodes = self.max_nodes.unwrap_or(u64::MAX);
        let grant = |spent: u64| needed.saturating_add(BATCH).min(max_nodes - spent);
        let take = |spent| (grant(spent) >= needed).then(|| spent + grant(spent));
        self.spent.fetch_update(Relaxed, Relaxed, take).map(grant).map_err(|_| GaveUp::Nodes)
    }
}

/// Pays for nodes out of a [`Budget`]. What it drew and did not use goes back when it is dropped.
#[derive(Debug)]
pub struct Meter<'a> {
    budget: &'a Budget,
    credit: u64,
}

impl Meter<'_> {
    /// Pays for one node.
    #[inline]
    pub fn tick(&mut self) -> Result<(), GaveUp> {
        self.spend(1)
    }

    /// Pays for several nodes, or for one step that costs as much.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), GaveUp> {
        if self.credit < nodes {
            self.credit += self.budget.draw(nodes - self.credit)?;
        }
        self.credit -= nodes;
        Ok(())
    }
}

impl Drop for Meter<'_> {
    #[inline]
    fn drop(&mut self) {
        self.budget.spent.fetch_sub(self.credit, Relaxed);
    }
}
