//! What a record shows, in sentences that hold whatever the mistake turns out to be.

use backtrack_model::report::{CauseKind, Verdict};
use backtrack_model::text::shorten;

use backtrack_grader::language::Symptom;
use backtrack_grader::recording::debug::list;
use backtrack_grader::recording::{Record, RecordedCall};

/// Something that one call did.
#[derive(Clone)]
pub(crate) struct Fact {
    /// Its index in the record.
    pub call: usize,
    pub words: String,
}

/// A fact that points to a line by itself.
pub(super) struct Lead {
    pub fact: Fact,
    pub line: usize,
    pub kind: CauseKind,
}

/// The first call of a search to end with one of these variables changed. One that failed is
/// preferred, since a success may be meant to leave its choices in place.
pub(super) fn leak(record: &Record, variables: &[String]) -> Option<Fact> {
    let calls = record.calls.iter().enumerate().filter(|(_, call)| record.is_recursive(call));
    let leaks = calls.filter_map(|(at, call)| {
        Some((at, call, call.changes().find(|[name, ..]| variables.iter().any(|one| one == name))?))
    });
    let is_last_word = |call: &RecordedCall| {
        call.succeeded() && !call.result.iter().any(|text| text.starts_with(char::is_numeric))
    };
    let (at, call, [name, before, after]) =
        leaks.min_by_key(|&(at, call, _)| (is_last_word(call), call.end, !at))?;
    let [name, before, after] = narrowed([name, before, after]);
    let words = format!(
        "`{}` returned with `{name}` changed: {before} before the call, {after} after.",
        call.function
    );
    Some(Fact { call: at, words })
}

/// The first step at which `record` parts from a run that ends well.
pub(super) fn first_difference(record: &Record, mended: &Record) -> Option<Fact> {
    let (own, right) = (steps(record), steps(mended));
    let is_same = |&(&(at, begins), &(other, other_begins)): &(&Step, &Step)| {
        let (one, other) = (&record.calls[at], &mended.calls[other]);
        begins == other_begins
            && match begins {
                true => one.function == other.function && one.values == other.values,
                false => one.result == other.result && one.at_exit == other.at_exit,
            }
    };
    let same = own.iter().zip(&right).take_while(is_same).count();
    let (&(at, begins), &(other, other_begins)) = (own.get(same)?, right.get(same)?);
    let (call, other) = (&record.calls[at], &mended.calls[other]);
    let (label, result) =
        (record.mention(call), shorten(call.result.as_deref().unwrap_or_default(), 60));
    let differing = |own: &[(String, String)], right: &[(String, String)]| {
        let (name, text) = own.iter().find(|value| !right.contains(value))?;
        Some(format!(" with `{name}` = {}", shorten(text, 60)))
    };
    let step = if begins {
        let state = differing(&call.values, &other.values)
            .filter(|_| other_begins && label == mended.mention(other));
        format!("`{label}` is called{}", state.unwrap_or_default())
    } else if other_begins || call.result != other.result {
        format!("`{label}` returns {result}").trim_end().into()
    } else {
        format!("`{label}` returns{}", differing(&call.at_exit, &other.at_exit)?)
    };
    // The answer of the task itself has been shown already.
    (begins || call.parent.is_some())
        .then(|| Fact { call: at, words: format!("It first goes astray when {step}.") })
}

