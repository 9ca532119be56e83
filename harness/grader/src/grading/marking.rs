//! An instructor's rules about how a task is solved. They apply only to a solver that is right.

use backtrack_model::exercise::TaskEntry;
use backtrack_model::report::Tier;
use backtrack_sandbox::process::Cancel;
use serde::{Deserialize, Serialize};

use super::Grader;
use crate::error::Error;
use crate::language::probing::{Syntax, line_break};
use crate::language::{Source, tokens};
use crate::recording::{Detail, Probed, RecordedCall, Recording};
use crate::solver::Program;

/// Recursion is looked for on this many cases, since a small one may need none.
const CASES_WATCHED: usize = 12;
/// A solver is watched for this many calls on each.
const CALLS_WATCHED: usize = 20_000;
/// What is said of a solver that does not recurse.
pub const NO_RECURSION: &str = "no function of yours was called while it was already running";

/// The `[marking]` table of the settings.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marking {
    /// What becomes of a solver that never recurses.
    pub recursion: Recursion,
    /// Names that a solver may not use, such as `itertools` or `math.factorial`.
    pub forbid: Vec<String>,
}

/// See [`Marking::recursion`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recursion {
    /// It passes, with a note.
    #[default]
    #[serde(alias = "Note", alias = "NOTE")]
    Note,
    /// It gets `not-allowed`.
    #[serde(alias = "Require", alias = "REQUIRE")]
    Require,
}

impl Marking {
    /// Whether it sets no rule.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Says what is wrong with a forbidden name that no code could hold, and so would forbid nothing.
    pub fn check(&self) -> Result<(), String> {
        let is_word = |part: &str| !part.is_empty() && part.chars().all(tokens::is_in_word);
        match self.forbid.iter().find(|name| !name.replace("::", ".").split('.').all(is_word)) {
            Some(name) => Err(format!(
                "`forbid` takes names such as \"math.factorial\", and {name:?} is not one"
            )),
            None => Ok(()),
        }
    }
}

impl Grader {
    /// The rule that a right solver of `task` breaks, if any.
    pub(super) fn broken_rule(
        &self,
        program: &Program,
        task: &TaskEntry,
        Marking { recursion, forbid }: &Marking,
        cancel: &Cancel,
    ) -> Result<Option<String>, Error> {
        let Some(source) = &program.source else { return Ok(None) };
        if let Some((name, place)) =
            forbid.iter().find_map(|name| Some((name, use_of(name, source)?)))
        {
            return Ok(Some(format!(
                "the answers are right, but {place} uses `{name}`, which this assignment forbids"
            )));
        }
        if *recursion == Recursion::Note || task.spec.iterative {
            return Ok(None);
        }
        let mut probed = self.probed(program.exercise(), source, &[], cancel)?;
        let reason = format!(
            "the answers are right, but this assignment requires recursion, and {NO_RECURSION}"
        );
        Ok(self.never_recurses(&mut probed, task)?.then_some(reason))
    }

