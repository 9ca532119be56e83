//! A first look into each thing in a folder: which exercises it holds, and whose names are in it.

use std::collections::{BTreeMap, BTreeSet};

use backtrack_model::exercise::Catalog;

use super::item::Item;
use crate::intake::claims::{self, Claims};
use crate::intake::content::{self, Content, Upload};
use crate::intake::exports::Export;
use crate::intake::names::{self, Exercises};
use crate::intake::{archives, numbering, solvers};

/// An item that has been looked into.
pub struct Surveyed {
    pub catalog: Catalog,
    pub item: Item,
    pub inventory: Inventory,
    /// The personal names inside it under which there is work.
    pub members: BTreeMap<String, Member>,
    /// Those under which there are only documents, or code that matches no exercise.
    pub bystanders: BTreeMap<String, Member>,
    /// Whether it also has work under no such name.
    pub has_own_work: bool,
    /// The exercises whose names, within its own, are nobody's.
    subjects: Exercises,
    /// Whether it holds the results of an earlier run, and no work.
    is_results: bool,
}

/// The solvers in some files.
#[derive(Default, Clone)]
pub struct Inventory {
    /// The exercises that are started.
    pub started: Exercises,
    /// The functions that are written, and have the names of tasks.
    pub tasks: BTreeSet<String>,
    /// The exercises for which there is a starter.
    pub untouched: Exercises,
    /// Whether something was not read, and so may be for any exercise.
    pub is_closed: bool,
    /// Whether there is other code, or a document.
    pub has_other: bool,
}

/// A name inside an item, which may be a learner's.
#[derive(Default)]
pub struct Member {
    pub inventory: Inventory,
    /// Whether it is a folder's or an archive's.
    pub is_container: bool,
    /// Whether it is built like a learner's id or a section's name, or a platform wrote it.
    pub is_formal: bool,
    /// Whether it is put to an exercise or a solver, as in `di_hanoi.pdf` and `di_hw3.py`.
    pub is_label: bool,
}

/// Looks into `items`, and leaves out the results of earlier runs.
pub fn all(catalog: Catalog, items: Vec<Item>) -> Vec<Surveyed> {
    let mut all = Vec::from_iter(items.into_iter().map(|item| Surveyed::new(catalog, item)));
    all.retain(|one| !one.is_results);
    // What could not be read is likely to hold what its neighbours do.
    let subjects: Exercises = all.iter().flat_map(|one| one.subjects.iter().copied()).collect();
    for one in all.iter_mut().filter(|one| one.inventory.is_closed || one.subjects.is_empty()) {
        one.subjects.extend(&subjects);
    }
    all
}

/// Whether two of `inventories` may hold the same exercise.
pub fn are_rivals<'a>(inventories: impl Iterator<Item = &'a Inventory>) -> bool {
    let mut earlier = Inventory::default();
    inventories.filter(|inventory| inventory.has_work()).any(|inventory| {
        let is_open = earlier.has_work() && (earlier.is_closed || inventory.is_closed);
        let is_rival = is_open || !earlier.started.is_disjoint(&inventory.started);
        earlier.add(inventory);
        is_rival
    })
}

/// The names of those `items` that the loose solvers among them import.
pub fn imported(items: &[&Surveyed]) -> BTreeSet<String> {
    let Some((catalog, depth)) = items.first().map(|one| (one.catalog, one.item.depth)) else {
        return BTreeSet::new();
    };
    let entries = items.iter().flat_map(|one| &one.item.entries).filter(|one| !one.is_folder());
    let files = content::read_all(catalog, entries.cloned().collect(), None);
    let loose =
        solvers::gather(&files, "").into_iter().filter(|one| one.file.path.len() == depth + 1);
    loose.flat_map(|one| one.helpers).map(|helper| helper.path[depth].clone()).collect()
}

impl Surveyed {
    fn new(catalog: Catalog, item: Item) -> Self {
        let files =
            content::read_all(catalog, archives::open_all(item.entries.clone(), usize::MAX), None);
        let has = |name| files.iter().any(|file| file.name() == name);
        let files: Vec<_> = files
            .iter()
            .map(|file| (&file.path[item.depth + 1..], Inventory::of(catalog, file)))
            .collect();
        let mut inventory = Inventory::default();
        files.iter().for_each(|(_, one)| inventory.add(one));

        // Folders around all of the work only wrap it, unless nothing else has a name.
        let work = || files.iter().filter(|(_, one)| one.has_work()).map(|(path, _)| *path);
        let first = work().next().unwrap_or_default();
        let shared = |path: &[String]| path.iter().zip(first).take_while(|(a, b)| a == b).count();
        let wrappers = work().map(shared).min().unwrap_or(0);
        let [inner, outer] =
            [wrappers, 0].map(|skip| find_members(catalog, &item, &files, &inventory, skip));
        let is_wrapped = inner.0.values().filter(|one| one.is_sure()).count() > 1
            && outer.0.values().filter(|one| one.is_container).count() < 2;
        let (members, has_own_work) = if is_wrapped { inner } else { outer };
        let (members, bystanders) = members.into_iter().partition(|(_, one)| one.is_sure());
        let is_results = !inventory.has_work() && has("report.json") && has("report.html");
        let subjects = inventory.exercises();
        Self { catalog, item, inventory, members, bystanders, has_own_work, subjects, is_results }
    }

    pub fn stem(&self) -> &str {
        self.item.stem()
    }

