//! Files that Canvas or Moodle named, and files that only look as if Canvas had.
//!
//! `hw_1_20260001_code.zip` reads as attachment 20260001 of user 1, who is called `hw`. It takes
//! the other names in the folder to show that each of those "attachments" is a learner.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use backtrack_model::exercise::Catalog;

use super::item::Item;
use super::{Divided, Level, Owner};
use crate::intake::exports::Export;
use crate::intake::names::{self, Exercises};
use crate::intake::numbering;

/// Gives each exported item to its owner, and returns the rest.
pub fn take_exports(items: Vec<Item>, level: &Level, divided: &mut Divided) -> Result<Vec<Item>> {
    let mut uploads: BTreeMap<Owner, Vec<(&Item, &str)>> = BTreeMap::new();
    for item in &items {
        if let Some(export) = Export::of(&item.name).filter(|export| export.attachment.is_some()) {
            uploads.entry(Owner::of(&export)).or_default().push((item, export.own));
        }
    }
    let catalog = level.catalog;
    let every = names::every_exercise(catalog);
    let is_nobody = |owner: &Owner| {
        names::personal(catalog, &owner.name, &every).is_none() || names::is_section(&owner.name)
    };
    let ids: BTreeSet<_> = uploads.keys().map(|owner| &owner.id).collect();
    let distinct: BTreeSet<_> = uploads.keys().map(|owner| owner.name.to_lowercase()).collect();
    let repeaters = uploads.values().filter(|files| repeats_a_name(files)).count();
    let is_credible = (distinct.len() > 1 || distinct.contains("anon"))
        && ids.len() == uploads.len()
        && 2 * repeaters <= uploads.len();
    let is_one_label = distinct.len() == 1 && uploads.values().flatten().count() > 1;

    let mut lookalikes = BTreeSet::new();
    for (owner, files) in &uploads {
        let is_odd = repeats_a_name(files) || has_several_works(catalog, files, &every);
        if is_nobody(owner) && (is_one_label || is_odd && (!is_credible || files.len() > 2)) {
            lookalikes.insert(owner.clone());
        } else if is_odd && !is_credible {
            let why = format!(
                "{} and {} may be two learners', or one's in Canvas",
                files[0].0.name, files[1].0.name
            );
            return Err(level.stop(&why, &["{learner}"]));
        }
    }
    let mut rest = Vec::new();
    for item in items {
        let owner = Export::of(&item.name).map(|export| Owner::of(&export));
        match owner.filter(|owner| !lookalikes.contains(owner)) {
            Some(owner) => divided.give(item, owner),
            None => rest.push(item),
        }
    }
    Ok(rest)
}

impl Owner {
    pub(super) fn of(export: &Export) -> Self {
        Self { name: export.learner.clone(), id: Some(export.id.into()), section: None }
    }
}

/// Canvas numbers a name that one user uploads again.
fn repeats_a_name(files: &[(&Item, &str)]) -> bool {
    files.iter().map(|(_, own)| own).collect::<BTreeSet<_>>().len() < files.len()
}

/// Whether there are several archives, or several sources that all have personal names.
fn has_several_works(catalog: Catalog, files: &[(&Item, &str)], every: &Exercises) -> bool {
    let count = |is_wanted: fn(&Item) -> bool| {
        let wanted = files.iter().filter(|(item, _)| is_wanted(item));
        wanted
            .map(|(_, own)| numbering::without_canvas_number(names::stem(own)).0)
            .collect::<BTreeSet<_>>()
    };
    let sources = count(|item| names::is_source(&item.name));
    count(Item::is_container).len() > 1
        || sources.len() > 1
            && sources.iter().all(|stem| names::personal(catalog, stem, every).is_some())
}
