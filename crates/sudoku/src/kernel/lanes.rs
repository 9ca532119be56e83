//! The part of the search that is done lane by lane, while the sheet holds records.

use std::cell::Cell;

use backtrack_core::Bits;

use super::sheet::{Record, pack, split, unpack};
use super::{Jobs, Sheet, Word};
use crate::Classic;

pub struct LaneStacks<'i, 'a> {
    jobs: Jobs<'i, 'a>,
    limit: u64,
    lanes: Vec<Lane<'a>>,
}

#[derive(Clone, Default)]
struct Lane<'a> {
    /// The count and the solution of this lane's puzzle. Lanes that help each other share them.
    outcome: Option<(&'a Cell<u64>, &'a Cell<Classic>)>,
    /// The untried side of each guess.
    stack: Vec<Record>,
}

impl Lane<'_> {
    /// Whether the puzzle needs more solutions.
    #[inline(always)]
    fn is_wanted(&self, limit: u64) -> bool {
        self.outcome.is_some_and(|(count, _)| count.get() < limit)
    }

    #[inline(always)]
    fn backtrack(&mut self, limit: u64) -> Option<Record> {
        if !self.is_wanted(limit) {
            self.stack.clear();
        }
        self.stack.pop()
    }
}

impl<'i, 'a> LaneStacks<'i, 'a> {
    pub fn new(jobs: Jobs<'i, 'a>, limit: u64, width: usize) -> Self {
        Self { jobs, limit, lanes: vec![Lane::default(); width] }
    }

    /// Finds work for the lanes that are not `busy`. Returns those that start a new puzzle.
    #[inline(always)]
    pub fn refill<W: Word>(&mut self, sheet: &mut Sheet<W>, busy: &mut W) -> W {
        let (mut fresh, mut idle) = (W::NONE, W::NONE);
        for lane in each(!*busy) {
            if let Some(record) = self.lanes[lane].backtrack(self.limit) {
                sheet.set_record(lane, &record);
            } else if let Some((puzzle, outcome)) = self.jobs.next() {
                self.lanes[lane].outcome = Some((
                    Cell::from_mut(&mut outcome.count),
                    Cell::from_mut(&mut outcome.solution),
                ));
                sheet.set_record(lane, &pack(puzzle));
                flip(&mut fresh, lane);
            } else {
                flip(&mut idle, lane);
            }
        }
        let mut helpers = each(idle);
        'owners: for owner in each(!idle) {
            while !self.lanes[owner].stack.is_empty() && self.lanes[owner].is_wanted(self.limit) {
                let Some(helper) = helpers.next() else { break 'owners };
                sheet.set_record(helper, &self.lanes[owner].stack.remove(0));
                self.lanes[helper].outcome = self.lanes[owner].outcome;
                flip(&mut idle, helper);
            }
        }
        *busy = !idle;
        fresh
    }

    /// Counts the solutions that the `solved` lanes hold.
    #[inline(always)]
    pub fn collect<W: Word>(&mut self, sheet: &Sheet<W>, solved: W) {
        for lane in each(solved) {
            let (count, solution) = self.lanes[lane].outcome.expect("a solved lane has a puzzle");
            if count.get() == 0 {
                solution.set(unpack(&sheet.record(lane)));
            }
            count.set(self.limit.min(count.get() + 1));
        }
    }

    /// Makes a guess in each `stuck` lane, or frees it if a helper has finished its puzzle.
    #[inline(always)]
    pub fn guess<W: Word>(&mut self, sheet: &mut Sheet<W>, stuck: W, busy: &mut W) {
        for lane in each(stuck) {
            if self.lanes[lane].is_wanted(self.limit) {
                let [now, later] = split(sheet.record(lane));
                sheet.set_record(lane, &now);
                self.lanes[lane].stack.push(later);
            } else {
                flip(busy, lane);
            }
        }
    }
}

/// The lanes that are set.
#[inline(always)]
fn each<W: Word>(lanes: W) -> impl Iterator<Item = usize> {
    let (mut part, mut bits) = (0, Bits(lanes.parts()[0]));
    std::iter::from_fn(move || {
        while bits.0 == 0 {
            part += 1;
            bits = Bits(*lanes.parts().get(part)?);
        }
        Some(64 * part + bits.next()?)
    })
}

#[inline(always)]
fn flip<W: Word>(lanes: &mut W, lane: usize) {
    lanes.parts_mut()[lane / 64] ^= 1 << (lane % 64);
}
