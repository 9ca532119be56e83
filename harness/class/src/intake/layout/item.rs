//! One thing in a folder: a file, or a folder or archive with all that it holds.

use std::collections::BTreeMap;

use crate::intake::archives::UNREACHABLE;
use crate::intake::entry::{Place, TreeEntry};
use crate::intake::names;

pub struct Item {
    pub name: String,
    /// The place of `name` in each entry's path.
    pub depth: usize,
    pub entries: Vec<TreeEntry>,
}

impl Item {
    /// The things at `depth` among `entries`, in order of name.
    pub fn all(entries: Vec<TreeEntry>, depth: usize) -> Vec<Self> {
        let mut by_name: BTreeMap<String, Vec<TreeEntry>> = BTreeMap::new();
        for entry in entries.into_iter().filter(|entry| entry.path.len() > depth) {
            by_name.entry(entry.path[depth].clone()).or_default().push(entry);
        }
        by_name.into_iter().map(|(name, entries)| Self { name, depth, entries }).collect()
    }

    pub fn stem(&self) -> &str {
        names::stem_of(&self.name, self.is_container())
    }

    pub fn is_archive(&self) -> bool {
        self.itself().any(TreeEntry::is_archive)
    }

    /// Whether it is a folder or an archive, even one that cannot be read.
    pub fn is_container(&self) -> bool {
        let is_folder = |entry: &TreeEntry| match entry.place {
            Place::Refused(_) => {
                names::is_archive(&self.name)
                    || !self.name.contains('.') && self.name != UNREACHABLE
            }
            _ => entry.is_folder(),
        };
        self.is_archive()
            || self.itself().any(is_folder)
            || self.itself().count() < self.entries.len()
    }

    pub fn is_skipped(&self) -> bool {
        self.entries.iter().all(|entry| matches!(entry.place, Place::Skipped))
    }

    /// The things that it holds. An archive that cannot be read holds itself, with the reason.
    pub fn children(&self) -> Vec<Self> {
        let opened = self.entries.iter().flat_map(|entry| {
            if entry.path.len() > self.depth + 1 || !entry.is_archive() {
                return vec![entry.clone()];
            }
            entry.open(&mut 0).unwrap_or_else(|error| {
                let path = [&entry.path[..], &[UNREACHABLE.into()]].concat();
                vec![TreeEntry { path, place: Place::Refused(format!("{error:#}")) }]
            })
        });
        Self::all(opened.collect(), self.depth + 1)
    }

    fn itself(&self) -> impl Iterator<Item = &TreeEntry> {
        self.entries.iter().filter(|entry| entry.path.len() == self.depth + 1)
    }
}
