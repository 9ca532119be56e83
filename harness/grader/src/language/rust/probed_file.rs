//! A Rust file with probes in it: functions that report their calls, and edits behind switches.
//!
//! Text is only ever inserted, and holds no line break, so line numbers stay true. We know no types,
//! so some probes will not compile. The compiler says where, and those are left out.

use std::cmp::Reverse;

use super::syntax::{Function, Parsed, parse, with_parser};
use crate::language::Language;
use crate::language::probing::{Change, Edit, Probe, Span, Step, Variable};
use crate::language::tokens::{self, Token};

const RUNNER: &str = "::backtrack_runner::probe";

/// One file, and the probes that may yet compile.
pub(super) struct ProbedFile<'a> {
    text: &'a str,
    /// Each is kept or left out as a whole.
    probes: Vec<Vec<Wrapper>>,
    /// So many of the first make a function report its calls.
    functions: usize,
    /// Where the two halves of each wrapper were last written, and the probe that it is part of.
    written: Vec<([Span; 2], usize)>,
}

/// Text to put around a part of the file, which may be empty.
struct Wrapper {
    span: Span,
    halves: [String; 2],
    layer: Layer,
}

/// The order of the wrappers that start at one place. They end in the opposite order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    AfterEarlier,
    Function,
    Before,
    Statement,
    Value,
}

impl<'a> ProbedFile<'a> {
    /// A file that is too large, or that we cannot parse, gets no probes.
    pub fn new(text: &'a str, probe: Probe) -> Self {
        let probes = with_parser(|| {
            let parsed = parse(text)?;
            let edited = |switch: &str, edit: &Edit| -> Option<Vec<Wrapper>> {
                edit.iter().map(|change| changed(text, &parsed, switch, change)).collect()
            };
            Some(match probe {
                Probe::Off => (Vec::new(), 0),
                Probe::Edited(edit) => (vec![edited("true", edit)?], 0),
                Probe::Switches(edits) => {
                    let switched =
                        |(edit, number)| edited(&format!("{RUNNER}::on({number})"), edit);
                    let reporting =
                        parsed.functions.iter().map(|one| reporting(text, &parsed, one));
                    let step =
                        |&at| vec![inserted(at, format!("{RUNNER}::step();"), Layer::Function)];
                    let edits = edits.iter().zip(1usize..).filter_map(switched);
                    let probes = reporting.chain(parsed.loops.iter().map(step)).chain(edits);
                    (probes.collect(), parsed.functions.len())
                }
            })
        });
        let (probes, functions) = probes.unwrap_or_default();
        Self { text, probes, functions, written: Vec::new() }
    }

    /// Whether it has a function that does not report its calls.
    pub fn has_unseen_calls(&self) -> bool {
        let words = tokens::split(Language::Rust, self.text);
        let is_function =
            |two: &&[Token]| two[0].text == "fn" && !matches!(two[1].text, "main" | "(");
        let reporting = self.probes[..self.functions].iter().filter(|probe| !probe.is_empty());
        reporting.count() < words.windows(2).filter(is_function).count()
    }

    /// Leaves out every choice between two values, since one may have misled the compiler about a
    /// type that is used far away. Says whether there were any.
    pub fn leave_out_values(&mut self) -> bool {
        let count = self.probes.len();
        self.probes.retain(|probe| probe.iter().all(|one| one.layer != Layer::Value));
        self.probes.len() < count
    }

    pub fn write(&mut self) -> String {
        let numbered = self.probes.iter().enumerate();
        let mut wrappers = Vec::from_iter(
            numbered.flat_map(|(probe, all)| all.iter().map(move |one| (one, probe))),
        );
        wrappers.sort_by_key(|(one, _)| (one.span.start, one.layer, Reverse(one.span.end)));
        let (mut out, mut copied) = (String::new(), 0);
        let mut put = |at: usize, half: &str| {
            out += &self.text[copied..at.max(copied)];
            copied = at.max(copied);
            out += half;
            out.len() - half.len()..out.len()
        };
        self.written.clear();
        let mut open: Vec<(&Wrapper, usize, Span)> = Vec::new();
        for next in wrappers.into_iter().map(Some).chain([None]) {
            let at = next.map_or(usize::MAX, |(next, _)| next.span.start);
            while let Some((one, probe, first)) = open.pop_if(|(one, ..)| one.span.end <= at) {
                self.written.push(([first, put(one.span.end, &one.halves[1])], probe));
            }
            open.extend(next.map(|(one, probe)| (one, probe, put(at, &one.halves[0]))));
        }
        put(self.text.len(), "");
        out
    }

