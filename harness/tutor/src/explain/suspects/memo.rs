//! A memo that gives wrong answers. Turning it off proves that.

use backtrack_model::report::CauseKind::MemoKey;

use super::{Suspect, rank};
use crate::code::{Code, Form};
use backtrack_grader::language::probing::{Change, Step};

const USUAL_NAMES: [&str; 3] = ["memo", "cache", "dp"];

pub(super) fn lookups(code: &Code, function: usize) -> Vec<Suspect> {
    let (mut suspects, span) = (Vec::new(), |one: usize| code.statements[one].span.clone());
    let body = Vec::from_iter(code.body(function));
    let decorators = code.block(function).into_iter().filter(|&one| one + 1 == function);
    for decorator in decorators.filter(|&one| {
        code.quote(&code.words(one)).contains("cache") && code.word(code.words(one).start) == "@"
    }) {
        let edit = vec![Change::Statement(span(decorator), String::new())];
        let fact = format!(
            "An answer of `{}` is remembered, and used again where it is wrong.",
            code.name(function)
        );
        suspects.push(
            Suspect::new(edit, MemoKey, code.statements[decorator].line, rank::MEMO).showing(fact),
        );
    }
    for memo in memos(code, function) {
        let field = memo.rsplit('.').next().unwrap_or_default();
        let mentions = |&&one: &&usize| code.own_words(one).any(|at| code.word(at) == field);
        let is_store =
            |&&one: &&usize| code.changes(one).iter().any(|changed| changed.name == memo);
        let is_declaration =
            |one: usize| matches!(code.word(code.words(one).start), "global" | "nonlocal");
        let Some(&lookup) = body.iter().filter(mentions).find(|&&one| !is_declaration(one)) else {
            continue;
        };

        let stores = body.iter().filter(is_store).filter(|&&one| code.form(one) == Form::Simple);
        let cleared = Step::Run(format!("{memo}.clear(){}", code.idioms.end));
        let mut edits = vec![
            vec![Change::Before(span(lookup), cleared)],
            stores.map(|&one| Change::Statement(span(one), String::new())).collect(),
            vec![Change::Statement(span(lookup), String::new())],
        ];
        for condition in code.conditions(lookup) {
            edits.extend(
                code.idioms
                    .truths
                    .map(|truth| vec![Change::Words(code.span(&condition), truth.into())]),
            );
        }
        // The key is most often made on a line of its own, just before.
        let makes_key = |&&one: &&usize| {
            let bound =
                code.assignment(one).map(|sign| code.words(one).start..sign).unwrap_or_default();
            let uses = |at| {
                body.iter().filter(move |&&other| {
                    other != one
                        && code.own_words(other).any(|word| code.word(word) == code.word(at))
                })
            };
            let is_used = |at| {
                uses(at).any(|&other| other == lookup) && uses(at).all(|other| mentions(&other))
            };
            one < lookup
                && bound.len() <= 2
                && bound.into_iter().any(|at| code.is_name(at) && is_used(at))
        };
        let line = code.statements[*body.iter().rfind(makes_key).unwrap_or(&lookup)].line;
        let fact = format!(
            "What `{memo}` remembers from one call is used for another, where it is wrong."
        );
        let edits = edits.into_iter().filter(|edit| !edit.is_empty());
        suspects
            .extend(edits.map(|edit| Suspect::new(edit, MemoKey, line, rank::MEMO).showing(&fact)));
    }
    suspects
}

/// The collections that a recursive function reads, and writes only once it knows an answer.
pub(super) fn memos(code: &Code, function: usize) -> Vec<String> {
    let body = || code.body(function).filter(|_| code.is_recursive(function));
    let searches = |&one: &usize| code.search_in(one).is_some_and(|call| call.statement == one);
    let Some(first_call) = body().find(searches) else { return Vec::new() };
    let changed = |statements: &mut dyn Iterator<Item = usize>| {
        let variables = statements.flat_map(|one| code.changes(one));
        Vec::from_iter(variables.filter(|one| !one.is_assigned).map(|one| one.name))
    };
    let is_choice = |&one: &usize| {
        one < first_call
            || code
                .block(one)
                .iter()
                .any(|later| *later > one && searches(later) && code.search_in(one).is_none())
    };
    let before = changed(&mut body().filter(is_choice));
    let is_read_first = |name: &str| {
        let field = name.rsplit('.').next().unwrap_or_default();
        let reads = |one: usize| {
            code.changes(one).is_empty() && code.own_words(one).any(|at| code.word(at) == field)
        };
        body().take_while(|&one| one < first_call).any(reads)
    };
    let mut memos = changed(&mut body());
    memos.retain(|name| {
        USUAL_NAMES.iter().any(|usual| name.to_lowercase().contains(usual))
            || !before.contains(name) && is_read_first(name)
    });
    memos.sort();
    memos.dedup();
    memos
}
