//! Choosing cases by what they cost, and cutting them into rounds.
//!
//! A round is what one process is given, under one time limit. It holds about the same
//! [`work`](super::work) whatever the task, so more cases never bring a right solver nearer a limit.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Case;

/// The most work in one round, unless it is a single case.
const ROUND_WORK: usize = 400_000;
/// No case that is drawn takes more than one part in this many of its share.
const FEWEST_PARTS: usize = 6;
/// A source has run dry once this many draws in a row add nothing.
const PATIENCE: usize = 60;

/// Cases in the order in which they run, each with its expected answer worked out.
#[derive(Clone, Default)]
pub(crate) struct Rounds(Arc<[Vec<Case>]>);

/// What one source may add to a run.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub draws: usize,
    pub work: usize,
}

/// Different cases of the `correct` tier, each with its work.
#[derive(Default)]
pub(super) struct Gathering {
    cases: Vec<(Case, usize)>,
    seen: FxHashSet<Case>,
}

impl Rounds {
    pub fn new(rounds: impl IntoIterator<Item = Vec<Case>>) -> Self {
        let rounds: Arc<[_]> = rounds.into_iter().filter(|round| !round.is_empty()).collect();
        rounds.iter().flatten().for_each(|case| case.question().prepare());
        Self(rounds)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Case]> {
        self.0.iter().map(Vec::as_slice)
    }
}

impl Gathering {
    /// Adds a case that is known to be within the limits.
    pub fn add(&mut self, case: Case) {
        if self.seen.insert(case.clone()) {
            let work = case.work(ROUND_WORK);
            self.cases.push((case, work));
        }
    }

    /// Adds a case if it is within the limits.
    pub fn offer(&mut self, case: Case) {
        if case.broken_limit().is_none() {
            self.add(case);
        }
    }

    /// Adds drawn cases, shortest first.
    ///
    /// The n-th draw is kept if it costs at most an n-th of the share. So cases that cost a tenth as
    /// much are kept for ten times as long, and all of them together cost about the share.
    pub fn draw(&mut self, share: Share, draw: &mut dyn FnMut() -> Option<Case>) {
        let (before, mut last_kept) = (self.cases.len(), FEWEST_PARTS);
        for parts in (FEWEST_PARTS..).take(share.draws) {
            if let Some(case) = draw().filter(|case| !self.seen.contains(case))
                && let Some(work) = case.work_within(share.work / parts)
            {
                self.seen.insert(case.clone());
                self.cases.push((case, work));
                last_kept = parts;
            } else if parts > last_kept + PATIENCE {
                break;
            }
        }
        self.cases[before..].sort_by_key(|(case, _)| case.json().len());
    }

    pub fn into_rounds(self) -> Rounds {
        let (mut rounds, mut round, mut total) = (Vec::new(), Vec::new(), 0);
        for (case, work) in self.cases {
            if total + work > ROUND_WORK {
                rounds.push(std::mem::take(&mut round));
                total = 0;
            }
            round.push(case);
            total += work;
        }
        Rounds::new(rounds.into_iter().chain([round]))
    }
}
