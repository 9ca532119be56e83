//! One value under two names, and a value that outlasts the call that it was meant for.

use std::ops::Range;

use backtrack_model::report::CauseKind::{AliasedResult, MemoKey};

use super::{Suspect, filled, memo, rank};
use crate::code::{Code, Form};
use backtrack_grader::language::probing::{Change, Step};

/// What is stored, returned or yielded without a copy.
pub(super) fn shared(code: &Code, function: usize) -> Vec<Suspect> {
    let mut suspects = lasting(code, function);
    for statement in
        code.body(function).filter(|&one| matches!(code.form(one), Form::Simple | Form::Exit))
    {
        let (words, sign) = (code.words(statement), code.assignment(statement));
        let mut values = match (sign, code.word(words.start)) {
            (Some(sign), _) => code.split(&(sign + 1..words.end), &[","]),
            (_, "return" | "yield") => code.split(&(words.start + 1..words.end), &[","]),
            _ => Vec::new(),
        };
        let stores = words
            .clone()
            .filter(|&at| code.word(at) == "(" && code.word(at.wrapping_sub(2)) == ".");
        values.extend(
            stores.filter(|_| !code.changes(statement).is_empty()).flat_map(|at| code.items(at)),
        );
        values.retain(|value| {
            value.clone().any(|at| code.is_name(at)) && code.word(value.start) != "from"
        });
        suspects.extend(values.iter().filter_map(|value| copy_of(code, value)));

        // `+=` changes a list in place, and `+` makes a new one.
        if let Some(sign) = sign.filter(|&sign| {
            sign == words.start + 1 && code.word(sign) != "=" && code.idioms.copied.is_some()
        }) {
            let (name, operator) = (code.word(words.start), code.word(sign).trim_end_matches('='));
            let new =
                format!("{name} = {name} {operator} ({})", code.quote(&(sign + 1..words.end)));
            let edit = vec![Change::Statement(code.statements[statement].span.clone(), new)];
            let fact = format!("This line changes `{name}` in place, and others share it.");
            suspects
                .push(Suspect::new(edit, AliasedResult, code.line(sign), rank::MEMO).showing(fact));
        }
    }
    suspects
}

/// What is handed to another function without a copy.
pub(super) fn passed(code: &Code, function: usize) -> Vec<Suspect> {
    let arguments = code.calls_in(code.words(function)).flat_map(|call| code.items(call.word + 1));
    arguments.filter_map(|value| copy_of(code, &value)).collect()
}

fn copy_of(code: &Code, value: &Range<usize>) -> Option<Suspect> {
    let text = code.quote(value);
    let is_variable = code.variable(value.start).is_some_and(|(_, after)| after == value.end)
        && !text.contains(':');
    let fact = match value.clone().any(|at| code.word(at) == "*" && code.word_before(at) == "]") {
        true => "The rows that this line makes are all one and the same list.".into(),
        false if is_variable => {
            format!("This line hands on `{text}` itself and no copy, and it is changed afterwards.")
        }
        false => {
            "Part of the value on this line is shared with something that is changed afterwards."
                .into()
        }
    };
    let edit = vec![Change::Words(code.span(value), filled(code.idioms.copied?, "", text))];
    let is_call = code.calls_in(value.clone()).next().is_some();
    let rank = if is_call { rank::MEMO } else { rank::SHARED };
    Some(Suspect::new(edit, AliasedResult, code.line(value.start), rank).showing(fact))
}

/// Default values and globals, which are made only once.
fn lasting(code: &Code, function: usize) -> Vec<Suspect> {
    let (Some(renewal), Some(first)) = (&code.idioms.renewed, code.body(function).next()) else {
        return Vec::new();
    };
    let at_start = |idiom, name, value| {
        Change::Before(code.statements[first].span.clone(), Step::Run(filled(idiom, name, value)))
    };
    let suspect = |edit, name: &str, word| {
        let fact = format!(
            "`{name}` is made only once, so each use starts with what the last one left in it."
        );
        let is_memo =
            code.functions().any(|one| memo::memos(code, one).iter().any(|memo| memo == name));
        Suspect::new(
            edit,
            if is_memo { MemoKey } else { AliasedResult },
            code.line(word),
            rank::SHARED,
        )
        .showing(fact)
    };
    let mut suspects = Vec::new();
    for parameter in code.items(code.words(function).start + 2) {
        if let [_, value] = &code.split(&parameter, &["="])[..]
            && value.len() > 1
        {
            let name = code.word(parameter.start);
            let unset = Change::Words(code.span(value), renewal.no_default.into());
            suspects.push(suspect(
                vec![unset, at_start(renewal.default, name, code.quote(value))],
                name,
                value.start,
            ));
        }
    }
    let outside = (0..code.statements.len()).filter(|&one| code.function_of(one).is_none());
    for statement in outside.filter(|_| !code.is_recursive(function)) {
        let (words, Some(sign)) = (code.words(statement), code.assignment(statement)) else {
            continue;
        };
        let class =
            code.statements[statement].parent.map(|class| code.word(code.words(class).start + 1));
        let name = Vec::from_iter(class.into_iter().chain([code.word(words.start)])).join(".");
        let renewed = |idiom| filled(idiom, &name, code.quote(&(sign + 1..words.end)));
        let before =
            |idiom| Change::Before(code.statements[first].span.clone(), Step::Run(renewed(idiom)));
        suspects.extend(
            renewal.global.iter().map(|idiom| suspect(vec![before(idiom)], &name, words.start)),
        );
    }
    suspects
}