    /// Leaves out the probes behind one error, which points at these bytes of what was last written,
    /// the main one first.
    /// If it `is_sweeping`, so are all others of the same words. Says whether there were any.
    pub fn leave_out(&mut self, places: &[usize], is_sweeping: bool) -> bool {
        let holds = |span: Span| places.iter().any(|place| span.contains(place));
        // An error may mention a function's result type, which we wrote, and still come of an edit.
        let suspected = |is_reporting: bool| {
            let is_of_kind = |probe: usize| (probe < self.functions) == is_reporting;
            let written = || self.written.iter().filter(|&&(_, probe)| is_of_kind(probe));
            let holding = |place: &usize| {
                let found =
                    written().find(|(halves, _)| halves.iter().any(|half| half.contains(place)));
                found.map(|&(_, probe)| probe)
            };
            let inside = places.iter().find_map(holding);
            if let Some(probe) = inside.filter(|_| !is_sweeping) {
                return vec![probe];
            }
            // In the learner's own words, it comes of what is nearest around them.
            let around = written().filter(|([first, last], _)| holds(first.start..last.end));
            let around = around.min_by_key(|([first, last], _)| last.end - first.start);
            let nearest = inside.or(around.map(|&(_, probe)| probe));
            let spans = |probe: usize| self.probes[probe].iter().map(|one| one.span.clone());
            let is_as_near =
                |&probe: &usize| nearest.is_some_and(|nearest| spans(probe).eq(spans(nearest)));
            written().map(|&(_, probe)| probe).filter(is_as_near).collect()
        };
        let guilty = Some(suspected(false))
            .filter(|edits| !edits.is_empty())
            .unwrap_or_else(|| suspected(true));
        guilty.iter().for_each(|&probe| self.probes[probe].clear());
        !guilty.is_empty()
    }
}

fn inserted(at: usize, text: String, layer: Layer) -> Wrapper {
    Wrapper { span: at..at, halves: [text, String::new()], layer }
}

/// Runs the function's body in a closure, so that `return` and `?` come back to us.
fn reporting(text: &str, parsed: &Parsed, function: &Function) -> Vec<Wrapper> {
    let Function { name, start, body, parameters, result } = function;
    let result = result.clone().map_or("()".into(), |span| on_one_line(&text[span]));
    let is_opaque = result.contains("impl ");
    let result_borrows = is_opaque || result.contains(['&', '\'']);
    let shown = |place: &str| format!("({place:?}, (&{RUNNER}::Shown(&{place})).debug()),");
    let (mut arguments, mut state, mut at_exit, mut lent) =
        <(String, String, String, String)>::default();
    for (name, kind) in parameters {
        let words = Vec::from_iter(tokens::split(Language::Rust, kind).iter().map(|one| one.text));
        let own_type = words.iter().find(|word| word.starts_with(char::is_uppercase));
        let fields = parsed.structs.iter().find(|(name, _)| Some(&&**name) == own_type);
        let values = match fields.filter(|(_, fields)| !fields.is_empty() && !words.contains(&"["))
        {
            Some((_, fields)) => {
                let values =
                    String::from_iter(fields.iter().map(|one| shown(&format!("{name}.{one}"))));
                state += &values;
                values
            }
            None => {
                arguments += &shown(name);
                shown(name)
            }
        };
        let is_lent = kind.starts_with('&') && words.iter().take(4).any(|&word| word == "mut");
        let is_shared =
            kind.starts_with('&') && (kind.contains("Cell<") || kind.contains("Mutex<"));
        if (is_lent || is_shared || name == "self" && kind.starts_with('&')) && !result_borrows {
            at_exit += &values;
        }
        if is_lent && name != "self" {
            lent += &format!("let mut {name} = &mut *{name};");
        }
    }
    let (gives, traits) = (
        if is_opaque { "_" } else { &result },
        format!("use {RUNNER}::{{Debuggable as _, Opaque as _}};"),
    );
    let halves = [
        format!(
            "{traits} let __call = {RUNNER}::Call::enter({name:?}, &[{arguments}], &[{state}]); \
             let __result = {{ {lent} {RUNNER}::once(|| -> {gives} {{"
        ),
        format!(
            "}}) }}; __call.leave((&{RUNNER}::Shown(&__result)).debug(), &[{at_exit}]); __result"
        ),
    ];
    vec![
        inserted(*start, "#[track_caller] ".into(), Layer::Function),
        Wrapper { span: body.clone(), halves, layer: Layer::Function },
    ]
}

