//! Python as statements. It is laid out anew with each on a line of its own, so that an edit can put
//! more beside any of them.

use super::Python;
use crate::language::Language;
use crate::language::outline::{arguments, bracketed, position_outside_brackets, text_at};
use crate::language::probing::{
    Idioms, MAX_TOKENS, Probing, Renewal, Statement, Syntax, line_break,
};
use crate::language::tokens::{self, Token};

const OPENERS: [&str; 7] = ["if", "for", "while", "def", "class", "try", "with"];
/// These go on with the statement before them.
const CLAUSES: [&str; 4] = ["elif", "else", "except", "finally"];

impl Probing for Python {
    fn syntax(&self, text: &str) -> Option<Syntax> {
        let tokens =
            Some(tokens::split(Language::Python, text)).filter(|all| all.len() <= MAX_TOKENS)?;
        let mut syntax = Syntax { text: String::new(), statements: Vec::new() };
        // For each statement that is still open: its indent, its index and its current block.
        let mut open: Vec<(usize, usize, usize)> = Vec::new();
        let (mut line, mut counted) = (1, 0);
        for (indent, words) in simple_lines(&tokens) {
            let (first, last) = (words[0].span(text), words[words.len() - 1].span(text));
            line += text[counted..first.start].matches(line_break(text)).count();
            counted = first.start;
            let is_clause = CLAUSES.contains(&words[0].text);
            open.retain(|&(outer, ..)| outer < indent || outer == indent && is_clause);
            syntax.text += &" ".repeat(open.len().checked_sub(is_clause.into())?);
            let start = syntax.text.len();
            syntax.text += &text[first.start..last.end];
            if is_clause {
                open.last_mut()?.2 = start + 1;
            } else {
                let (parent, block) =
                    open.last().map_or((None, 0), |&(_, at, block)| (Some(at), block));
                let defines = (words[0].text == "def").then(|| {
                    let list = bracketed(words.get(2..).unwrap_or_default()).0;
                    let own = (text_at(list, 0) == "self").then(|| "self".into());
                    let names =
                        own.into_iter().chain(arguments(list).into_iter().map(|one| one.name));
                    (text_at(words, 1).into(), names.collect())
                });
                open.push((indent, syntax.statements.len(), start + 1));
                let span = start..start;
                syntax.statements.push(Statement {
                    span,
                    line,
                    parent,
                    block,
                    is_value: false,
                    defines,
                });
            }
            open.iter().for_each(|&(_, at, _)| syntax.statements[at].span.end = syntax.text.len());
            syntax.text.push('\n');
        }
        Some(syntax)
    }

    fn idioms(&self) -> &'static Idioms {
        &Idioms {
            truths: ["False", "True"],
            end: "",
            negated: "(not ({x}))",
            rest: "{x}[1:]",
            passing_on: &[
                "return {x}",
                "_found = {x}\nif _found is not None and _found is not False: return _found",
                "if not {x}: return False",
                "yield from {x}",
            ],
            keeping: &["{name} += {x}", "{name} = {x}", "{name} = {x} or {name}"],
            copied: Some("_probe.copied({x})"),
            renewed: Some(Renewal {
                global: &["{name}.clear()", "globals()['{name}'] = {x}"],
                no_default: "None",
                default: "if {name} is None: {name} = {x}",
            }),
            slips: &[
                ("and", "or"),
                ("True", "False"),
                ("[]", "[[]]"),
                ("None", "[]"),
                ("append", "extend"),
                ("yield", "yield from"),
                ("/", "//"),
                ("is", "=="),
                ("not in", "in"),
                ("is not", "is"),
                ("pop()", "pop(0)"),
                ("pop()", "popleft()"),
                ("reversed(", "("),
                ("[::-1]", ""),
                ("abs(", "("),
            ],
        }
    }
}

/// Each simple statement, and each head of a compound one, with how deep it is.
fn simple_lines<'a, 'b>(mut rest: &'a [Token<'b>]) -> Vec<(usize, &'a [Token<'b>])> {
    let (mut lines, mut depth) = (Vec::new(), 0);
    while let [first, ..] = rest {
        // A body on the line of its head is half a column deeper.
        depth = first.indent.map_or(depth, |indent| 2 * indent);
        let is_head = OPENERS.contains(&first.text) || CLAUSES.contains(&first.text);
        let mut end = 0;
        loop {
            let ends = |token: &Token| token.text == ";" || token.text == ":" && is_head;
            let is_next =
                |token: &Token| token.indent.is_some() && !std::ptr::eq(token, &rest[end]);
            end += position_outside_brackets(&rest[end..], |token| ends(token) || is_next(token));
            let is_walrus = text_at(rest, end) == ":" && text_at(rest, end + 1) == "=";
            match rest[..end].last() {
                _ if is_walrus => end += 1,
                Some(last) if last.text == "\\" && end < rest.len() => {}
                _ => break,
            }
        }
        let mark = text_at(rest, end);
        let words = &rest[..end + usize::from(mark == ":")];
        lines.extend((!words.is_empty()).then_some((depth, words)));
        depth += usize::from(mark == ":");
        rest = &rest[end + usize::from(matches!(mark, ":" | ";"))..];
    }
    lines
}
