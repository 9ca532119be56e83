//! A choice that is not taken back.
//!
//! We do not work out its opposite. The edit copies the variable before the choice and restores it
//! afterwards, which serves for any choice, even one that a helper makes in a loop.

use backtrack_model::report::CauseKind::MissingUndo;

use super::{Suspect, memo, rank};
use crate::code::{CallSite, Code, Form};
use backtrack_grader::language::probing::{Change, Edit, Step, Variable};

/// A change that comes before a recursive call.
struct Choice {
    variable: Variable,
    /// The statement of the function that makes it, or that calls a helper to.
    statement: usize,
    /// Where to point.
    line: usize,
}

impl Choice {
    /// Whether a statement comes after the recursive call, and changes what this changed before it.
    fn is_undone_by(&self, code: &Code, statement: usize) -> bool {
        code.search_in(statement).is_none()
            && (self.statement..statement).any(|one| code.search_in(one).is_some())
            && code
                .effects(statement)
                .iter()
                .any(|effect| effect.variable.name == self.variable.name)
    }
}

pub(super) fn missing(code: &Code, function: usize) -> Vec<Suspect> {
    let mut choices = choices(code, function);
    // Restoring at a choice that has its undo also hides what deeper calls leak, so it is believed last.
    choices.sort_by_key(|choice| {
        code.block(choice.statement).into_iter().any(|one| choice.is_undone_by(code, one))
    });
    let mut groups = Vec::from_iter(choices.iter().map(|choice| vec![choice]));
    for first in &choices {
        let block = code.block(first.statement);
        let together = Vec::from_iter(choices.iter().filter(|one| block.contains(&one.statement)));
        groups.extend((together.len() > 1).then_some(together));
    }
    let mut suspects = Vec::new();
    for group in groups {
        let mut variables = Vec::from_iter(group.iter().map(|choice| choice.variable.clone()));
        variables.dedup_by(|one, other| one.name == other.name);
        let leaked = Vec::from_iter(variables.iter().map(|variable| variable.name.clone()));
        let fact =
            format!("A change to `{}` is still there when the next choice is tried.", leaked[0]);
        let earliest = group.iter().map(|choice| choice.statement).min().unwrap_or_default();
        for edit in restorings(code, function, earliest, &variables) {
            let suspect = Suspect::new(edit, MissingUndo, group[0].line, rank::UNDO).showing(&fact);
            suspects.push(Suspect { leaked: leaked.clone(), ..suspect });
        }
    }
    suspects
}

/// Whether a statement undoes any choice of its function, or is meant to.
pub(super) fn is_undo(code: &Code, function: usize, statement: usize) -> bool {
    choices(code, function).iter().any(|choice| choice.is_undone_by(code, statement))
}

/// Whether a function is called only to undo a choice.
pub(super) fn is_undoer(code: &Code, function: usize) -> bool {
    let mut calls = code.calls.iter().filter(|call| call.callee == function).peekable();
    let undoes = |call: &CallSite| {
        code.function_of(call.statement).is_some_and(|caller| is_undo(code, caller, call.statement))
    };
    calls.peek().is_some() && calls.all(undoes)
}

fn choices(code: &Code, function: usize) -> Vec<Choice> {
    let (mut choices, memos) = (Vec::new(), memo::memos(code, function));
    for statement in code.body(function) {
        let later =
            Vec::from_iter(code.block(statement).into_iter().filter(|&one| one >= statement));
        let Some(&call) = later.iter().find(|&&one| code.search_in(one).is_some()) else {
            continue;
        };
        let leaves = code.inside(statement).any(|one| code.form(one) == Form::Exit);
        let effects = match code.search_in(statement) {
            // A choice may be made by a condition, and a caller may leave the choice to its search.
            Some(search) if search.statement == statement && !code.is_recursive(function) => {
                code.effects(statement)
            }
            _ if call == statement || leaves => {
                let mut effects = code.effects(statement);
                effects.retain(|effect| effect.statement == statement);
                effects
            }
            _ => code.effects(statement),
        };
        // If a helper undoes the rest, the line to see is the one that it has no opposite of.
        let mut undoing =
            later.iter().filter(|&&one| one > call).flat_map(|&one| code.calls_in(code.words(one)));
        let has_undoer = undoing.any(|call| !code.searches(call.callee));
        for effect in effects.into_iter().filter(|effect| !memos.contains(&effect.variable.name)) {
            let is_direct = code.function_of(effect.statement) == Some(function);
            let pointed = if is_direct || has_undoer || call == statement {
                effect.statement
            } else {
                statement
            };
            let is_known = |one: &Choice| {
                one.statement == statement && one.variable.name == effect.variable.name
            };
            if !choices.iter().any(is_known) {
                choices.push(Choice {
                    variable: effect.variable,
                    statement,
                    line: code.statements[pointed].line,
                });
            }
        }
    }
    choices
}

/// Each way to restore `variables` to what they were before the statement `choice`.
fn restorings(code: &Code, function: usize, choice: usize, variables: &[Variable]) -> Vec<Edit> {
    let span = |one: usize| code.statements[one].span.clone();
    let save = |one| Change::Before(span(one), Step::Save(variables.into()));
    let before = |one| Change::Before(span(one), Step::Restore(variables.into()));
    let is_exit = |one: usize| code.form(one) == Form::Exit || code.statements[one].is_value;
    let after = |one| match is_exit(one) {
        true => before(one),
        false => Change::After(span(one), Step::Restore(variables.into())),
    };
    let block = code.block(choice);
    let later = Vec::from_iter(block.iter().copied().filter(|&one| one >= choice));
    let last = *later.last().unwrap_or(&choice);
    let calls = later.iter().copied().filter(|&one| code.search_in(one).is_some());
    let inside = || later.iter().flat_map(|&one| code.inside(one));
    let exits = Vec::from_iter(inside().filter(|&one| code.form(one) == Form::Exit));

    let ends = calls.chain([last]).chain(exits.iter().copied());
    let mut edits = Vec::from_iter(ends.map(|end| vec![save(choice), after(end)]));
    edits.push(
        [save(choice), after(last)]
            .into_iter()
            .chain(exits.iter().map(|&one| before(one)))
            .collect(),
    );
    // Every turn of a loop can start afresh, however the one before it ended.
    let around = code.outwards(choice).skip(1).take_while(|&one| one != function);
    for repeated in around.filter(|&one| code.form(one) == Form::Loop).take(1) {
        edits.push(vec![save(repeated), before(repeated + 1), after(repeated)]);
    }
    edits
}
