//! Whether a folder is one learner's, or holds several: a section, an exercise or a mere wrapper.
//!
//! Its shape does not tell: `a/{b,c}` may be two learners or two attempts. So a folder is a group
//! only if the names or its neighbours agree, and where they do not, grading stops.

use std::collections::BTreeSet;

use anyhow::Result;

use super::survey::{self, Surveyed, are_rivals};
use super::{Level, MOST_DEPTH, flat};
use crate::intake::names;

/// The most solvers, side by side, that are looked into for imports of each other.
const MOST_PARTS: usize = 40;

/// The groups among `items`, and the rest.
pub fn split(
    items: Vec<Surveyed>,
    level: &Level,
    has_exports: bool,
) -> Result<(Vec<Surveyed>, Vec<Surveyed>)> {
    let holders: Vec<_> = items.iter().filter(|one| one.is_container() && one.has_work()).collect();
    let mut seen = BTreeSet::new();
    let members = holders.iter().flat_map(|one| one.members.keys());
    let nameless = holders.iter().filter(|one| !is_person(one));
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
        unowned: nameless.flat_map(|one| signatures(one)).cloned().collect(),
        has_loose_work: items.iter().any(|one| !one.is_container() && one.has_work()),
    };
    let (mut groups, mut rest, mut unclear) = (Vec::new(), Vec::new(), Vec::new());
    for one in items {
        let has_something = one.has_work()
            || names::is_section(one.stem())
            || is_crowd(&one)
            || is_collection(&one);
        let may_be = one.is_container() && has_something && level.path.len() < MOST_DEPTH;
        match if may_be { neighbours.is_group(&one) } else { Some(false) } {
            Some(true) => groups.push(one),
            Some(false) if neighbours.strangers(&one).len() < 2 => rest.push(one),
            _ => unclear.push(one),
        }
    }
    let Some(first) = unclear.first() else { return Ok((groups, rest)) };
    let inside: BTreeSet<_> = first.members.keys().chain(neighbours.strangers(first)).collect();
    let why = format!(
        "{} in {} may be learners, or parts of one's work (as --layout '{{learner}}' reads them)",
        Vec::from_iter(inside.into_iter().take(2).cloned()).join(" and "),
        first.item.name
    );
    // The advice covers every such folder, or pasting it would merge those in the others.
    let is_own = |one: &Surveyed| {
        one.is_container() && one.has_work() && is_person(one) && !has_folders(one)
    };
    let (is_mixed, mut patterns) =
        (neighbours.has_learner || rest.iter().any(is_own), BTreeSet::new());
    for one in unclear.iter().chain(&groups) {
        let folder = match (is_mixed, is_person(one)) {
            (true, _) => &one.item.name,
            (false, true) => "{section}",
            (false, false) => "*",
        };
        let shapes = flat::patterns(&survey::all(level.catalog, one.item.children()));
        patterns.extend(shapes.into_iter().map(|shape| format!("{folder}/{shape}")));
    }
    let mut patterns = flat::in_order(patterns);
    patterns.extend(is_mixed.then(|| "{learner}".into()));
    Err(level.stop(&why, &patterns))
}

/// Whether `items` are the exercises of one learner, and not learners.
pub fn is_one_learner(items: &[Surveyed], level: &Level) -> Result<bool> {
    let started: Vec<_> = items.iter().filter(|one| one.has_work()).collect();
    let mut holders = match started.is_empty() {
        true => items.iter().filter(|one| !one.inventory.untouched.is_empty()).collect(),
        false => started,
    };
    if holders.len() <= MOST_PARTS && holders.iter().any(|one| !one.is_container()) {
        let helpers = survey::imported(&holders);
        holders.retain(|one| !helpers.contains(&one.item.name));
    }
    let (containers, loose): (Vec<&Surveyed>, Vec<_>) =
        holders.iter().partition(|one| one.is_container());
    if loose.is_empty() && level.path.last().is_some_and(|name| names::is_section(name)) {
        return Ok(false);
    }
    let is_exercise = |one: &&Surveyed| {
        names::exercise_called(one.catalog, one.stem()).is_some()
            && one.inventory.is_all_named_by(one.catalog, one.stem())
            || one.stem() == "src"
    };
    let (exercises, others): (Vec<_>, Vec<_>) = containers.iter().copied().partition(is_exercise);
    let mut signed: Vec<_> = loose.iter().filter_map(|one| one.personal()).collect();
    // Beside `ann_hw3.py`, `bob_hw3.pdf` is signed too.
    let documents = items.iter().filter(|one| !one.is_container() && one.inventory.has_other);
    let labelled = documents.filter_map(|one| one.personal().filter(|&own| own != one.stem()));
    if !signed.is_empty() {
        signed.extend(labelled);
    }
    signed.sort_unstable();
    signed.dedup();

    let unmarked = holders.iter().filter(|one| !names::is_attempt(one.stem()));
    // `q1.py` and `q2.py` may have a task each.
    let mut tasks = BTreeSet::new();
    let is_shared_out = containers.is_empty()
        && loose.iter().all(|one| !one.inventory.is_closed && !one.inventory.tasks.is_empty())
        && loose.iter().flat_map(|one| &one.inventory.tasks).all(|task| tasks.insert(task));
    let has_rivals = !is_shared_out && are_rivals(unmarked.map(|one| &one.inventory));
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
            let why = format!("{exercise} and {other} may be two learners' or one's");
            Err(level.stop(&why, &["{learner}"]))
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
    /// The signatures inside those whose own names are nobody's.
    unowned: BTreeSet<String>,
}

impl Neighbours {
    /// The names that may be other people's, if `one` is taken for a learner's or an exercise's.
    fn strangers<'a>(&'a self, one: &'a Surveyed) -> BTreeSet<&'a String> {
        let all = || one.members.keys().chain(one.bystanders.keys());
        if one.has_own_work || is_person(one) && all().any(|name| self.repeated.contains(name)) {
            BTreeSet::new()
        } else if self.has_learner || !one.has_work() {
            signatures(one).collect()
        } else if is_person(one) {
            if self.is_alone { signatures(one).collect() } else { all().collect() }
        } else {
            signatures(one).flat_map(|_| &self.unowned).collect()
        }
    }

    /// Whether `one` holds learners, if that can be told.
    fn is_group(&self, one: &Surveyed) -> Option<bool> {
        let has_folders = has_folders(one);
        let is_wrapper = self.is_alone && !self.has_loose_work;
        if names::is_section(one.stem())
            || is_collection(one)
            || names::is_collection(one.stem()) && (is_crowd(one) || is_wrapper || has_folders)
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
        let is_exercise =
            names::exercise_called(one.catalog, one.stem()).is_some() || one.stem() == "src";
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

/// The names inside it that are on a folder or an archive, or are put to a solver.
fn signatures(one: &Surveyed) -> impl Iterator<Item = &String> {
    let all = one.members.iter().chain(&one.bystanders).filter(|_| !one.has_own_work);
    all.filter(|(_, member)| member.is_container || member.is_label).map(|(name, _)| name)
}

/// Whether it is called just `late` or the like, and all of its work is under somebody's name.
fn is_collection(one: &Surveyed) -> bool {
    let has_names = !(one.members.is_empty() && one.bystanders.is_empty());
    names::is_collection(one.stem())
        && names::words(one.personal().unwrap_or_default()).len() <= 1
        && has_names
        && !one.has_own_work
}

fn has_rival_members(one: &Surveyed) -> bool {
    are_rivals(one.members.values().map(|member| &member.inventory))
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
