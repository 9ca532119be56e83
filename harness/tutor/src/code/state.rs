//! Which variables a statement changes.

use std::ops::Range;

use super::{Code, Form};
use backtrack_grader::language::probing::Variable;

const ASSIGNMENTS: [&str; 12] =
    ["=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>="];
/// The methods that change a collection.
const CHANGERS: &str = "add append appendleft clear discard entry extend extend_from_slice fill insert pop \
    pop_back pop_front popleft push push_back push_front push_str remove retain reverse rotate_left \
    rotate_right setdefault swap swap_remove truncate update";
/// Helpers are followed this many calls deep.
const MAX_DEPTH: usize = 2;

/// One change to a variable.
pub(crate) struct Effect {
    pub variable: Variable,
    /// The statement that makes it, which may be in a helper.
    pub statement: usize,
}

impl Code<'_> {
    /// The last assignment sign of a statement, if it has one.
    pub fn assignment(&self, statement: usize) -> Option<usize> {
        let words = self.outermost(&self.words(statement));
        let is_simple = matches!(self.form(statement), Form::Simple | Form::Exit);
        words.filter(|&at| is_simple && ASSIGNMENTS.contains(&self.word(at))).last()
    }

    /// The variable that starts at a word, such as `self.board`, and the word after any indices.
    pub fn variable(&self, start: usize) -> Option<(Range<usize>, usize)> {
        let is_start = self.is_name(start) || self.word(start) == "self";
        if !is_start || matches!(self.word_before(start), "." | "::") || self.word(start + 1) == "("
        {
            return None;
        }
        let mut end = start + 1;
        while self.word(end) == "." && self.is_name(end + 1) && self.word(end + 2) != "(" {
            end += 2;
        }
        let mut after = end;
        while self.word(after) == "[" {
            after = self.skip(after);
        }
        Some((start..end, after))
    }

    /// What a statement changes by its own words.
    pub fn changes(&self, statement: usize) -> Vec<Variable> {
        let words = self.words(statement);
        let sign = self.assignment(statement).filter(|_| self.word(words.start) != "let");
        let targets =
            sign.map_or(Vec::new(), |sign| self.outermost(&(words.start..sign)).collect());
        let change = |start: usize| {
            let (name, after) = self.variable(start)?;
            let is_whole = name.end == after;
            // A closure or an arm of a `match` may assign too.
            let is_target =
                targets.contains(&start) || !is_whole && ASSIGNMENTS.contains(&self.word(after));
            // `x = 1` only binds a name, unless `x` was something before.
            let is_binding = is_whole
                && name.len() == 1
                && self.word_before(start) != "*"
                && sign.is_some_and(|sign| {
                    self.word(sign) == "=" && !self.has_word(sign..words.end, &[self.word(start)])
                });
            let is_changed = self.word(after) == "."
                && CHANGERS.split(' ').any(|method| method == self.word(after + 1));
            (is_target && !is_binding || is_changed).then(|| Variable {
                name: self.quote(&name).into(),
                is_assigned: is_target && is_whole,
            })
        };
        self.own_words(statement).filter_map(change).collect()
    }

    /// What a statement changes, by the statements inside it and the functions that it calls too.
    pub fn effects(&self, statement: usize) -> Vec<Effect> {
        self.effects_within(statement, MAX_DEPTH)
    }

    fn effects_within(&self, statement: usize, depth: usize) -> Vec<Effect> {
        let mut effects = Vec::new();
        for statement in std::iter::once(statement).chain(self.inside(statement)) {
            let changes = self.changes(statement).into_iter();
            effects.extend(changes.map(|variable| Effect { variable, statement }));
        }
        let mut followed = Vec::new();
        for call in self.calls_in(self.words(statement)).filter(|_| depth > 0) {
            if followed.contains(&call.callee) {
                continue;
            }
            followed.push(call.callee);
            let mut given = self.items(call.word + 1);
            if self.word_before(call.word) == "." {
                given.insert(0, call.word - 2..call.word - 1);
            }
            for Effect { variable, statement } in self.effects_within(call.callee, depth - 1) {
                // A parameter stands for what the caller gave.
                let root = variable.name.split('.').next().unwrap_or_default();
                let at = self.parameters(call.callee).iter().position(|name| name == root);
                let name = match at.and_then(|at| given.get(at)) {
                    Some(given) => given
                        .clone()
                        .find_map(|word| self.variable(word))
                        .map(|(name, _)| variable.name.replacen(root, self.quote(&name), 1)),
                    None => Some(variable.name.clone()).filter(|_| !self.binds(call.callee, root)),
                };
                let is_assigned = variable.is_assigned && variable.name.contains('.');
                effects.extend(
                    name.map(|name| Effect { variable: Variable { name, is_assigned }, statement }),
                );
            }
        }
        effects
    }

    /// The names that a function's statements bind, each once.
    pub fn locals(&self, function: usize) -> Vec<&str> {
        let mut names = Vec::new();
        for statement in self.body(function) {
            let words = self.words(statement);
            let bound = match self.assignment(statement) {
                Some(sign) if self.word(sign) == "=" => words.start..sign,
                _ if self.word(words.start) == "for" => self.split(&words, &["in"]).remove(0),
                _ => continue,
            };
            let bound = self.split(&bound, &[":"]).into_iter().next().unwrap_or_default();
            let is_plain = !self.has_word(bound.clone(), &["[", ".", "*"]);
            for at in bound.filter(|&at| is_plain && self.is_name(at)) {
                names.extend(Some(self.word(at)).filter(|name| !names.contains(name)));
            }
        }
        names
    }

    fn binds(&self, function: usize, name: &str) -> bool {
        let is_outer = |one: usize| {
            let words = self.words(one);
            matches!(self.word(words.start), "nonlocal" | "global") && self.has_word(words, &[name])
        };
        self.locals(function).contains(&name) && !self.body(function).any(is_outer)
    }
}
