//! Whether a folder is one learner's, or holds several: a section, an exercise or a mere wrapper.
//!
//! Its shape does not tell: `a/{b,c}` may be two learners or two attempts. So a folder is a group
//! only if the names or its neighbours agree, and where they do not, grading stops.

use std::collections::BTreeSet;

use anyhow::Result;

use super::survey::{Surveyed, are_rivals};
use super::{Level, MOST_DEPTH};
use crate::class::intake::names;

/// The groups among `items`, and the rest.
pub fn split(
    items: Vec<Surveyed>,
    level: &Level,
    has_exports: bool,
) -> Result<(Vec<Surveyed>, Vec<Surveyed>)> {
    let holders: Vec<_> =
        items.iter().filter(|one| one.item.is_container() && one.holding.has_work()).collect();
    let mut seen = BTreeSet::new();
    let members = holders.iter().flat_map(|one| one.members.keys());
    let neighbours = Neighbours {
        repeated: members.filter(|&name| !seen.insert(name)).cloned().collect(),
        is_alone: holders.len() == 1 && !has_exports,
        has_learner: has_exports
            || holders.len() > 1
                && holders.iter().any(|one| is_person(one) && one.has_own_work && !is_crowd(one)),
        are_all_crowds: holders
            .iter()
            .all(|one| is_crowd(one) || !is_person(one) || is_formal(one)),
        has_crowd: holders.iter().any(|one| is_crowd(one)),
        has_loose_work: items.iter().any(|one| !one.item.is_container() && one.holding.has_work()),
    };
    let (mut groups, mut rest) = (Vec::new(), Vec::new());
    for one in items {
        let has_something =
            one.holding.has_work() || names::is_section(one.stem()) || is_crowd(&one);
        let may_be = one.item.is_container() && has_something && level.path.len() < MOST_DEPTH;
        match if may_be { neighbours.is_group(&one) } else { Some(false) } {
            Some(true) => groups.push(one),
            Some(false) => rest.push(one),
            None => {
                let (name, members) = (&one.item.name, one.members.keys().take(2).cloned());
                let why = format!(
                    "{} in {name} may be learners, or parts of one's work (as --layout \
                     '{{learner}}' reads them)",
                    Vec::from_iter(members).join(" and ")
                );
                return Err(match neighbours.has_learner {
                    true => level.stop(&why, &[&format!("{name}/{{learner}}"), "{learner}"]),
                    false => level.stop(&why, &["{section}/{learner}"]),
                });
            }
        }
    }
    Ok((groups, rest))
}

/// Whether `items` are the exercises of one learner, and not learners.
pub fn is_one_learner(items: &[Surveyed], level: &Level) -> Result<bool> {
    let started: Vec<_> = items.iter().filter(|one| one.holding.has_work()).collect();
    let holders = match started.is_empty() {
        true => items.iter().filter(|one| !one.holding.untouched.is_empty()).collect(),
        false => started,
    };
    let (containers, loose): (Vec<&Surveyed>, Vec<_>) =
        holders.iter().partition(|one| one.item.is_container());
    if loose.is_empty() && level.path.last().is_some_and(|name| names::is_section(name)) {
        return Ok(false);
    }
    let is_exercise = |one: &&Surveyed| {
        names::exercise_called(one.stem()).is_some() && one.holding.is_all_named_by(one.stem())
            || one.stem() == "src"
    };
    let (exercises, others): (Vec<_>, Vec<_>) = containers.iter().copied().partition(is_exercise);
    let mut signed: Vec<_> = loose.iter().filter_map(|one| one.personal()).collect();
    // Beside `ann_hw3.py`, `bob_hw3.pdf` is signed too.
    let documents = items.iter().filter(|one| !one.item.is_container() && one.holding.has_other);
    let labelled = documents.filter_map(|one| one.personal().filter(|&own| own != one.stem()));
    if !signed.is_empty() {
        signed.extend(labelled);
    }
    signed.sort_unstable();
    signed.dedup();

    let unmarked = holders.iter().filter(|one| !names::is_attempt(one.stem()));
    let has_rivals = are_rivals(unmarked.map(|one| &one.holding));
    let has_person = others.iter().any(|one| one.personal().is_some());
    // In a group, a lone `ann.py` is Ann's.
    let is_signed = signed.len() > 1
        || signed.len() == 1
            && !level.path.is_empty()
            && holders.iter().all(|one| one.personal().is_some());
    if (!exercises.is_empty() || !loose.is_empty()) && !has_person && !has_rivals && !is_signed {
        return Ok(true);
    }
    // Among several learners, one may be called Maze.
    match (exercises.first(), others.first().or(loose.first())) {
        (Some(exercise), Some(other)) if exercises.len() >= others.len() + signed.len() => {
            let (exercise, other) = (&exercise.item.name, &other.item.name);
            Err(level.stop(
                &format!("{exercise} and {other} may be two learners' or one's"),
                &["{learner}"],
            ))
        }
        _ => Ok(false),
    }
}

