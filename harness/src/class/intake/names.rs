//! What the name of a file or folder says: whose it is, which exercise, and which attempt.

use crate::exercise::{self, Exercise};

/// Who handed a file in.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// Canvas's user id or Moodle's participant id.
    pub id: Option<String>,
}

/// The owner that Moodle or Canvas put at the front of `name`, and the name that the learner gave.
pub fn exported(name: &str) -> Option<(Owner, &str)> {
    moodle(name).or_else(|| canvas(name))
}

/// The exercise that a file or folder is named after.
pub fn exercise(name: &str) -> Option<&'static Exercise> {
    let name = letters(name);
    exercise::all().iter().copied().find(|exercise| exercise.is_called(&name))
}

/// `name` without what an export added to its front.
pub fn own(name: &str) -> &str {
    exported(name).map_or(name, |(_, own)| own)
}

/// `name` without what an export added to its front, or its extension if it is a zip or a source.
pub fn stem(name: &str) -> &str {
    let name = own(name);
    match name.rsplit_once('.') {
        Some((stem, end)) if ["zip", "rs", "py"].contains(&&*end.to_lowercase()) => stem,
        _ => name,
    }
}

/// The letters of a name, without case, punctuation or the marks of an attempt:
/// `N-Queens (2).rs`, `n_queens_v3` and `NQueens` all give `nqueens`.
pub fn letters(name: &str) -> String {
    let name = stem(name).to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !matches!(*word, "v" | "version" | "attempt")).collect()
}

/// The numbers in a name, which put attempts in order.
pub fn numbers(name: &str) -> Vec<u64> {
    name.split(|digit: char| !digit.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}

/// `<Full name>_<participant id>_assignsubmission_<plugin>[_<file>]`
fn moodle(name: &str) -> Option<(Owner, &str)> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (who, id) = who.rsplit_once('_')?;
    let own = rest.split_once('_').map_or("", |(_, file)| file);
    Some((Owner { name: who.into(), id: Some(id.into()) }, own))
}

/// `<name>_[LATE_]<user id>_<attachment id>_<file>`, or `[LATE_]anon_<id>_<attachment id>_<file>`
fn canvas(name: &str) -> Option<(Owner, &str)> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts: Vec<&str> = name.split('_').collect();
    let at = (1..parts.len().checked_sub(2)?).find(|&at| {
        (is_number(parts[at]) || parts[at - 1] == "anon") && is_number(parts[at + 1])
    })?;
    let who: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
    let own = name.splitn(at + 3, '_').last().filter(|own| own.contains('.'))?;
    Some((Owner { name: who.join("_"), id: Some(parts[at].into()) }, own))
}