/// What makes `change` while `switch` is true.
fn changed(text: &str, parsed: &Parsed, switch: &str, change: &Change) -> Option<Wrapper> {
    // The learner's own branch comes first, so that a clash of types is reported in ours.
    let choice = |span: &Span, new: &str, [open, close]: [&str; 2], layer| Wrapper {
        span: span.clone(),
        halves: [
            format!("{open}if !{switch} {{"),
            format!("}} else {{ {} }}{close}", on_one_line(new)),
        ],
        layer,
    };
    Some(match change {
        Change::Words(words, new) => {
            let around =
                parsed.values.iter().filter(|one| one.start <= words.start && words.end <= one.end);
            let value = around.min_by_key(|value| value.len())?;
            let (old, all) = (&text[words.clone()], &text[value.clone()]);
            // The two kinds of range are two types, so one is made to act as the other.
            let new = match (old, &**new) {
                ("..", "..=") => format!("{{ let mut range = {all}; range.end += 1; range }}"),
                ("..=", "..") => format!("{{ let mut range = {all}; range.next_back(); range }}"),
                _ => [&text[value.start..words.start], new, &text[words.end..value.end]].concat(),
            };
            syn::parse_str::<syn::Expr>(&new).ok()?;
            choice(value, &new, ["(", ")"], Layer::Value)
        }
        Change::Statement(span, new) => {
            let old = &text[span.clone()];
            let binds = old.starts_with("let ") && !old.starts_with("let _");
            syn::parse_str::<syn::Block>(&format!("{{{new}}}")).ok().filter(|_| !binds)?;
            choice(span, new, ["", ""], Layer::Statement)
        }
        Change::Before(span, step) => inserted(span.start, taken(switch, step), Layer::Before),
        Change::After(span, _)
            if parsed.statements.iter().any(|one| one.is_value && one.span == *span) =>
        {
            return None;
        }
        Change::After(span, step) => {
            inserted(span.end, format!("; {}", taken(switch, step)), Layer::AfterEarlier)
        }
    })
}

fn taken(switch: &str, step: &Step) -> String {
    let saved = format!("__saved_{}", switch.replace(|mark: char| !mark.is_ascii_digit(), ""));
    match step {
        Step::Run(code) => format!("if {switch} {{ {} }};", on_one_line(code)),
        Step::Save(places) => {
            let copies =
                String::from_iter(places.iter().map(|place| format!("{}.to_owned(),", place.name)));
            format!("let {saved} = if {switch} {{ Some(({copies})) }} else {{ None }};")
        }
        Step::Restore(places) => {
            let restored = |(at, place): (usize, &Variable)| {
                format!("{}.restore_from(&__saved.{at});", place.name)
            };
            let restored = String::from_iter(places.iter().enumerate().map(restored));
            format!("if let Some(__saved) = &{saved} {{ use {RUNNER}::Restore as _; {restored} }};")
        }
    }
}

/// `code` without its comments and line breaks.
fn on_one_line(code: &str) -> String {
    let (mut line, mut end) = (String::new(), 0);
    for token in tokens::split(Language::Rust, code) {
        line.extend((token.span(code).start > end).then_some(' '));
        line += token.text;
        end = token.span(code).end;
    }
    line
}
