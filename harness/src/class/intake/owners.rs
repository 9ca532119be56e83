//! Dividing a class's files among its learners.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use super::matching::root_of;
use super::names::{self, Owner};

/// A class's files, divided.
#[derive(Default)]
pub struct Divided {
    pub by_owner: BTreeMap<Owner, Vec<Entry>>,
    /// The files that belong to nobody.
    pub stray: Vec<Entry>,
    /// Whether they were all given to one learner.
    pub is_whole: bool,
}

impl Divided {
    /// Gives every file to the learner with this name.
    pub fn whole(entries: Vec<Entry>, name: &str) -> Self {
        let by_owner = BTreeMap::from([(Owner { name: name.into(), id: None }, entries)]);
        Self { by_owner, stray: Vec::new(), is_whole: true }
    }
}

/// Gives each folder, zip or exported file at the top to a learner. If the top holds exercises
/// instead, it is all the work of one learner, called `root_name`.
pub fn divide(entries: Vec<Entry>, root_name: &str) -> Divided {
    let (entries, depth) = unwrap(entries, 0, root_name);
    if is_one_learner(&entries, depth) {
        return Divided::whole(entries, root_name);
    }
    let mut divided = Divided::default();
    for entry in entries {
        match owner(&entry, depth) {
            Some(owner) => divided.by_owner.entry(owner).or_default().push(entry),
            None if entry.is_folder() => {}
            None => divided.stray.push(entry),
        }
    }
    divided
}

fn owner(entry: &Entry, depth: usize) -> Option<Owner> {
    let top = entry.path.get(depth)?;
    let holds_files = entry.path.len() > depth + 1 || entry.is_folder() || entry.is_zip();
    match names::exported(top) {
        Some((owner, _)) => Some(owner),
        None => holds_files.then(|| Owner { name: names::stem(top).into(), id: None }),
    }
}

/// Steps inside a lone folder or zip that only wraps the class. Returns the learners' depth.
fn unwrap(entries: Vec<Entry>, depth: usize, outer_name: &str) -> (Vec<Entry>, usize) {
    let owners: BTreeSet<Owner> = entries.iter().filter_map(|entry| owner(entry, depth)).collect();
    let (1, Some(Owner { name, id: None })) = (owners.len(), owners.first()) else {
        return (entries, depth);
    };
    let opened = entries.iter().flat_map(|entry| {
        let is_wrapper = entry.is_zip() && entry.path.len() == depth + 1;
        let inside = is_wrapper.then(|| entry.open_zip(&mut 0).ok()).flatten();
        inside.unwrap_or_else(|| vec![entry.clone()])
    });
    let opened: Vec<Entry> = opened.collect();
    let repeats_name = name == outer_name || name.eq_ignore_ascii_case("submissions");
    if repeats_name && depth < 3 || holds_learners(&opened, depth + 1) {
        unwrap(opened, depth + 1, name)
    } else {
        (entries, depth)
    }
}

/// Whether there are exported files at `depth`, or rivals that are not one learner's attempts.
fn holds_learners(entries: &[Entry], depth: usize) -> bool {
    let mut first_holder = BTreeMap::new();
    entries.iter().any(|entry| {
        let Some(Owner { name, id }) = owner(entry, depth) else { return false };
        let exercise = root_of(entry).map(|exercise| exercise.name);
        let is_learner = !names::letters(&name).is_empty() && names::exercise(&name).is_none()
            || name.bytes().all(|byte| byte.is_ascii_digit());
        id.is_some()
            || is_learner
                && (exercise.is_some() || entry.is_zip())
                && *first_holder.entry(exercise).or_insert_with(|| name.clone()) != name
    })
}

/// Whether the top holds an exercise's folder, or else loose sources and no learner.
fn is_one_learner(entries: &[Entry], depth: usize) -> bool {
    let (mut crates, mut loose, mut learners) = (false, false, false);
    for entry in entries {
        let Some(top) = entry.path.get(depth) else { continue };
        if names::exported(top).is_some() {
            return false;
        }
        if root_of(entry).is_some() || entry.is_zip() {
            match (names::exercise(top), entry.path.len() > depth + 1) {
                (Some(_), true) => crates = true,
                (Some(_), false) => loose = true,
                (None, _) => learners = true,
            }
        }
    }
    crates || loose && !learners
}
