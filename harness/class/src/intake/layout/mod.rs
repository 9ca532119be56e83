//! Dividing a class's files among its learners. Where that would take a guess, it stops.

mod containers;
mod flat;
mod groups;
mod item;
mod pattern;
mod platforms;
mod survey;

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use backtrack_model::exercise::Catalog;
use backtrack_model::text;

use self::item::Item;
use self::survey::Surveyed;
use super::entry::TreeEntry;
use super::names;

pub use self::pattern::Pattern;

/// The most folders and archives that may stand above a learner.
const MOST_DEPTH: usize = 6;

/// How to tell whose each file is.
#[derive(Debug, Clone, Copy)]
pub enum Layout<'a> {
    /// From the names and what they hold.
    Inferred,
    /// All are those of the learner with this name.
    Learner(&'a str),
    /// By the first of these that a path matches.
    Patterns(&'a [Pattern]),
}

/// Who handed a file in.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// Canvas's user id or Moodle's participant id.
    pub id: Option<String>,
    /// The path of the part of the class in which `name` is unique.
    pub section: Option<String>,
}

/// A class's files, divided.
#[derive(Default)]
pub struct Divided {
    pub by_owner: BTreeMap<Owner, Vec<TreeEntry>>,
    /// The files that belong to nobody.
    pub stray: Vec<TreeEntry>,
    /// Whether the input is one learner's own.
    pub is_whole: bool,
}

/// One folder that holds learners.
struct Level<'a> {
    catalog: Catalog,
    /// The names that lead to it.
    path: &'a [String],
    /// The name of the learner, should it turn out to hold only one.
    name: &'a str,
    section: Option<&'a str>,
    /// Whether it is the input, or a lone folder in it that repeats its name.
    is_input: bool,
}

/// Divides the `entries` of an input called `name`.
///
/// # Errors
/// If its learners cannot be told apart.
pub fn divide(
    catalog: Catalog,
    entries: Vec<TreeEntry>,
    name: &str,
    layout: Layout,
) -> Result<Divided> {
    let mut divided = Divided::default();
    match layout {
        Layout::Learner(name) => {
            divided.is_whole = true;
            divided.by_owner.insert(Owner { name: name.into(), ..Owner::default() }, entries);
        }
        Layout::Patterns(patterns) => {
            pattern::divide(catalog, Item::all(entries, 0), patterns, &mut divided);
            ensure!(!divided.by_owner.is_empty(), "no path in the input matches --layout");
        }
        Layout::Inferred => {
            let top = Level { catalog, path: &[], name, section: None, is_input: true };
            divided.infer(Item::all(entries, 0), &top)?;
            divided.refuse_namesakes()?;
        }
    }
    Ok(divided)
}

impl Divided {
    fn give(&mut self, item: Item, owner: Owner) {
        self.by_owner.entry(owner).or_default().extend(item.entries);
    }

    fn infer(&mut self, items: Vec<Item>, level: &Level) -> Result<()> {
        let before = items.len();
        let items = platforms::take_exports(items, level, self)?;
        let has_exports = items.len() < before;
        let (skipped, items): (Vec<_>, _) = items.into_iter().partition(Item::is_skipped);
        let (skipped, items) =
            (skipped.into_iter().flat_map(|item| item.entries), survey::all(level.catalog, items));
        let (groups, items) = groups::split(items, level, has_exports)?;
        if !has_exports && groups.is_empty() && groups::is_one_learner(&items, level)? {
            self.is_whole |= level.is_input;
            let entries = items.into_iter().flat_map(|one| one.item.entries).chain(skipped);
            self.by_owner.entry(level.owner(level.name)).or_default().extend(entries);
            return Ok(());
        }
        self.stray.extend(skipped);

        let is_alone = groups.len() == 1 && !has_exports && !items.iter().any(|one| one.has_work());
        let (containers, loose): (Vec<_>, Vec<_>) =
            items.into_iter().partition(|one| one.is_container());
        let holders = |items: &[Surveyed]| items.iter().filter(|one| one.has_work()).count();
        let is_plain = !has_exports && groups.is_empty();
        let is_flat = is_plain && holders(&loose) > holders(&containers);
        let signed = flat::signatures(&loose, is_flat, level)
            .map_err(|why| level.stop(&why, &flat::patterns(&loose)))?;
        let known = containers::give(containers, signed, level, self)?;
        flat::give(loose, &known, is_plain, is_flat, level, self);
        for Surveyed { item, inventory, .. } in groups {
            let path = [level.path, std::slice::from_ref(&item.name)].concat();
            let (name, joined) = (names::stem(&item.name), path.join("/"));
            // `factorial/ann` and `hanoi/ann` are one learner's, but `a/ann` and `b/ann` may not be.
            let is_shared = is_alone || inventory.is_all_named_by(level.catalog, name);
            let section = if is_shared { level.section } else { Some(&*joined) };
            let is_input = level.is_input && is_alone && name == level.name;
            self.infer(item.children(), &Level { path: &path, name, section, is_input, ..*level })?;
        }
        Ok(())
    }

    /// Only sections are known to keep two learners of one name apart.
    fn refuse_namesakes(&self) -> Result<()> {
        let owners: Vec<_> = self.by_owner.keys().filter(|owner| owner.id.is_none()).collect();
        for pair in owners.windows(2).filter(|pair| pair[0].name == pair[1].name) {
            let [first, second] =
                [pair[0], pair[1]].map(|one| one.section.as_deref().unwrap_or("."));
            ensure!(
                names::is_section(first) && names::is_section(second),
                "{}",
                text::one_line(&format!(
                    "cannot tell the learners apart: {} is in both {first} and {second}. Add --layout \
                     '*/{{learner}}' if that is one learner, '{{section}}/{{learner}}' if it is two, or \
                     '{{learner}}' if those folders are the learners",
                    pair[0].name
                ))
            );
        }
        Ok(())
    }
}

impl Level<'_> {
    fn owner(&self, name: &str) -> Owner {
        Owner { name: name.into(), id: None, section: self.section.map(Into::into) }
    }

    /// The error for learners who cannot be told apart here. `patterns` are one way to read them.
    fn stop(&self, why: &str, patterns: &[impl AsRef<str>]) -> anyhow::Error {
        let patterns: Vec<_> = patterns.iter().map(AsRef::as_ref).collect();
        let mut above: Vec<_> = self.path.iter().map(String::as_str).collect();
        let is_free = !patterns.concat().contains("{section}");
        if let Some(name) = above.iter_mut().rfind(|name| is_free && names::is_section(name)) {
            *name = "{section}";
        }
        let flags = patterns.iter().map(|&pattern| {
            let pattern = text::one_line(&[&above[..], &[pattern]].concat().join("/"));
            format!(" --layout {}", text::shell_quote(&pattern))
        });
        anyhow!(
            "cannot tell the learners apart: {}. Give each learner one folder at the top, or say \
             where their names are, as in{}. If it is all one learner's, add --learner NAME. See \
             docs/submissions.md",
            text::one_line(why),
            flags.collect::<String>()
        )
    }
}