/// Where a run crashed, or ran away.
pub(super) fn lead(record: &Record, verdict: Verdict) -> Option<Lead> {
    let (innermost, stack) =
        (record.unfinished().next_back()?, Vec::from_iter(record.unfinished()));
    let index_of =
        |call: &RecordedCall| record.calls.iter().position(|one| std::ptr::eq(one, call));
    let lead = |call, line, kind, words| {
        Some(Lead { fact: Fact { call: index_of(call)?, words }, line, kind })
    };
    if !record.has_run_away() {
        let fault = record.fault.as_ref().filter(|fault| fault.verdict == verdict)?;
        let (label, line) = (record.mention(innermost), fault.line?);
        return match fault.symptom {
            Some(Symptom::Underflow) => lead(
                innermost,
                line,
                CauseKind::Underflow,
                format!("In `{label}`, a number on this line goes out of its range."),
            ),
            _ => lead(innermost, line, CauseKind::Other, format!("`{label}` stops on this line.")),
        };
    }
    // A list that grows with every call does not make them different calls.
    fn plain(call: &RecordedCall) -> Vec<&(String, String)> {
        call.arguments().iter().filter(|(_, text)| !text.starts_with(['[', '{'])).collect()
    }
    let repeats = |is_same: &dyn Fn(&RecordedCall, &RecordedCall) -> bool| {
        let is_repeat = |&(at, call): &(usize, &&RecordedCall)| {
            stack[..at].iter().any(|outer| outer.function == call.function && is_same(outer, call))
        };
        stack.iter().enumerate().find(is_repeat).map(|(_, &call)| call)
    };
    if let Some(call) = repeats(&|outer, call| outer.values == call.values) {
        let words = format!(
            "`{}` is called again inside itself, and nothing has changed.",
            record.mention(call)
        );
        return lead(call, call.line, CauseKind::NoProgress, words);
    }
    if let Some(call) =
        repeats(&|outer, call| !plain(call).is_empty() && plain(outer) == plain(call))
    {
        let same = Vec::from_iter(
            plain(call).iter().map(|(name, text)| format!("{name} = {}", shorten(text, 20))),
        );
        let words = format!(
            "`{}` is called inside itself with the same {}.",
            call.function,
            same.join(", ")
        );
        return lead(call, call.line, CauseKind::NoProgress, words);
    }
    let first = Vec::from_iter(stack.iter().filter(|call| record.is_recursive(call)).take(3));
    let labels = Vec::from_iter(first.iter().map(|call| format!("`{}`", record.mention(call))));
    let words =
        format!("The calls go on and never reach a base case: {}, and so on.", labels.join(", "));
    lead(first.last()?, innermost.line, CauseKind::BaseCase, words)
}

/// A call's index, and whether it begins or ends.
type Step = (usize, bool);

fn steps(record: &Record) -> Vec<Step> {
    let (mut steps, mut open) = (Vec::new(), Vec::<usize>::new());
    for at in 0..=record.calls.len() {
        while let Some(ended) = open.pop_if(|&mut call| record.calls[call].end <= at) {
            steps.extend(record.calls[ended].result.is_some().then_some((ended, false)));
        }
        open.push(at);
        steps.extend((at < record.calls.len()).then_some((at, true)));
    }
    steps
}

/// A change to a value. If that is long, only the first entry that differs, or the text around it.
pub(crate) fn narrowed([name, before, after]: [&str; 3]) -> [String; 3] {
    const WIDTH: usize = 44;
    if before.len().max(after.len()) <= WIDTH {
        return [name, before, after].map(String::from);
    }
    if let (Some(old), Some(new)) = (list(before), list(after))
        && before.starts_with('[')
        && old.len() == new.len()
        && let Some(at) = (0..old.len()).find(|&at| old[at] != new[at])
    {
        return narrowed([&format!("{name}[{at}]"), old[at], new[at]]);
    }
    let same = before.chars().zip(after.chars()).take_while(|(one, other)| one == other).count();
    let skipped = same.saturating_sub(WIDTH / 2);
    let near = |text: &str| {
        let rest = String::from_iter(text.chars().skip(skipped));
        format!("{}{}", if skipped > 0 { "…" } else { "" }, shorten(&rest, WIDTH))
    };
    [name.into(), near(before), near(after)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_change_is_narrowed_to_where_it_is() {
        let mut board = [[0; 20]; 2];
        let before = format!("{board:?}");
        board[1][7] = 5;
        assert_eq!(narrowed(["board", &before, &format!("{board:?}")]), ["board[1][7]", "0", "5"]);
        assert_eq!(narrowed(["row", "[1]", "[1, 3]"]), ["row", "[1]", "[1, 3]"]);
    }
}
