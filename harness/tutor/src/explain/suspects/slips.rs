//! Small slips: one wrong word or number, or one statement too many or out of place.

use std::ops::Range;

use backtrack_model::report::CauseKind::{self, BaseCase, MissingUndo, OffByOne, Other};

use super::{Suspect, filled, rank, undo};
use crate::code::{Code, Form};
use backtrack_grader::language::probing::{Change, Step};

const BOUNDS: [(&str, &str); 2] = [("<", "<="), (">", ">=")];
#[rustfmt::skip]
const OPPOSITES: [(&str, &str); 17] = [
    ("==", "!="), ("<", ">"), ("<=", ">="), ("==", ">="), ("==", "<="), ("!=", "<"), ("+", "-"), ("+", "*"),
    ("+=", "-="), ("+=", "="), ("|", "&"), ("|=", "="), ("<<", ">>"), ("%", "/"),
    ("min", "max"), ("any", "all"), ("break", "continue"),
];
/// The words before which a number may be one out.
const AFTER_NUMBERS: &str = ", ) ] ; : { } .. ..= == != < <= > >= && || and or if else for";

const NUMBERS: [&str; 5] = ["len", "count", "abs", "unwrap", "pop"];

/// Makes the suspects of one statement.
struct Slips<'a> {
    code: &'a Code<'a>,
    function: usize,
    statement: usize,
    is_undo: bool,
    suspects: Vec<Suspect>,
}

fn each_statement(code: &Code, function: usize, make: impl Fn(&mut Slips)) -> Vec<Suspect> {
    let is_undoer = undo::is_undoer(code, function);
    let made = code.body(function).flat_map(|statement| {
        let is_undo = code.form(statement) == Form::Simple
            && (is_undoer || undo::is_undo(code, function, statement));
        let mut slips = Slips { code, function, statement, is_undo, suspects: Vec::new() };
        make(&mut slips);
        slips.suspects
    });
    made.collect()
}

/// Wrong operators and constants, numbers that are one out, and a missing `return`.
pub(super) fn common(code: &Code, function: usize) -> Vec<Suspect> {
    each_statement(code, function, |slips| {
        for at in code.own_words(slips.statement) {
            slips.exchange(at, &BOUNDS, OffByOne);
            slips.exchange(at, &OPPOSITES, Other);
            slips.exchange(
                at,
                code.idioms.slips,
                if code.word(at).starts_with("..") { OffByOne } else { Other },
            );
            slips.count_again(at);
            slips.change_sign(at);
        }
        slips.leave_early();
    })
}

/// Tests and statements that should not be there, and things in the wrong order.
pub(super) fn structural(code: &Code, function: usize) -> Vec<Suspect> {
    each_statement(code, function, |slips| {
        slips.reorder_words();
        slips.change_conditions();
        slips.move_statement();
    })
}

/// One variable in place of another.
pub(super) fn names(code: &Code, function: usize) -> Vec<Suspect> {
    let functions = code.outwards(function).filter(|&one| code.form(one) == Form::Function);
    let is_variable =
        |&at: &usize| code.is_name(at) && !matches!(code.word(at + 1), "(" | "!" | "::");
    let mut known: Vec<&str> = Vec::new();
    for outer in functions {
        known.extend(code.locals(outer));
        known.extend(
            code.parameters(outer).iter().map(String::as_str).filter(|&name| name != "self"),
        );
    }
    let all = 0..code.words(code.statements.len() - 1).end.max(code.words(function).end);
    let mut fields = Vec::from_iter(
        all.clone()
            .filter(is_variable)
            .filter(|&at| code.word_before(at) == ".")
            .map(|at| code.word(at)),
    );
    for names in [&mut known, &mut fields] {
        names.sort_unstable();
        names.dedup();
    }
    // A collection is not written in place of a number.
    let is_collection = |name: &str| {
        let is_used_so = |at: usize| {
            matches!(code.word(at + 1), "[" | ".")
                || code.word(at - 1) == "in" && !code.word(at + 1).starts_with("..")
                || code.word(at.wrapping_sub(2)) == "len"
        };
        all.clone().skip(1).any(|at| code.word(at) == name && is_used_so(at))
    };
    let collections =
        Vec::from_iter(known.iter().chain(&fields).copied().filter(|name| is_collection(name)));
    each_statement(code, function, |slips| {
        let words = code.words(slips.statement);
        if code.word(words.start) == "return"
            && words.len() <= 3
            && !words.clone().any(|at| code.is_name(at))
        {
            for name in
                code.parameters(function).iter().map(String::as_str).chain(code.locals(function))
            {
                slips.replace(words.clone(), &format!("return {name}"), Other, rank::MISSING_WORD);
            }
        }
        for at in Vec::from_iter(slips.used_words().filter(is_variable)) {
            let (name, others) =
                (code.word(at), if code.word_before(at) == "." { &fields } else { &known });
            let is_alike =
                |other: &&&str| collections.contains(other) == collections.contains(&name);
            for other in others
                .iter()
                .filter(|&&other| other != name && others.contains(&name))
                .filter(is_alike)
            {
                slips.replace(at..at + 1, other, Other, rank::MISSING_WORD);
            }
            if code
                .calls_in(code.words(slips.statement))
                .any(|call| code.items(call.word + 1).contains(&(at..at + 1)))
            {
                slips.replace(at..at + 1, "0", Other, rank::STRUCTURE);
            }
        }
    })
}

