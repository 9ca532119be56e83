//! Writing a task in Rust: an [`Input`] for its arguments, and a [`Task`] made of plain functions.

mod compiled;
mod input;
mod listing;
pub mod rules;

use std::fmt::{Debug, Display};

use backtrack_core::Budget;
use proptest::strategy::BoxedStrategy;
pub use serde_json::{Value, from_value};

pub use input::{Input, Limit, each_line};
pub use listing::listed;

use crate::inputs::SeededRng;
use crate::oracle::Answers;
use crate::picture::Picture;
use crate::trace::{Traced, Tracer};

/// The [`Oracle`](crate::oracle::Oracle) of a function from `I` to `A`.
///
/// It starts from the model answer, by a constructor that says which other answers are right too.
/// Everything else is optional.
pub struct Task<I, A> {
    answers: Answers,
    model: fn(&I) -> A,
    judge: Box<Judge<I, A>>,
    limits: Vec<Limit<I>>,
    work: fn(&I, usize) -> usize,
    strategies: fn() -> Vec<BoxedStrategy<I>>,
    scale: fn(&mut SeededRng) -> Vec<I>,
    beyond: fn(&mut SeededRng) -> Option<I>,
    diagnose: fn(&I, &A, &A) -> Option<&'static str>,
    draw: fn(&I, &A) -> Option<Picture>,
    facts: fn(&A) -> Option<String>,
    alternatives: Box<Alternatives<I, A>>,
    trace: Option<fn(&I, &mut Tracer) -> Traced>,
    library: Option<Library<I, A>>,
}

/// Given an input, the model answer and another answer, it names the rule that the last breaks.
type Judge<I, A> = dyn Fn(&I, &A, &A) -> Result<(), String> + Send + Sync;
type Alternatives<I, A> = dyn Fn(&I) -> Option<Vec<A>> + Send + Sync;
type Library<I, A> = fn(&I, &Budget) -> anyhow::Result<A>;
/// Names the rule that one solution breaks. It shares nothing with the model answer.
type Verify<I, T, E> = fn(&I, &T) -> Result<(), E>;

impl<I: Input, A: PartialEq + Debug + 'static> Task<I, A> {
    /// A task with one right answer.
    pub fn unique(model: fn(&I) -> A) -> Self {
        Self::new(Answers::Unique, model, |_, expected, got| rules::exactly(expected, got))
    }
}

impl<I: Input, T: Debug + 'static> Task<I, Option<T>> {
    /// A task that takes any solution. The model only says whether there is one.
    pub fn any_valid<E: Display + 'static>(
        model: fn(&I) -> Option<T>,
        verify: Verify<I, T, E>,
    ) -> Self {
        Self::new(Answers::AnyValid, model, move |input, expected, got| {
            rules::any_valid(expected, got, |solution| verify(input, solution))
        })
    }

    /// Every solution, unless they are too many to list. They make a sharper test to paste.
    pub fn with_alternatives(self, all: fn(&I) -> Option<Vec<T>>) -> Self {
        let alternatives = move |input: &I| Some(all(input)?.into_iter().map(Some).collect());
        Self { alternatives: Box::new(alternatives), ..self }
    }
}

impl<I: Input, T: Ord + Debug + 'static> Task<I, Vec<T>> {
    /// A task that lists every solution, in any order.
    pub fn any_order<E: Display + 'static>(
        model: fn(&I) -> Vec<T>,
        verify: Verify<I, T, E>,
    ) -> Self {
        Self::new(Answers::AnyOrder, model, move |input, expected, got| {
            rules::all_valid(expected, got, |solution| verify(input, solution))
        })
    }
}

impl<I: Input, T: Ord + Clone + Debug + 'static> Task<I, Vec<Vec<T>>> {
    /// The same, where the order inside each solution is free too.
    pub fn any_order_inside_and_out<E: Display + 'static>(
        model: fn(&I) -> Vec<Vec<T>>,
        verify: Verify<I, Vec<T>, E>,
    ) -> Self {
        Self::new(Answers::AnyOrderInsideAndOut, model, move |input, expected, got| {
            let [expected, got] = [expected, got].map(|lists| rules::sorted_inside(lists));
            rules::all_valid(&expected, &got, |solution| verify(input, solution))
        })
    }
}

