//! The one depth-first loop.
//!
//! Recursion keeps "the choice I made and the ones I have yet to try" in a call frame. Here that
//! pair goes on a `Vec`, which lets the search go as deep as memory allows, and stop and resume.

use std::mem;
use std::ops::ControlFlow;
use std::task::Poll;

use crate::{Budget, GaveUp, Observer, Problem};

/// A depth-first walk over a [`Problem`], and a lazy iterator over its solutions.
///
/// The `_within` methods take a [`Budget`]. Every method carries on from where the last stopped.
pub struct Search<P: Problem, O = ()> {
    problem: P,
    observer: O,
    /// Each choice that led here, with its untried siblings.
    path: Vec<(P::Choice, P::Choices)>,
    next: Next<P::Choices>,
    stats: Stats,
}

/// How much work a search has done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stats {
    /// Choices made: the nodes of the search tree, without its root.
    pub nodes: u64,
    /// Choices refused by [`Problem::objection`].
    pub cuts: u64,
    /// Solutions reached.
    pub solutions: u64,
}

/// Where a paused search picks up.
enum Next<Choices> {
    Start,
    Try(Choices),
    Backtrack,
}

impl<P: Problem> Search<P> {
    /// A search from the present state of `problem`.
    pub fn new(problem: P) -> Self {
        Self::observed(problem, ())
    }
}

impl<P: Problem, O: Observer<P>> Search<P, O> {
    /// A search that reports each step to `observer`.
    pub fn observed(problem: P, observer: O) -> Self {
        Self { problem, observer, path: Vec::new(), next: Next::Start, stats: Stats::default() }
    }

    /// The next solution, or `Ok(None)` if there is certainly none.
    pub fn next_within(&mut self, budget: &Budget) -> Result<Option<P::Solution>, GaveUp> {
        self.visit_within(budget, |solved| ControlFlow::Break(solved.solution()))
    }

    /// The number of solutions left. They are counted one by one, so a `u64` cannot overflow.
    pub fn count_within(&mut self, budget: &Budget) -> Result<u64, GaveUp> {
        let before = self.stats.solutions;
        self.visit_within(budget, |_| ControlFlow::<()>::Continue(()))?;
        Ok(self.stats.solutions - before)
    }

    /// Shows each solved state to `visit` without copying it, until `visit` breaks with a value.
    pub fn visit_within<B>(
        &mut self,
        budget: &Budget,
        visit: impl FnMut(&P) -> ControlFlow<B>,
    ) -> Result<Option<B>, GaveUp> {
        let mut meter = budget.meter();
        self.walk(|| meter.tick(), visit)
    }

    /// The same, but `Pending` after `nodes` more nodes, so that several methods can take turns.
    pub fn visit_for<B>(
        &mut self,
        nodes: u64,
        budget: &Budget,
        visit: impl FnMut(&P) -> ControlFlow<B>,
    ) -> Result<Poll<Option<B>>, GaveUp> {
        let (mut meter, mut turn) = (budget.meter(), 1..nodes);
        match self.walk(|| meter.tick().map_err(Some).and(turn.next().map(drop).ok_or(None)), visit)
        {
            Ok(found) => Ok(Poll::Ready(found)),
            Err(None) => Ok(Poll::Pending),
            Err(Some(gave_up)) => Err(gave_up),
        }
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Ends the search and hands back its observer.
    pub fn into_observer(self) -> O {
        self.observer
    }

    /// [`visit_within`](Self::visit_within) with no budget.
    pub fn visit<B>(&mut self, visit: impl FnMut(&P) -> ControlFlow<B>) -> Option<B> {
        let Ok(found) = self.walk(|| Ok::<(), std::convert::Infallible>(()), visit);
        found
    }

    /// Walks until `visit` breaks, `pay` refuses a node, or the tree is exhausted.
    #[inline]
    fn walk<B, E>(
        &mut self,
        mut pay: impl FnMut() -> Result<(), E>,
        mut visit: impl FnMut(&P) -> ControlFlow<B>,
    ) -> Result<Option<B>, E> {
        if let Next::Start = self.next {
            let status = self.problem.status();
            self.next =
                if status.is_open() { Next::Try(self.problem.choices()) } else { Next::Backtrack };
            if status.is_solved() {
                self.stats.solutions += 1;
                if let ControlFlow::Break(value) = visit(&self.problem) {
                    return Ok(Some(value));
                }
            }
        }
        let resumed = match mem::replace(&mut self.next, Next::Backtrack) {
            Next::Try(untried) => Some(untried),
            Next::Start | Next::Backtrack => self.backtrack(),
        };
        let Some(mut untried) = resumed else { return Ok(None) };

        let mut upcoming = untried.next();
        loop {
            let Some(choice) = upcoming else {
                let Some(siblings) = self.backtrack() else { return Ok(None) };
                untried = siblings;
                upcoming = untried.next();
                continue;
            };
            if let Some(reason) = self.problem.objection(choice) {
                self.stats.cuts += 1;
                self.observer.cut(&self.problem, choice, reason);
                upcoming = untried.next();
                continue;
            }

            self.observer.choosing(&self.problem, choice);
            self.problem.choose(choice);
            self.stats.nodes += 1;
            let status = self.problem.status();
            self.observer.chose(&self.problem, choice, status);

            let mut pause = pay().err().map(Err);
            if status.is_solved() {
                self.stats.solutions += 1;
                if let ControlFlow::Break(value) = visit(&self.problem) {
                    pause = Some(Ok(Some(value)));
                }
            }
            if let Some(outcome) = pause {
                self.path.push((choice, untried));
                if status.is_open() {
                    self.next = Next::Try(self.problem.choices());
                }
                return outcome;
            }

            // Many nodes have no children, and those never touch the stack.
            if status.is_open() {
                let mut children = self.problem.choices();
                upcoming = children.next();
                if upcoming.is_some() {
                    self.path.push((choice, mem::replace(&mut untried, children)));
                    continue;
                }
            }
            self.undo(choice);
            upcoming = untried.next();
        }
    }

    /// Takes back the latest choice on the path and returns its untried siblings.
    #[inline]
    fn backtrack(&mut self) -> Option<P::Choices> {
        let (choice, siblings) = self.path.pop()?;
        self.undo(choice);
        Some(siblings)
    }

    #[inline]
    fn undo(&mut self, choice: P::Choice) {
        self.problem.undo(choice);
        self.observer.undid(&self.problem, choice);
    }
}

impl<P: Problem, O: Observer<P>> Iterator for Search<P, O> {
    type Item = P::Solution;

    fn next(&mut self) -> Option<P::Solution> {
        self.visit(|solved| ControlFlow::Break(solved.solution()))
    }

    /// Counts without building any solution.
    fn count(mut self) -> usize {
        let before = self.stats.solutions;
        self.visit(|_| ControlFlow::<()>::Continue(()));
        usize::try_from(self.stats.solutions - before).expect("the count fits a usize")
    }
}
