//! A value that is worked out and then not used.

use backtrack_model::report::CauseKind::DroppedResult;

use super::{Suspect, filled, rank};
use crate::code::{Code, Form};
use backtrack_grader::language::probing::{Change, Step};

pub(super) fn dropped(code: &Code, function: usize) -> Vec<Suspect> {
    let (mut suspects, idioms) = (Vec::new(), code.idioms);
    let variables = variables(code, function);
    for statement in code.body(function).filter(|&one| code.form(one) == Form::Simple) {
        let (mut words, place) = (code.words(statement), &code.statements[statement]);
        let mut suspect = |new: String, fact: &str| {
            let edit = vec![Change::Statement(place.span.clone(), new)];
            suspects
                .push(Suspect::new(edit, DroppedResult, place.line, rank::DROPPED).showing(fact));
        };
        let call = code.calls_in(words.clone()).find(|call| code.gives_a_value(call.callee));
        let callee = call.map(|call| code.name(call.callee));
        let sign = code.assignment(statement);
        let target = sign.map(|sign| code.quote(&(words.start..sign)));
        words.start = sign.map_or(words.start, |sign| sign + 1);
        let value = code.quote(&words);
        match (target, callee) {
            (None | Some("let _" | "_"), _) => {
                let is_action = !code.changes(statement).is_empty()
                    || call.is_none() && code.calls_in(words.clone()).next().is_some()
                    || !code.is_name(words.start)
                        && !matches!(code.word(words.start), "self" | "Self" | "[" | "(");
                if is_action || code.word(words.start).starts_with("print") {
                    continue;
                }
                let fact = callee
                    .map_or("The value of this line is never used.".into(), |callee| {
                        format!("What `{callee}` returns on this line is never used.")
                    });
                idioms.passing_on.iter().for_each(|idiom| suspect(filled(idiom, "", value), &fact));
                for name in &variables {
                    idioms
                        .keeping
                        .iter()
                        .for_each(|idiom| suspect(filled(idiom, name, value), &fact));
                }
            }
            (Some(name), Some(callee))
                if sign.is_some_and(|sign| code.word(sign) == "=") && !name.contains('[') =>
            {
                let fact = format!(
                    "What `{callee}` returns on this line is lost, or takes the place of what came before."
                );
                let others = idioms.keeping.iter().map(|idiom| filled(idiom, name, value));
                others.for_each(|new| suspect(new, &fact));
                let passed_on =
                    idioms.passing_on.iter().skip(1).map(|idiom| filled(idiom, "", value));
                passed_on.for_each(|new| suspect(new, &fact));
            }
            _ => {}
        }
    }

    // A function may run off its end, where that is allowed.
    let last =
        code.body(function).filter(|&one| code.statements[one].parent == Some(function)).last();
    if let Some(last) = last.filter(|&last| code.form(last) != Form::Exit && idioms.end.is_empty())
    {
        let (line, fact) = (
            code.line(code.words(last).end - 1),
            format!("`{}` reaches its end here, and returns nothing.", code.name(function)),
        );
        for value in variables.iter().copied().chain(idioms.truths) {
            let step = Step::Run(filled(idioms.passing_on[0], "", value));
            let edit = vec![Change::After(code.statements[last].span.clone(), step)];
            suspects
                .push(Suspect::new(edit, DroppedResult, line, rank::MISSING_WORD).showing(&fact));
        }
    }
    suspects
}

fn variables<'a>(code: &'a Code, function: usize) -> Vec<&'a str> {
    let parameters = code.parameters(function).iter().map(String::as_str);
    code.locals(function).into_iter().chain(parameters.filter(|&name| name != "self")).collect()
}