    pub fn has_work(&self) -> bool {
        self.inventory.has_work()
    }

    pub fn is_container(&self) -> bool {
        self.item.is_container()
    }

    /// The part of its name that may say whose it is.
    pub fn personal(&self) -> Option<&str> {
        names::personal(self.catalog, self.stem(), &self.subjects)
    }
}

impl Member {
    /// Whether it has work, or is plainly a learner's folder.
    fn is_sure(&self) -> bool {
        self.inventory.has_work() || self.is_formal && self.is_container
    }
}

impl Inventory {
    fn of(catalog: Catalog, file: &Upload) -> Self {
        let mut inventory = Self::default();
        match &file.content {
            Content::Code(code) => {
                let functions: Vec<_> = code.outline.functions.iter().collect();
                let claims = Claims::of(catalog, file, &functions, &Exercises::new());
                inventory.started.extend(claims.tied);
                let written = functions.iter().filter(|one| !one.is_stub).map(|one| &one.name);
                inventory
                    .tasks
                    .extend(written.filter(|name| claims::is_task(catalog, name)).cloned());
                for claim in claims.made {
                    match claim.is_untouched {
                        true => inventory.untouched.insert(claim.exercise.name),
                        false => inventory.started.insert(claim.exercise.name),
                    };
                }
                inventory.has_other = code.outline.has_code
                    && inventory.untouched.is_empty()
                    && !file.is_scaffolding();
            }
            Content::Closed(_) => inventory.is_closed = true,
            Content::Foreign(_) => inventory.has_other = true,
            Content::Prose { .. } | Content::Skipped => {}
        }
        inventory
    }

    pub fn has_work(&self) -> bool {
        self.is_closed || !self.started.is_empty()
    }

    fn exercises(&self) -> Exercises {
        self.started.union(&self.untouched).copied().collect()
    }

    /// Whether `name` mentions an exercise, and no other is started here.
    pub fn is_all_named_by(&self, catalog: Catalog, name: &str) -> bool {
        let named: BTreeSet<_> =
            names::mentions(catalog, name).into_iter().map(|(one, _)| one).collect();
        let is_held = self.is_closed && !named.is_empty() || !named.is_disjoint(&self.exercises());
        is_held && self.started.is_subset(&named)
    }

    pub fn add(&mut self, other: &Self) {
        self.started.extend(&other.started);
        self.tasks.extend(other.tasks.iter().cloned());
        self.untouched.extend(&other.untouched);
        self.is_closed |= other.is_closed;
        self.has_other |= other.has_other;
    }
}

/// Puts each of `files` under the first personal name in its path after `skip` names. Also says
/// whether any work is under none.
fn find_members(
    catalog: Catalog,
    item: &Item,
    files: &[(&[String], Inventory)],
    whole: &Inventory,
    skip: usize,
) -> (BTreeMap<String, Member>, bool) {
    let (mut members, mut unnamed) =
        (BTreeMap::<_, Member>::new(), BTreeMap::<_, Inventory>::new());
    let (held, every) = (whole.exercises(), names::every_exercise(catalog));
    let outer = names::personal(catalog, names::stem(&item.name), &held);
    for (path, inventory) in files.iter().filter(|(_, one)| one.has_work() || one.has_other) {
        let exercises = if inventory.has_work() { &held } else { &every };
        let member = path.iter().enumerate().skip(skip).find_map(|(at, name)| {
            let is_container = at + 1 < path.len() || names::is_archive(name);
            if let Some(export) = Export::of(name)
                .filter(|export| names::personal(catalog, &export.learner, exercises).is_some())
            {
                return Some((format!("{} ({})", export.learner, export.id), true, true, false));
            }
            let (name, _) = numbering::without_browser_number(name);
            let stem = names::stem_of(&name, is_container);
            let own =
                names::personal(catalog, stem, exercises).filter(|&own| Some(own) != outer)?;
            let is_label =
                own != stem && (inventory.has_work() || !names::mentions(catalog, stem).is_empty());
            // Other code under a bare name is a helper.
            let is_member =
                inventory.has_work() || is_container || is_label || !names::is_source(&name);
            let is_formal = names::is_id(own) || names::is_section(own);
            is_member.then(|| (own.to_owned(), is_container, is_formal, is_label))
        });
        match member {
            Some((name, is_container, is_formal, is_label)) => {
                let member =
                    members.entry(name).or_insert(Member { is_formal, ..Member::default() });
                member.inventory.add(inventory);
                member.is_container |= is_container;
                member.is_label |= is_label;
            }
            None => {
                let folder = path.get(skip).filter(|_| skip + 1 < path.len());
                unnamed.entry(folder).or_default().add(inventory);
            }
        }
    }
    // Beside somebody's folder, a `Hanoi` that holds other exercises is somebody's too.
    let has_folder = members.values().any(|member| member.is_container);
    let mut has_own_work = false;
    for (folder, inventory) in unnamed.into_iter().filter(|(_, inventory)| inventory.has_work()) {
        let is_misnamed = |name: &&String| {
            names::exercise_called(catalog, name).is_some()
                && !inventory.is_all_named_by(catalog, name)
        };
        match folder.filter(is_misnamed).filter(|_| has_folder) {
            Some(name) => {
                let member = Member { inventory, is_container: true, ..Member::default() };
                members.insert(name.clone(), member);
            }
            None => has_own_work = true,
        }
    }
    (members, has_own_work)
}
