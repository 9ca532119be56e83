//! Choosing cases by what they cost, and cutting them into rounds.
//!
//! A round is what one process is given. Its time limit grows with its [`work`](super::work), so
//! more cases never bring a right solver nearer to it.

use std::mem::take;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Case;

/// The work that one time limit is meant for.
const WORK_PER_LIMIT: usize = 400_000;
/// The most work in a round, unless it is a single case. A solver may cache all that it works out,
/// and a round is where that memory ends.
const ROUND_WORK: usize = 3 * WORK_PER_LIMIT;
/// No case that is drawn takes more than one part in this many of its share.
const FEWEST_PARTS: usize = 6;
/// A source has run dry once this many draws in a row add nothing.
const PATIENCE: usize = 60;

/// Cases in the order in which they run, each with its expected answer worked out.
#[derive(Clone, Default)]
pub(crate) struct Rounds(Vec<Round>);

/// The cases of one process.
#[derive(Clone)]
pub(crate) struct Round {
    pub cases: Arc<[Case]>,
    work: usize,
}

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
    /// One round for each of these lists, under the plain time limit.
    pub fn new(lists: impl IntoIterator<Item = Vec<Case>>) -> Self {
        let lists = lists.into_iter().filter(|cases| !cases.is_empty());
        Self(lists.map(|cases| Round::new(cases, 0)).collect())
    }

    /// These rounds and then the `later` ones. The two that meet become one if that is not too much.
    pub fn followed_by(mut self, mut later: Self) -> Self {
        if let (Some(last), Some(next)) = (self.0.last_mut(), later.0.first())
            && last.work + next.work <= ROUND_WORK
        {
            *last = Round {
                cases: [&*last.cases, &next.cases].concat().into(),
                work: last.work + next.work,
            };
            later.0.remove(0);
        }
        self.0.extend(later.0);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = &Round> {
        self.0.iter()
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.iter().flat_map(|round| round.cases.iter())
    }
}

impl Round {
    fn new(cases: Vec<Case>, work: usize) -> Self {
        Self { cases: cases.into_iter().map(Case::packed).collect(), work }
    }

    /// How many times the plain time limit it gets.
    pub fn time_factor(&self) -> u32 {
        self.work.clamp(1, ROUND_WORK).div_ceil(WORK_PER_LIMIT) as u32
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
            if total + work > ROUND_WORK && !round.is_empty() {
                rounds.push(Round::new(take(&mut round), take(&mut total)));
            }
            round.push(case);
            total += work;
        }
        rounds.extend((!round.is_empty()).then(|| Round::new(round, total)));
        Rounds(rounds)
    }
}