/// What the other things in a folder suggest.
struct Neighbours {
    /// No other folder or archive has work.
    is_alone: bool,
    /// One is plainly a learner's.
    has_learner: bool,
    /// One looks like several learners.
    has_crowd: bool,
    /// All do, or else their names are nobody's.
    are_all_crowds: bool,
    has_loose_work: bool,
    /// The names that are inside several, as those of a handout's folders are.
    repeated: BTreeSet<String>,
}

impl Neighbours {
    /// Whether `one` holds learners, if that can be told.
    fn is_group(&self, one: &Surveyed) -> Option<bool> {
        let has_folders = has_folders(one);
        let is_wrapper = self.is_alone && !self.has_loose_work;
        let is_collection = names::is_collection(one.stem());
        if names::is_section(one.stem())
            || is_collection && (is_crowd(one) || is_wrapper || has_folders)
        {
            return Some(true);
        }
        if is_crowd(one) {
            let is_plain = has_folders || is_formal(one);
            return match (self.has_learner, is_person(one)) {
                // Loose files under odd names are a learner's own attempts.
                (true, _) => (!is_plain).then_some(false),
                (false, false) => Some(true),
                (false, true) => {
                    (is_plain && self.are_all_crowds || is_formal(one)).then_some(true)
                }
            };
        }
        if self.has_learner {
            return Some(false);
        }
        if is_person(one) {
            let is_split = has_folders && (one.members.len() > 1 || one.has_own_work);
            let is_usual = one.members.keys().any(|name| self.repeated.contains(name));
            let is_unclear = is_split && !is_usual || is_wrapper && has_rival_members(one);
            return (!is_unclear)
                .then_some(!one.has_own_work && is_formal(one) && (self.has_crowd || is_wrapper));
        }
        let is_exercise = names::exercise_called(one.stem()).is_some() || one.stem() == "src";
        let has_members = !one.members.is_empty() && !one.has_own_work;
        Some(
            has_members && (self.has_crowd || has_folders && is_wrapper)
                || is_wrapper && !is_exercise && !names::is_attempt(one.stem()),
        )
    }
}

/// Whether its name may be a learner's.
fn is_person(one: &Surveyed) -> bool {
    one.personal().is_some() && !names::is_collection(one.stem())
}

fn has_rival_members(one: &Surveyed) -> bool {
    are_rivals(one.members.values().map(|member| &member.holding))
}

fn has_folders(one: &Surveyed) -> bool {
    one.members.values().any(|member| member.is_container)
}

/// Whether the names inside it are all built like ids.
fn is_formal(one: &Surveyed) -> bool {
    !one.members.is_empty() && one.members.values().all(|member| member.is_formal)
}

/// Whether several names inside it look like as many learners.
fn is_crowd(one: &Surveyed) -> bool {
    // Beside a learner's own work, two odd names of files are no sign of anybody else.
    let is_faint = one.has_own_work && !is_formal(one) && !has_folders(one);
    one.members.len() > 1 + usize::from(is_faint) && (is_formal(one) || has_rival_members(one))
}
