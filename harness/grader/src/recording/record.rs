//! The calls of one run.

use std::collections::{BTreeMap, BTreeSet};

use backtrack_model::text::{self, shorten};
use backtrack_model::trace::MAX_DEPTH;
use serde_json::Value;

use super::debug;
use crate::solver::{Fault, Heard};

const MAX_BYTES: usize = 32 << 20;
/// A label names a longer value, and does not show it.
const MAX_VALUE_IN_LABEL: usize = 28;
const SHORT_VALUE: usize = 10;

/// Names, each with its value as the solver's language shows it.
type Values = Vec<(String, String)>;

/// What a solver did with one case.
#[derive(Default)]
pub struct Record {
    /// In the order in which they began.
    pub calls: Vec<RecordedCall>,
    /// What it answered, if it came that far.
    pub answer: Option<Value>,
    /// How the run failed, if it did.
    pub fault: Option<Fault>,
    /// Whether the run went on past the record.
    pub is_cut_off: bool,
    /// The functions that were called while they were running.
    recursive: BTreeSet<String>,
    /// For each function, the names of the values that differed from one moment to another.
    changing: BTreeSet<(String, String)>,
    /// The functions that returned anything but `None`.
    giving: BTreeSet<String>,
    open: Vec<usize>,
    bytes: usize,
}

/// One call of one of its functions.
pub struct RecordedCall {
    /// The function's name.
    pub function: String,
    /// The line that it was called from, which is 0 or meaningless unless the solver called it.
    pub line: usize,
    /// The index of its caller.
    pub parent: Option<usize>,
    /// The index after the last call inside it.
    pub end: usize,
    /// Its arguments, and then other state, as it began.
    pub values: Values,
    argument_count: usize,
    /// What it returned, unless it never did. That may be nothing.
    pub result: Option<String>,
    /// Those of `values` that it can change, as it ended.
    pub at_exit: Values,
}

impl Record {
    /// Takes a line of output if it is the start or end of a call.
    pub(super) fn hear(&mut self, line: &[u8], most_calls: usize) -> Heard {
        let line = text::decode(line);
        let mut fields =
            line.get(1..).unwrap_or_default().trim_end_matches(['\r', '\n']).split('\t');
        let first = fields.next().unwrap_or_default();
        if line.starts_with('>') {
            let mut number = || fields.next().and_then(|text| text.parse().ok()).unwrap_or(0);
            let (line, argument_count, parent) = (number(), number(), self.open.last().copied());
            if self.open.iter().rev().any(|&outer| self.calls[outer].function == first) {
                self.recursive.insert(first.into());
            }
            self.open.push(self.calls.len());
            let (function, values, (end, result, at_exit)) =
                (first.into(), pairs(fields), Default::default());
            self.calls.push(RecordedCall {
                function,
                line,
                parent,
                end,
                values,
                argument_count,
                result,
                at_exit,
            });
        } else if let Some(ended) = self.open.pop_if(|_| line.starts_with('<')) {
            self.calls[ended].end = self.calls.len();
            self.calls[ended].result = Some(debug::in_order(first));
            self.calls[ended].at_exit = pairs(fields);
        } else {
            let reply = serde_json::from_str::<Value>(&line);
            self.answer = reply.ok().and_then(|reply| reply.get("answer").cloned());
            return Heard::Other;
        }
        self.bytes += line.len();
        self.is_cut_off =
            self.calls.len() > most_calls || self.open.len() > MAX_DEPTH || self.bytes > MAX_BYTES;
        if self.is_cut_off { Heard::Enough } else { Heard::Taken }
    }

    pub(super) fn closed(mut self) -> Self {
        let count = self.calls.len();
        self.open.iter().for_each(|&call| self.calls[call].end = count);
        let mut first = BTreeMap::new();
        for call in &self.calls {
            if call.result.as_ref().is_some_and(|result| result != "None") {
                self.giving.insert(call.function.clone());
            }
            for (name, text) in call.values.iter().chain(&call.at_exit) {
                if *first.entry((&call.function, name)).or_insert(text) != text {
                    self.changing.insert((call.function.clone(), name.clone()));
                }
            }
        }
        self
    }

    /// The calls that had not ended when the record did, outermost first.
    pub fn unfinished(&self) -> impl DoubleEndedIterator<Item = &RecordedCall> + ExactSizeIterator {
        self.open.iter().map(|&call| &self.calls[call])
    }

    /// Whether this is a call of a function that was seen to recurse.
    pub fn is_recursive(&self, call: &RecordedCall) -> bool {
        self.recursive.contains(&call.function)
    }

    /// Whether that call's function ever returned anything but `None`.
    pub fn gives_values(&self, call: &RecordedCall) -> bool {
        self.giving.contains(&call.function)
    }

    /// Whether it ended with more calls unfinished than any small input needs.
    pub fn has_run_away(&self) -> bool {
        self.open.len() > MAX_DEPTH
    }

    /// Whether any function was called while it was running.
    pub fn has_recursion(&self) -> bool {
        !self.recursive.is_empty()
    }

    /// Whether the value with this `name` is not always the same in that call's function.
    fn is_changing(&self, call: &RecordedCall, name: &str) -> bool {
        self.changing.contains(&(call.function.clone(), name.into()))
    }

    /// Such as `fill(row = 2)`, for a tree. Arguments that never change are left out, unless all are such.
    pub fn label(&self, call: &RecordedCall) -> String {
        let has_changing = call.arguments().iter().any(|(name, _)| self.is_changing(call, name));
        call.with_arguments(|name, _| !has_changing || self.is_changing(call, name))
    }

    /// The same for a sentence, which has room for every short argument.
    pub fn mention(&self, call: &RecordedCall) -> String {
        call.with_arguments(|name, text| text.len() <= SHORT_VALUE || self.is_changing(call, name))
    }
}

impl RecordedCall {
    /// The first of its `values`.
    pub fn arguments(&self) -> &[(String, String)] {
        &self.values[..self.argument_count.min(self.values.len())]
    }

    fn with_arguments(&self, is_shown: impl Fn(&str, &str) -> bool) -> String {
        let shown = self.arguments().iter().filter(|(name, text)| is_shown(name, text));
        let shown = shown.map(|(name, text)| match text.len() {
            ..=MAX_VALUE_IN_LABEL => format!("{name} = {text}"),
            _ => name.clone(),
        });
        shorten(&format!("{}({})", self.function, Vec::from_iter(shown).join(", ")), 100)
    }

    /// Each value that it left changed: its name, and its text before and after.
    pub fn changes(&self) -> impl Iterator<Item = [&str; 3]> {
        self.at_exit.iter().filter_map(|(name, after)| {
            let (_, before) = self.values.iter().find(|(known, _)| known == name)?;
            (before != after).then_some([&**name, before, after])
        })
    }

    /// Whether it returned something that can mean "found".
    pub fn succeeded(&self) -> bool {
        let failures = ["", "0", "false", "False", "None", "[]", "0 values", "Continue(())"];
        self.result.as_ref().is_some_and(|result| !failures.contains(&&**result))
    }
}

fn pairs<'a>(mut fields: impl Iterator<Item = &'a str>) -> Values {
    std::iter::from_fn(|| Some((fields.next()?.into(), debug::in_order(fields.next()?)))).collect()
}