    /// Whether it is seen to answer cases of all sizes without recursion. Any doubt counts for it.
    pub fn never_recurses(&self, probed: &mut Probed, task: &TaskEntry) -> Result<bool, Error> {
        let Some(source) = probed.program.source() else { return Ok(false) };
        if task.spec.iterative || !probed.sees_every_call(task) || has_hidden_recursion(source) {
            return Ok(false);
        }
        let syntax = source.language.probing().syntax(source.root_text());
        // No seed chooses these, so that the verdict is the same on every one.
        let cases = self.with_seed(0).cases(probed.program.exercise(), task, Tier::Correct)?;
        let spread = cases.iter().step_by(cases.len().div_ceil(CASES_WATCHED).max(1));
        let recording = Recording { detail: Detail::EveryCall, most_calls: CALLS_WATCHED, edit: 0 };
        for case in cases.iter().take(1).chain(spread.rev()) {
            let record = probed.record(task, case, recording)?;
            let is_lazy =
                |call| syntax.as_ref().is_some_and(|syntax| is_made_by_itself(call, syntax));
            if record.has_recursion()
                || record.fault.is_some()
                || record.calls.iter().skip(1).any(is_lazy)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether a call comes from its own function's text. A lazy iterator makes it after that has returned.
fn is_made_by_itself(call: &RecordedCall, Syntax { statements, .. }: &Syntax) -> bool {
    let innermost = statements.iter().rposition(|one| one.line <= call.line);
    let around = std::iter::successors(innermost, |&one| statements[one].parent);
    around
        .filter_map(|one| statements[one].defines.as_ref())
        .any(|(name, _)| *name == call.function)
}

/// Whether a closure is handed itself, as in `(f.call)(f, n)`. Closures have no probes.
fn has_hidden_recursion(source: &Source) -> bool {
    source.files.values().any(|text| {
        let words = tokens::split(source.language, text).into_iter().map(|token| token.text);
        let words = Vec::from_iter(words.filter(|&word| word != "&"));
        words
            .windows(7)
            .any(|words| matches!(words, ["(", owner, ".", _, ")", "(", first] if owner == first))
    })
}

/// The place where `source` uses `name`, which may have a module before it. Comments do not count.
fn use_of(name: &str, source: &Source) -> Option<String> {
    let parts = Vec::from_iter(name.split(['.', ':']).filter(|part| !part.is_empty()));
    let (&last, modules) = parts.split_last()?;
    source.files.iter().find_map(|(file, text)| {
        let all = tokens::split(source.language, text);
        let word = |at: usize| all.get(at).map_or("", |token| token.text);
        let defines =
            (1..all.len()).any(|at| word(at) == last && matches!(word(at - 1), "def" | "fn"));
        let is_module = |known: &str| {
            modules.last().is_some_and(|&module| {
                known == module
                    || (2..all.len())
                        .any(|at| [word(at - 2), word(at - 1), word(at)] == [module, "as", known])
            })
        };
        let mut statement = 0;
        let found = (0..all.len()).find(|&at| {
            if all[at].indent.is_some() && !matches!(word(at.wrapping_sub(1)), "(" | "{" | ",") {
                statement = at;
            }
            let before = || (statement..at).map(word);
            let is_import = before().any(|word| matches!(word, "import" | "use"));
            let qualifier = before().rev().find(|word| !matches!(*word, "." | ":"));
            let is_qualified = matches!(word(at.wrapping_sub(1)), "." | ":");
            match modules {
                [] => {
                    word(at) == last && (is_import || !defines)
                        || all[at].quoted() == Some(last)
                            && before().any(|word| word.contains("import"))
                }
                _ if is_import => {
                    before().any(is_module)
                        && (word(at) == last
                            || word(at) == "*"
                                && !defines
                                && all.iter().any(|one| one.text == last))
                }
                _ => word(at) == last && is_qualified && qualifier.is_some_and(is_module),
            }
        })?;
        let line = 1 + text[..all[found].span(text).start].matches(line_break(text)).count();
        Some(format!("{}:{line}", file.display()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::{Python, Rust};

    #[test]
    fn a_name_is_found_however_it_is_imported_and_only_where_it_is_meant() {
        for (language, name, text, is_used) in [
            (Python, "itertools", "x = 1\nfrom itertools import permutations", true),
            (Python, "itertools", "p = __import__('itertools').permutations", true),
            (Python, "itertools", "# itertools\n'itertools'", false),
            (
                Python,
                "math.factorial",
                "import math\ndef factorial(n): return math.factorial(n)",
                true,
            ),
            (Python, "math.factorial", "import math as m\nf = m.factorial", true),
            (Python, "math.factorial", "from math import (prod,\n factorial as f)", true),
            (Python, "math.factorial", "from math import *\nfactorial(3)", true),
            (
                Python,
                "math.factorial",
                "import math\ndef factorial(n): return math.prod([self.factorial(n)])",
                false,
            ),
            (Python, "permutations", "def permutations(x): return permutations(x)", false),
            (Rust, "iter::successors", "use std::iter::{once, successors};", true),
            (Rust, "product", "fn f() { (1..n).product() }", true),
            (Rust, "product", "fn product() { product() }", false),
        ] {
            assert_eq!(use_of(name, &Source::single(language, text)).is_some(), is_used, "{text}");
        }
    }
}
