//! Recording a search on the engine.

use std::fmt::Debug;
use std::ops::ControlFlow;

use backtrack_core::{Budget, Observer, Problem, Search, Status};

use super::{Traced, Tracer};
use crate::picture::Picture;

/// How to show a [`Problem`].
pub struct Scene<'a, P: Problem> {
    /// Names a choice, given the state before it is made.
    pub label: &'a dyn Fn(&P, P::Choice) -> String,
    /// Draws a state, with the choice that was just refused there, if one was.
    pub draw: &'a dyn Fn(&P, Option<P::Choice>) -> Picture,
    /// Why an open state is a dead end when no choice can be made from it.
    pub stuck: &'a str,
}

/// How far a search goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// To its first solution.
    First,
    /// To this many solutions.
    Found(u64),
    /// Through the whole tree.
    Exhausted,
}

impl Tracer {
    /// Records the engine's search of `problem`, and lists its solutions.
    pub fn search<P>(&mut self, problem: P, until: Until, scene: Scene<'_, P>) -> Traced
    where
        P: Problem<Solution: Debug>,
    {
        self.search_listing(problem, until, scene, &|solved| format!("{:?}", solved.solution()))
    }

    /// Like [`search`](Self::search), with `result` to write out a solved state.
    pub fn search_listing<P: Problem>(
        &mut self,
        problem: P,
        until: Until,
        scene: Scene<'_, P>,
        result: &dyn Fn(&P) -> String,
    ) -> Traced {
        let (depth, budget) = (self.depth(), Budget::unlimited().with_nodes(self.limit as u64));
        let label = "start".into();
        let mut recorder =
            Recorder { tracer: self, scene, result, label, stuck: false, state: Ok(()) };
        recorder.arrive(&problem, problem.status());

        let mut wanted = match until {
            Until::First => 1,
            Until::Found(count) => count,
            Until::Exhausted => u64::MAX,
        };
        let mut search = Search::observed(problem, recorder);
        let ending = search.visit_within(&budget, |_| {
            wanted = wanted.saturating_sub(1);
            if wanted == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let mut recorder = search.into_observer();
        if ending == Ok(None) {
            recorder.note_if_stuck();
        }
        // The tracer fills up before the budget runs out, so this also covers giving up.
        recorder.state?;
        while self.depth() > depth {
            self.keep();
        }
        Ok(())
    }
}

struct Recorder<'a, 's, P: Problem> {
    tracer: &'a mut Tracer,
    scene: Scene<'s, P>,
    result: &'a dyn Fn(&P) -> String,
    /// The label of the choice being made.
    label: String,
    /// Whether the current state is open and no choice has been made from it.
    stuck: bool,
    state: Traced,
}

impl<P: Problem> Recorder<'_, '_, P> {
    fn arrive(&mut self, problem: &P, status: Status) {
        self.state = self.tracer.enter(&self.label, (self.scene.draw)(problem, None));
        self.stuck = status == Status::Open;
        match status {
            _ if self.state.is_err() => {}
            Status::Solved | Status::SolvedAndOpen => {
                self.tracer.solution();
                self.tracer.listed((self.result)(problem));
            }
            Status::DeadEnd(reason) => self.tracer.dead_end(reason),
            Status::Open => {}
        }
    }

    fn note_if_stuck(&mut self) {
        if self.state.is_ok() && std::mem::take(&mut self.stuck) {
            self.tracer.dead_end(self.scene.stuck);
        }
    }
}

impl<P: Problem> Observer<P> for Recorder<'_, '_, P> {
    fn cut(&mut self, problem: &P, choice: P::Choice, reason: &'static str) {
        if self.state.is_ok() {
            let Scene { label, draw, .. } = self.scene;
            self.state =
                self.tracer.cut(label(problem, choice), reason, draw(problem, Some(choice)));
        }
    }

    fn choosing(&mut self, problem: &P, choice: P::Choice) {
        self.label = (self.scene.label)(problem, choice);
    }

    fn chose(&mut self, problem: &P, _: P::Choice, status: Status) {
        if self.state.is_ok() {
            self.arrive(problem, status);
        }
    }

    fn undid(&mut self, problem: &P, _: P::Choice) {
        self.note_if_stuck();
        if self.state.is_ok() {
            self.tracer.undo_to(&(self.scene.draw)(problem, None));
        }
    }
}
