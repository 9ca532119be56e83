//! From a path to a class: each learner's files, a name of their own, and their work.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use backtrack_grader::Source;
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::report::Notice;

use super::entry::{self, Place, TreeEntry};
use super::layout::{self, Layout, Owner, Pattern};
use super::names::{self, Exercises};
use super::twins::{self, Row};
use super::{Class, Submission, archives, content, matching, solvers, tidy};

/// The most files in one learner's archives.
const MOST_FILES: usize = 10_000;

impl Class {
    /// Reads the folder or archive `input`, leaving out the folder `skip`. With a `learner`, all of
    /// it is that one person's work.
    ///
    /// # Errors
    /// If `input` itself cannot be read, or its learners cannot be told apart. Other trouble inside
    /// it becomes a notice.
    pub fn read(
        catalog: Catalog,
        input: &Path,
        skip: &Path,
        learner: Option<&str>,
    ) -> Result<Self> {
        Self::read_as(catalog, input, skip, learner.map_or(Layout::Inferred, Layout::Learner))
    }

    /// Reads `input` likewise, with each learner found by the first of `patterns` that matches.
    ///
    /// # Errors
    /// If `input` itself cannot be read, or nothing in it matches.
    pub fn read_by(
        catalog: Catalog,
        input: &Path,
        skip: &Path,
        patterns: &[Pattern],
    ) -> Result<Self> {
        Self::read_as(catalog, input, skip, Layout::Patterns(patterns))
    }

    /// Sorts the work again, now that the `listed` exercises are known to be the assignment. They
    /// tell what a lone `count` is for. An empty list changes nothing.
    ///
    /// # Errors
    /// If one is unknown.
    pub fn assign(&mut self, listed: &[String]) -> Result<()> {
        let assigned = self.named(listed)?;
        if !assigned.is_empty() {
            self.sort(&assigned);
        }
        Ok(())
    }

    /// The exercises that these names mean.
    pub(crate) fn named(&self, names: &[String]) -> Result<Exercises> {
        names.iter().map(|name| Ok(self.catalog.find(name)?.name)).collect()
    }

    /// Every source that anybody handed in, as it would be if it were taken for `exercise`.
    pub(crate) fn every_source(&self, exercise: &Exercise) -> impl Iterator<Item = Source> {
        let solvers =
            self.files.iter().flat_map(|(owner, files)| solvers::gather(files, &owner.name));
        solvers.filter_map(|solver| solver.source(exercise).ok())
    }

    fn read_as(catalog: Catalog, input: &Path, skip: &Path, layout: Layout) -> Result<Self> {
        let unreadable = || format!("give a folder or a zip of submissions: {}", input.display());
        let root = input.canonicalize().with_context(unreadable)?;
        let entries = entry::list(&root, skip.canonicalize().ok().as_deref());
        let entries = entries.with_context(unreadable)?;
        let root_name = root.file_name().unwrap_or_default().to_string_lossy();
        let divided = layout::divide(catalog, entries, names::stem(&root_name), layout)?;

        let mut notices: Vec<_> = divided.stray.iter().filter_map(stray_notice).collect();
        let may_be_handout = !divided.is_whole && divided.by_owner.len() > 1;
        let (mut rows, mut takers) = (Vec::new(), BTreeMap::<_, usize>::new());
        for (owner, entries) in divided.by_owner {
            let entries = archives::open_all(entries, MOST_FILES);
            let own = content::read_all(catalog, entries, owner.id.as_deref());
            let submission = matching::sort(catalog, &owner, &own, &Exercises::new());
            if may_be_handout && is_handout(catalog, &submission) {
                let problem = "is the starter, and no learner".into();
                notices.push(Notice { file: owner.name, problem });
            } else {
                submission.firm.iter().for_each(|&name| *takers.entry(name).or_default() += 1);
                let worked = submission.work.into_keys();
                let started = worked.filter(|name| !submission.untouched.contains(name)).collect();
                rows.push(Row { owner, files: own, started });
            }
        }
        let rows = twins::join(catalog, rows);
        if matches!(layout, Layout::Inferred) {
            twins::refuse(catalog, &rows)?;
        }
        let files: Vec<_> = rows.into_iter().map(|row| (row.owner, row.files)).collect();
        // Until there is a list, what half of the class plainly did stands in for the assignment.
        takers.retain(|_, count| 2 * *count >= files.len());
        let (notices, is_one_learner) = (tidy(notices), divided.is_whole);
        let mut class =
            Self { submissions: Vec::new(), notices, is_one_learner, input: root, catalog, files };
        class.sort(&takers.into_keys().collect());
        Ok(class)
    }

    fn sort(&mut self, assigned: &Exercises) {
        let names = unique_names(&Vec::from_iter(self.files.iter().map(|(owner, _)| owner)));
        let sorted = self.files.iter().zip(names).map(|((owner, files), name)| Submission {
            name,
            ..matching::sort(self.catalog, owner, files, assigned)
        });
        self.submissions = sorted.collect();
        self.submissions.sort_by(|a, b| a.name.cmp(&b.name));
    }
}

/// Whether this is what the instructor handed out, left beside the class.
fn is_handout(catalog: Catalog, Submission { name, id, work, untouched, .. }: &Submission) -> bool {
    let is_ours = names::is_handout(name) || name == "exercises" || work.contains_key(&**name);
    id.is_none()
        && is_ours
        && names::personal(catalog, name, &names::every_exercise(catalog)).is_none()
        && work.len() == untouched.len()
}

fn stray_notice(entry: &TreeEntry) -> Option<Notice> {
    let (is_silent, problem) = match &entry.place {
        Place::Folder => return None,
        Place::Skipped => {
            (entry::is_tools(entry.name()) && entry.name().starts_with(['.', '_']), entry::NOT_READ)
        }
        _ => (
            names::is_among("toml md", &names::extension(entry.name())),
            entry.refusal().unwrap_or("is in no learner's folder or zip"),
        ),
    };
    (!is_silent).then(|| Notice { file: entry.path.join("/"), problem: problem.into() })
}

/// A name for each of `owners`. Namesakes gain their id or their section.
fn unique_names(owners: &[&Owner]) -> Vec<String> {
    let mut namesakes: BTreeMap<&str, usize> = BTreeMap::new();
    owners.iter().for_each(|owner| *namesakes.entry(&owner.name).or_default() += 1);
    let mut taken = BTreeSet::new();
    let names = owners.iter().map(|Owner { name, id, section }| {
        let mark = id.as_ref().or(section.as_ref()).filter(|_| namesakes[&**name] > 1);
        let mut name = mark.map_or_else(|| name.clone(), |mark| format!("{name} ({mark})"));
        while !taken.insert(name.clone()) {
            name.push('+');
        }
        name
    });
    names.collect()
}
