//! Rows that may be one learner's, so that each would get a zero for what the other holds.
//!
//! `factorial-ann` and `hanoi/Ann` are joined, since their paths say why there are two. For other
//! names that are alike, such as `ann_1` and `ann_2`, grading stops.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use backtrack_model::exercise::Catalog;
use backtrack_model::text;

use super::content::Upload;
use super::layout::Owner;
use super::names::{self, Exercises};

/// The files under one name.
pub struct Row {
    pub owner: Owner,
    pub files: Vec<Upload>,
    pub started: Exercises,
}

/// The personal part of a row's name, in lower case.
#[derive(Default)]
struct Name {
    /// Its letters and digits.
    spelling: String,
    /// Its words, without the small numbers that may only count files.
    words: BTreeSet<String>,
}

/// `rows`, with those that are one learner's for different exercises made one.
pub fn join(catalog: Catalog, rows: Vec<Row>) -> Vec<Row> {
    let (subjects, mut joined) = (subjects(&rows), Vec::new());
    let mut by_name: BTreeMap<_, Vec<Row>> = BTreeMap::new();
    for row in rows {
        let is_joinable = row.owner.id.is_none() && row.is_by_exercise(catalog);
        match row.personal(catalog, &subjects).filter(|_| is_joinable) {
            Some(name) => {
                let key = (row.owner.section.clone(), Name::of(name).spelling);
                by_name.entry(key).or_default().push(row);
            }
            None => joined.push(row),
        }
    }
    for parts in by_name.into_values() {
        let started = self::subjects(&parts);
        let are_rivals = started.len() < parts.iter().map(|part| part.started.len()).sum();
        if parts.len() == 1 || are_rivals {
            joined.extend(parts);
        } else {
            let name = parts[0].personal(catalog, &subjects).unwrap_or_default().into();
            let owner = Owner { name, ..parts[0].owner.clone() };
            let files = parts.into_iter().flat_map(|part| part.files).collect();
            joined.push(Row { owner, files, started });
        }
    }
    joined.sort_by(|a, b| a.owner.cmp(&b.owner));
    joined
}

/// Fails if one of `rows` lacks work that is under a name much like its own.
pub fn refuse(catalog: Catalog, rows: &[Row]) -> Result<()> {
    let subjects = subjects(rows);
    let named =
        rows.iter().filter_map(|row| Some((row, Name::of(row.personal(catalog, &subjects)?))));
    let named: Vec<_> = named.collect();
    for (row, name) in named.iter().filter(|(row, _)| row.started != subjects) {
        let alike = Vec::from_iter(named.iter().filter(|(_, other)| name.is_like(other)));
        // `team 1` to `team 9` share a label, and not a name.
        let is_label = alike.len() > 2 && 2 * alike.len() > rows.len();
        for (other, others) in alike {
            let is_rest = !row.started.is_empty() && row.started.is_disjoint(&other.started);
            let is_same = name.spelling == others.spelling || is_rest && !is_label;
            let lacked = other.started.difference(&row.started).next();
            if let Some(lacked) = lacked.filter(|_| is_same && !row.owner.is_apart(&other.owner)) {
                let (first, second) = (&row.owner.name, &other.owner.name);
                bail!(text::one_line(&format!(
                    "cannot tell the learners apart: {first} has no {lacked}, but {second} has, and \
                     they may be one learner. If so, put their files in one folder. If not, say \
                     where the names are with --layout. See docs/submissions.md"
                )));
            }
        }
    }
    Ok(())
}

fn subjects(rows: &[Row]) -> Exercises {
    rows.iter().flat_map(|row| row.started.iter().copied()).collect()
}

impl Row {
    /// What could not be read is likely to be for the `subjects` of the class.
    fn personal(&self, catalog: Catalog, subjects: &Exercises) -> Option<&str> {
        let holds = if self.started.is_empty() { subjects } else { &self.started };
        let name = &self.owner.name;
        // The learner in `hanoi-Hanoi` is called after the exercise.
        names::personal(catalog, name, holds)
            .or_else(|| Some(&name[names::mentions(catalog, name).get(1)?.1.clone()]))
    }

    /// Whether an exercise is named along with the learner, or in a folder above.
    fn is_by_exercise(&self, catalog: Catalog) -> bool {
        self.files.iter().any(|Upload { path, .. }| {
            let own = path.iter().position(|name| name.contains(&self.owner.name));
            own.is_some_and(|own| {
                path[..=own].iter().any(|name| !names::mentions(catalog, name).is_empty())
            })
        })
    }
}

impl Owner {
    /// Whether a platform's ids or the class's sections show that `other` is somebody else.
    fn is_apart(&self, other: &Self) -> bool {
        let is_in_section = |one: &Self| one.section.as_deref().is_some_and(names::is_section);
        self.id.is_some() && other.id.is_some() && self.id != other.id
            || is_in_section(self) && is_in_section(other) && self.section != other.section
    }
}

impl Name {
    fn of(personal: &str) -> Self {
        let mut name = Self::default();
        for place in names::words(personal) {
            let word = personal[place].to_lowercase();
            name.spelling += &word;
            if word.len() > 2 || word.parse::<u8>().is_err() || names::is_id(personal) {
                name.words.insert(word);
            }
        }
        name
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_within = |a: &Self, b: &Self| !a.words.is_empty() && a.words.is_subset(&b.words);
        self.spelling == other.spelling || is_within(self, other) || is_within(other, self)
    }
}
