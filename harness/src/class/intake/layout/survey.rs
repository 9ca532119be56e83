//! A first look into each thing in a folder: which exercises it holds, and whose names are in it.

use std::collections::{BTreeMap, BTreeSet};

use super::item::Item;
use crate::class::intake::claims::Claims;
use crate::class::intake::content::{self, Content, File};
use crate::class::intake::exports::Export;
use crate::class::intake::names::{self, Exercises};
use crate::class::intake::{archives, numbering};

/// An item that has been looked into.
pub struct Surveyed {
    pub item: Item,
    pub holding: Holding,
    /// The personal names inside it under which there is work.
    pub members: BTreeMap<String, Member>,
    /// Whether it also has work under no such name.
    pub has_own_work: bool,
    /// The exercises whose names, within its own, are nobody's.
    subjects: Exercises,
    /// Whether it holds the results of an earlier run, and no work.
    is_results: bool,
}

/// The solvers in some files.
#[derive(Default, Clone)]
pub struct Holding {
    /// The exercises that are started.
    pub started: Exercises,
    /// Those for which there is a starter.
    pub untouched: Exercises,
    /// Whether something was not read, and so may be for any exercise.
    pub is_closed: bool,
    /// Whether there is other code, or a document.
    pub has_other: bool,
}

/// A name inside an item, which may be a learner's.
#[derive(Default)]
pub struct Member {
    pub holding: Holding,
    /// Whether it is a folder's or an archive's.
    pub is_container: bool,
    /// Whether it is built like a learner's id or a section's name, or a platform wrote it.
    pub is_formal: bool,
}

/// Looks into `items`, and leaves out those that no learner made.
pub fn all(items: Vec<Item>) -> Vec<Surveyed> {
    let items = items.into_iter().filter(|item| !item.is_skipped());
    let mut all: Vec<_> = items.map(Surveyed::new).filter(|one| !one.is_results).collect();
    // What could not be read is likely to hold what its neighbours do.
    let subjects: Exercises = all.iter().flat_map(|one| one.subjects.iter().copied()).collect();
    for one in all.iter_mut().filter(|one| one.holding.is_closed || one.subjects.is_empty()) {
        one.subjects.extend(&subjects);
    }
    all
}

/// Whether two of `holdings` may hold the same exercise.
pub fn are_rivals<'a>(holdings: impl Iterator<Item = &'a Holding>) -> bool {
    let mut earlier = Holding::default();
    holdings.filter(|holding| holding.has_work()).any(|holding| {
        let is_open = earlier.has_work() && (earlier.is_closed || holding.is_closed);
        let is_rival = is_open || !earlier.started.is_disjoint(&holding.started);
        earlier.add(holding);
        is_rival
    })
}

impl Surveyed {
    fn new(item: Item) -> Self {
        let files = content::read_all(archives::open_all(item.entries.clone(), usize::MAX), None);
        let has = |name| files.iter().any(|file| file.name() == name);
        let files: Vec<_> =
            files.iter().map(|file| (&file.path[item.depth + 1..], Holding::of(file))).collect();
        let mut holding = Holding::default();
        files.iter().for_each(|(_, one)| holding.add(one));

        // Folders around all of the work only wrap it, unless nothing else has a name.
        let work = || files.iter().filter(|(_, one)| one.has_work()).map(|(path, _)| *path);
        let first = work().next().unwrap_or_default();
        let shared = |path: &[String]| path.iter().zip(first).take_while(|(a, b)| a == b).count();
        let wrappers = work().map(shared).min().unwrap_or(0);
        let (mut members, mut has_own_work) = find_members(&item, &files, &holding, wrappers);
        if members.len() < 2 {
            (members, has_own_work) = find_members(&item, &files, &holding, 0);
        }
        let is_results = !holding.has_work() && has("report.json") && has("report.html");
        Self { item, subjects: holding.exercises(), holding, members, has_own_work, is_results }
    }

