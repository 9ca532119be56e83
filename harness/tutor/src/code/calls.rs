//! Which of a solver's functions call which, as far as their names tell.

use std::ops::Range;

use super::{Code, Form};

/// A place where one of the solver's own functions is called.
#[derive(Clone, Copy)]
pub(crate) struct CallSite {
    /// The word that names it.
    pub word: usize,
    pub statement: usize,
    pub callee: usize,
}

impl Code<'_> {
    pub(super) fn with_calls(mut self) -> Self {
        let functions = Vec::from_iter(self.functions());
        let call = |word: usize| {
            let statement = self.words[word].statement?;
            let is_call =
                self.word(word + 1) == "(" && !matches!(self.word_before(word), "fn" | "def");
            let named =
                functions.iter().filter(|&&one| is_call && self.name(one) == self.word(word));
            // `math.factorial` is not the solver's `factorial`, and nor is a list's `count`.
            let is_meant = |&&one: &&usize| {
                let is_member = self.parameters(one).first().is_some_and(|first| first == "self");
                self.word_before(word) != "." || is_member || self.word_before(word - 1) == "self"
            };
            let is_near = |&&one: &&usize| {
                self.function_of(one).map(|outer| self.outwards(statement).any(|one| one == outer))
            };
            let visible = named.filter(is_meant).filter(|one| is_near(one) != Some(false));
            Some(CallSite { word, statement, callee: *visible.max_by_key(is_near)? })
        };
        self.calls = (0..self.words.len()).filter_map(call).collect();

        let mut callees = vec![Vec::new(); self.statements.len()];
        for call in &self.calls {
            self.function_of(call.statement)
                .into_iter()
                .for_each(|one| callees[one].push(call.callee));
        }
        self.reach = vec![Vec::new(); self.statements.len()];
        for function in functions {
            let mut waiting = callees[function].clone();
            while let Some(callee) = waiting.pop() {
                if !self.reach[function].contains(&callee) {
                    self.reach[function].push(callee);
                    waiting.extend(&callees[callee]);
                }
            }
        }
        self
    }

    /// Whether a function calls itself, directly or through others.
    pub fn is_recursive(&self, function: usize) -> bool {
        self.reach[function].contains(&function)
    }

    /// Whether calling a function starts a recursion.
    pub fn searches(&self, function: usize) -> bool {
        self.reach[function].iter().any(|&callee| self.is_recursive(callee))
    }

    pub fn calls_in(&self, words: Range<usize>) -> impl Iterator<Item = CallSite> {
        self.calls.iter().copied().filter(move |call| words.contains(&call.word))
    }

    /// The first call in a statement, at any depth, that starts a recursion.
    pub fn search_in(&self, statement: usize) -> Option<CallSite> {
        let calls = self.calls_in(self.words(statement));
        calls
            .filter(|_| self.form(statement) != Form::Function)
            .find(|call| self.searches(call.callee))
    }

    /// Whether a function gives a value on any path.
    pub fn gives_a_value(&self, function: usize) -> bool {
        self.body(function).any(|one| {
            let words = self.words(one);
            let returns = self.word(words.start) == "return" && words.len() > 1;
            returns || self.statements[one].is_value || self.word(words.start) == "yield"
        })
    }

    /// The functions that `task` may use. A mention is enough, since a function can be passed on.
    pub fn used_by(&self, task: &str) -> Vec<usize> {
        let is_root = |&one: &usize| self.name(one) == task || self.name(one).starts_with("__");
        let (mut used, mut done) = (Vec::from_iter(self.functions().filter(is_root)), 0);
        while let Some(&function) = used.get(done) {
            let is_mentioned =
                |&one: &usize| self.has_word(self.words(function), &[self.name(one)]);
            let new = Vec::from_iter(
                self.functions().filter(|one| !used.contains(one)).filter(is_mentioned),
            );
            used.extend(new);
            done += 1;
        }
        used
    }
}
