//! Choosing cases by what they cost, and cutting them into rounds.
//!
//! A round is what one process is given. Its time limit grows with its [work](backtrack_model::inputs::work), so
//! more cases never bring a right solver nearer to it.

use std::mem::take;
use std::sync::Arc;

use backtrack_model::exercise::TaskEntry;
use backtrack_model::oracle::{Case, OracleError, SolvedCase};
use rustc_hash::FxHashSet;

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
pub struct Rounds(Vec<Round>);

/// The cases of one process.
#[derive(Clone)]
pub struct Round {
    /// In the order in which they run.
    pub cases: Arc<[SolvedCase]>,
    work: usize,
}

/// What one source may add to a run.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub draws: usize,
    pub work: usize,
}

/// Different cases of the `correct` tier, each with its work.
pub(super) struct Gathering<'a> {
    task: &'a TaskEntry,
    cases: Vec<(Case, usize)>,
    seen: FxHashSet<Case>,
}

impl Rounds {
    /// One round for each of these lists, under the plain time limit.
    pub fn new(
        task: &TaskEntry,
        lists: impl IntoIterator<Item = Vec<Case>>,
    ) -> Result<Self, OracleError> {
        let lists = lists.into_iter().filter(|cases| !cases.is_empty());
        lists.map(|cases| Round::new(task, cases, 0)).collect::<Result<_, _>>().map(Self)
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

    /// Each round in turn.
    pub fn iter(&self) -> impl Iterator<Item = &Round> {
        self.0.iter()
    }

    /// The cases of every round.
    pub fn cases(&self) -> impl Iterator<Item = &SolvedCase> {
        self.iter().flat_map(|round| round.cases.iter())
    }
}

impl Round {
    fn new(task: &TaskEntry, cases: Vec<Case>, work: usize) -> Result<Self, OracleError> {
        Ok(Self { cases: task.solved(cases)?.into(), work })
    }

    /// How many times the plain time limit it gets.
    pub fn time_factor(&self) -> u32 {
        self.work.clamp(1, ROUND_WORK).div_ceil(WORK_PER_LIMIT) as u32
    }
}

impl<'a> Gathering<'a> {
    pub fn new(task: &'a TaskEntry) -> Self {
        Self { task, cases: Vec::new(), seen: FxHashSet::default() }
    }

    /// Adds a case that is known to be within the limits.
    pub fn add(&mut self, case: Case) {
        if self.seen.insert(case.clone()) {
            let work = self.task.work(&case, ROUND_WORK);
            self.cases.push((case, work));
        }
    }

    /// Adds a case if it is within the limits.
    pub fn offer(&mut self, case: Case) {
        if self.task.broken_limit(&case).is_none() {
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
                && let Some(work) = self.task.work_within(&case, share.work / parts)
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

    pub fn into_rounds(self) -> Result<Rounds, OracleError> {
        let (mut rounds, mut round, mut total) = (Vec::new(), Vec::new(), 0);
        for (case, work) in self.cases {
            if total + work > ROUND_WORK && !round.is_empty() {
                rounds.push(Round::new(self.task, take(&mut round), take(&mut total))?);
            }
            round.push(case);
            total += work;
        }
        if !round.is_empty() {
            rounds.push(Round::new(self.task, round, total)?);
        }
        Ok(Rounds(rounds))
    }
}