impl<'a> Slips<'a> {
    /// The statement's own words, without the names that it binds.
    fn used_words(&self) -> impl Iterator<Item = usize> + use<'a> {
        let (code, words) = (self.code, self.code.words(self.statement));
        let sign = code.assignment(self.statement);
        let start = match code.word(words.start) {
            "let" => sign.unwrap_or(words.end),
            "for" => code.split(&words, &["in"])[0].end,
            "global" | "nonlocal" | "import" | "from" | "use" => words.end,
            _ => sign.filter(|&sign| !code.has_word(words.start..sign, &["[", "."])).unwrap_or(0),
        };
        code.own_words(self.statement).filter(move |&at| at >= start)
    }

    fn exchange(&mut self, at: usize, pairs: &[(&str, &str)], kind: CauseKind) {
        let (code, start) = (self.code, self.code.span(&(at..at + 1)).start);
        for (old, new) in pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            let words = (at + 1..=code.words(self.statement).end).take(8).map(|end| at..end);
            let mut words = words
                .filter(|_| !old.is_empty() && old != "(" && code.text[start..].starts_with(old));
            if let Some(words) = words.find(|words| code.quote(words) == old) {
                self.replace(words, new, kind, rank::WRONG_WORD);
            }
        }
    }

    /// A number at this word that is one too large or too small.
    fn count_again(&mut self, at: usize) {
        let (code, word) = (self.code, self.code.word(at));
        if !self.used_words().any(|used| used == at) {
            return;
        }
        if let Ok(number) = word.parse::<u32>() {
            if number == 1 && matches!(code.word_before(at), "+" | "-") {
                self.replace(at - 1..at + 1, "", OffByOne, rank::WRONG_WORD);
            }
            for other in [i64::from(number) - 1, i64::from(number) + 1] {
                // As an index, -1 is the other end.
                let kind = if other < 0 && code.word_before(at) == "[" { Other } else { OffByOne };
                self.replace(at..at + 1, &other.to_string(), kind, rank::WRONG_WORD);
            }
            return;
        }
        let is_last = at + 1 == code.words(self.statement).end;
        let is_end = is_last || AFTER_NUMBERS.split(' ').any(|next| next == code.word(at + 1));
        let is_action = is_last
            && code.form(self.statement) == Form::Simple
            && code.assignment(self.statement).is_none();
        // Of the methods that take nothing, few give a number.
        let is_action = is_action
            || code.word_before(at) == "(" && word == ")" && !NUMBERS.contains(&code.word(at - 2));
        if (code.is_name(at) || matches!(word, ")" | "]")) && is_end && !is_action {
            for step in ["+ 1", "- 1"] {
                self.replace(at..at + 1, &format!("{word} {step}"), OffByOne, rank::MISSING_WORD);
            }
        }
        let searches =
            code.calls_in(code.words(self.statement)).filter(|call| code.is_recursive(call.callee));
        if Vec::from_iter(searches.flat_map(|call| code.items(call.word + 1)))
            .contains(&(at..at + 1))
        {
            for idiom in [code.idioms.rest, code.idioms.negated] {
                self.replace(at..at + 1, &filled(idiom, "", word), Other, rank::MISSING_WORD);
            }
        }
    }

    /// A minus that is missing before a recursive call, or that should not be there.
    fn change_sign(&mut self, at: usize) {
        let (code, word) = (self.code, self.code.word(at));
        if word == "-" && ["=", "(", ",", "return"].contains(&code.word_before(at)) {
            self.replace(at..at + 1, "", Other, rank::WRONG_WORD);
        }
        let is_search = code.calls_in(at..at + 1).any(|call| code.is_recursive(call.callee));
        if is_search && ["=", "(", ","].contains(&code.word_before(at)) {
            self.replace(at..at + 1, &format!("-{word}"), Other, rank::MISSING_WORD);
        }
    }

    /// A branch that should end the call, and a call that should not.
    fn leave_early(&mut self) {
        let Self { code, statement, .. } = *self;
        let (place, words, end) =
            (&code.statements[statement], code.words(statement), code.idioms.end);
        let is_in_branch = place.parent.is_some_and(|parent| code.form(parent) == Form::Branch);
        if is_in_branch
            && code.block(statement).last() == Some(&statement)
            && code.form(statement) != Form::Exit
        {
            for exit in
                ["return".into(), format!("return {}", code.idioms.truths[1]), "continue".into()]
            {
                let change = Change::After(place.span.clone(), Step::Run(exit + end));
                self.add(vec![change], words.end - 1, Other, rank::MISSING_WORD);
            }
        }
        if code.word(words.start) == "return"
            && code.outwards(statement).any(|one| code.form(one) == Form::Loop)
        {
            let value = code.quote(&(words.start + 1..words.end));
            let passed_on = code.idioms.passing_on.iter().skip(1).filter(|_| words.len() > 2);
            for new in
                passed_on.map(|idiom| filled(idiom, "", value)).chain([format!("continue{end}")])
            {
                self.add(
                    vec![Change::Statement(place.span.clone(), new)],
                    words.start,
                    Other,
                    rank::WRONG_WORD,
                );
            }
        }
    }

    /// Two arguments, two indices or two operands that are the wrong way round.
    fn reorder_words(&mut self) {
        let code = self.code;
        for at in self.used_words() {
            let (mut parts, next) = (Vec::new(), code.skip(at));
            match code.word(at) {
                "[" if code.word(next) == "[" => parts = vec![at..next, next..code.skip(next)],
                "(" | "[" => parts = code.items(at),
                "-" | "/" | "%" if code.is_name(at - 1) && code.is_name(at + 1) => {
                    parts = vec![at - 1..at, at + 1..at + 2]
                }
                _ => {}
            }
            let pairs = (0..parts.len().min(7))
                .flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            for (one, other) in pairs.map(|(earlier, later)| (&parts[earlier], &parts[later])) {
                let between = &code.text[code.span(one).end..code.span(other).start];
                let new = [code.quote(other), between, code.quote(one)].concat();
                self.replace(one.start..other.end, &new, Other, rank::WRONG_WORD);
            }
        }
    }

    fn change_conditions(&mut self) {
        let code = self.code;
        let (words, sign) = (code.words(self.statement), code.assignment(self.statement));
        let value = match sign {
            Some(sign) => sign + 1..words.end,
            None => words.start + usize::from(code.word(words.start) == "return")..words.end,
        };
        let is_test = sign.is_some() || code.form(self.statement) == Form::Exit;
        let is_test = is_test
            && code.has_word(value.clone(), &["&&", "||", "and", "or", "==", "!=", "not", "!"]);
        for condition in code.conditions(self.statement).into_iter().chain(is_test.then_some(value))
        {
            let parts = code.split(&condition, &["&&", "||", "and", "or"]);
            for part in parts.into_iter().chain([condition]) {
                let negated = filled(code.idioms.negated, "", code.quote(&part));
                self.replace(part.clone(), &negated, Other, rank::WRONG_WORD);
                for truth in code.idioms.truths {
                    self.replace(part.clone(), truth, Other, rank::STRUCTURE);
                }
            }
        }
    }

    /// Leaving it out, doing it later, and doing it after its loop or branch.
    fn move_statement(&mut self) {
        let Self { code, statement, .. } = *self;
        let (place, block) = (&code.statements[statement], code.block(statement));
        let gone = Change::Statement(place.span.clone(), String::new());
        let start = code.words(statement).start;
        self.add(vec![gone.clone()], start, Other, rank::STRUCTURE);

        let line_start = code.text[..place.span.start].rfind('\n').map_or(0, |at| at + 1);
        let indent = format!("\n{}", " ".repeat(place.span.start - line_start));
        let text = code.text[place.span.clone()].replace(&indent, "\n");
        let later = block.iter().copied().filter(|&one| one > statement).take(3);
        let outer = place
            .parent
            .filter(|&parent| parent != self.function && block.last() == Some(&statement));
        for other in later.chain(outer).filter(|&other| code.form(other) != Form::Exit) {
            let moved = Change::After(code.statements[other].span.clone(), Step::Run(text.clone()));
            self.add(vec![gone.clone(), moved], start, Other, rank::MOVE);
        }
    }

    fn replace(&mut self, words: Range<usize>, new: &str, kind: CauseKind, rank: u8) {
        self.add(vec![Change::Words(self.code.span(&words), new.into())], words.start, kind, rank);
    }

    /// Where the slip is at `word` says more about its kind than what it is.
    fn add(&mut self, edit: Vec<Change>, word: usize, kind: CauseKind, rank: u8) {
        let Self { code, function, statement, .. } = *self;
        let outermost =
            code.outwards(statement).find(|&one| code.statements[one].parent == Some(function));
        let is_before_calls =
            code.calls_in(code.words(function).start..word).all(|call| !code.searches(call.callee));
        let is_base_case = code.is_recursive(function)
            && is_before_calls
            && rank < rank::STRUCTURE
            && outermost.is_some_and(|one| {
                let is_flat = !code
                    .outwards(statement)
                    .take_while(|&one| one != function)
                    .any(|one| code.form(one) == Form::Loop);
                let is_calling = code.search_in(statement).is_some_and(|call| {
                    call.statement == statement && !code.has_word(word..call.word, &["=>"])
                });
                code.form(one) == Form::Branch && is_flat && !is_calling
            });
        let (kind, rank) = match kind {
            _ if self.is_undo && rank < rank::STRUCTURE => (MissingUndo, rank::WRONG_UNDO),
            _ if is_base_case => (BaseCase, rank),
            _ => (kind, rank),
        };
        self.suspects.push(Suspect::new(edit, kind, code.line(word), rank));
    }
}