impl<I: Input, A: 'static> Task<I, A> {
    /// A task whose own `judge` says more than those above would. It is given the input, the model
    /// answer and the solver's, and names the rule that the last breaks.
    pub fn judged<E: Display + 'static>(
        answers: Answers,
        model: fn(&I) -> A,
        judge: fn(&I, &A, &A) -> Result<(), E>,
    ) -> Self {
        Self::new(answers, model, move |input, expected, got| {
            judge(input, expected, got).map_err(|broken| broken.to_string())
        })
    }

    fn new(
        answers: Answers,
        model: fn(&I) -> A,
        judge: impl Fn(&I, &A, &A) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            answers,
            model,
            judge: Box::new(judge),
            limits: Vec::new(),
            work: |_, _| 0,
            strategies: I::strategies,
            scale: |_| Vec::new(),
            beyond: |_| None,
            diagnose: |_, _, _| None,
            draw: |input, _| input.draw(),
            facts: |_| None,
            alternatives: Box::new(|_| None),
            trace: None,
            library: None,
        }
    }

    /// What the statement promises of the inputs, so that a textbook solver can finish in any search
    /// order. The `correct` tier reaches each limit and never passes one, even while shrinking.
    pub fn with_limits(mut self, limits: impl IntoIterator<Item = Limit<I>>) -> Self {
        self.limits.extend(limits);
        self
    }

    /// One more such promise. See [`Limit::new`].
    pub fn with_limit(self, words: &'static str, most: usize, measure: fn(&I) -> usize) -> Self {
        self.with_limits([Limit::new(words, most, measure)])
    }

    /// The [work](crate::inputs::work) of a textbook solver on an input. Counting may stop once it
    /// is past the second argument.
    pub fn with_work(self, work: fn(&I, usize) -> usize) -> Self {
        Self { work, ..self }
    }

    /// Takes the place of [`Input::strategies`] for this task.
    pub fn with_strategies(self, strategies: fn() -> Vec<BoxedStrategy<I>>) -> Self {
        Self { strategies, ..self }
    }

    /// The large inputs of the `scale` tier. The first is a gate: it defeats a textbook solver, yet
    /// takes only a moment with the tier's idea, even in Python.
    pub fn with_scale(self, scale: fn(&mut SeededRng) -> Vec<I>) -> Self {
        Self { scale, ..self }
    }

    /// An input past the limits that is easy with that idea. Many test that it is rightly applied.
    pub fn with_beyond(self, beyond: fn(&mut SeededRng) -> Option<I>) -> Self {
        Self { beyond, ..self }
    }

    /// The likely mistake in fixed words, given the input, the model answer and a wrong one. Only
    /// inputs that are within the limits, and shrunk, are asked about.
    pub fn with_diagnosis(self, diagnose: fn(&I, &A, &A) -> Option<&'static str>) -> Self {
        Self { diagnose, ..self }
    }

    /// The input with a wrong answer drawn on it. That answer may be any junk of the right type.
    pub fn with_drawing(self, draw: fn(&I, &A) -> Option<Picture>) -> Self {
        Self { draw, ..self }
    }

    /// What every valid answer has in common, for snapshots, if more than [`Answers`] can tell.
    pub fn with_facts(self, facts: fn(&A) -> Option<String>) -> Self {
        Self { facts, ..self }
    }

    /// Records the recursion on any allowed input, however large: the tracer ends it in time.
    pub fn with_trace(self, trace: fn(&I, &mut Tracer) -> Traced) -> Self {
        Self { trace: Some(trace), ..self }
    }

    /// The library's answer, which `serve` gives. On any input, it ends when the budget does.
    pub fn with_library(self, library: Library<I, A>) -> Self {
        Self { library: Some(library), ..self }
    }
}