    pub fn stem(&self) -> &str {
        self.item.stem()
    }

    /// The part of its name that may say whose it is.
    pub fn personal(&self) -> Option<&str> {
        names::personal(self.stem(), &self.subjects)
    }

    /// `ann`, if it is called `factorial-ann` and holds nothing else.
    pub fn without_exercise(&self) -> Option<&str> {
        let [(_, place)] = &names::mentions(self.stem())[..] else { return None };
        let rest = match (&self.stem()[..place.start], &self.stem()[place.end..]) {
            ("", rest) | (rest, "") => rest.trim_matches(['-', '_', ' ']),
            _ => return None,
        };
        (self.holding.is_all_named_by(self.stem()) && self.personal().is_some()).then_some(rest)
    }
}

impl Holding {
    fn of(file: &File) -> Self {
        let mut holding = Self::default();
        match &file.content {
            Content::Code(code) => {
                let functions: Vec<_> = code.outline.functions.iter().collect();
                let claims = Claims::of(file, &functions, &Exercises::new());
                holding.started.extend(claims.tied);
                for claim in claims.made {
                    let list = if claim.is_untouched {
                        &mut holding.untouched
                    } else {
                        &mut holding.started
                    };
                    list.insert(claim.exercise.name);
                }
                holding.has_other =
                    code.outline.has_code && holding.untouched.is_empty() && !file.is_furniture();
            }
            Content::Closed(_) => holding.is_closed = true,
            Content::Foreign(_) => holding.has_other = true,
            Content::Prose { .. } | Content::Skipped => {}
        }
        holding
    }

    pub fn has_work(&self) -> bool {
        self.is_closed || !self.started.is_empty()
    }

    fn exercises(&self) -> Exercises {
        self.started.union(&self.untouched).copied().collect()
    }

    /// Whether `name` mentions an exercise, and no other is started here.
    pub fn is_all_named_by(&self, name: &str) -> bool {
        let named: BTreeSet<_> = names::mentions(name).into_iter().map(|(one, _)| one).collect();
        let is_held = self.is_closed && !named.is_empty() || !named.is_disjoint(&self.exercises());
        is_held && self.started.is_subset(&named)
    }

    pub fn add(&mut self, other: &Self) {
        self.started.extend(&other.started);
        self.untouched.extend(&other.untouched);
        self.is_closed |= other.is_closed;
        self.has_other |= other.has_other;
    }
}

/// Puts each of `files` under the first personal name in its path after `skip` names. Also says
/// whether any work is under none.
fn find_members(
    item: &Item,
    files: &[(&[String], Holding)],
    whole: &Holding,
    skip: usize,
) -> (BTreeMap<String, Member>, bool) {
    let (mut members, mut has_own_work) = (BTreeMap::<_, Member>::new(), false);
    let exercises = whole.exercises();
    let outer = names::personal(names::stem(&item.name), &exercises);
    for (path, holding) in files.iter().filter(|(_, one)| one.has_work() || one.has_other) {
        let member = path.iter().enumerate().skip(skip).find_map(|(at, name)| {
            let is_container = at + 1 < path.len() || names::is_archive(name);
            if let Some(export) = Export::of(name)
                .filter(|export| names::personal(&export.learner, &exercises).is_some())
            {
                return Some((format!("{} ({})", export.learner, export.id), true, true));
            }
            let (name, _) = numbering::without_browser_number(name);
            let own = names::personal(names::stem(&name), &exercises)
                .filter(|&own| Some(own) != outer)?;
            Some((own.to_owned(), is_container, names::is_id(own) || names::is_section(own)))
        });
        match member {
            Some((name, is_container, is_formal))
                if holding.has_work() || is_formal && is_container =>
            {
                let member =
                    members.entry(name).or_insert(Member { is_formal, ..Member::default() });
                member.holding.add(holding);
                member.is_container |= is_container;
            }
            _ => has_own_work |= holding.has_work(),
        }
    }
    (members, has_own_work)
}
