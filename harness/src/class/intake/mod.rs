//! Reading a class from a folder or a zip, with the mess that real exports hold.
//!
//! Only source files are taken. Every other file that could be a learner's work gets a [`Notice`].

mod entry;
mod matching;
mod names;
mod outline;
mod owners;
mod tokens;
mod zips;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use self::names::Owner;
pub(crate) use self::names::own as own_name;
use self::owners::Divided;
use crate::exercise::{self, Exercise};
use crate::report::{ExerciseReport, Notice, SubmissionReport};
use crate::text;
use crate::{Language, Source};

/// The most notices that are kept for one learner, or for the files that belong to nobody.
const MOST_NOTICES: usize = 100;

/// Everything that was handed in.
#[derive(Debug)]
pub struct Class {
    /// One for each learner, in order of name.
    pub(super) submissions: Vec<Submission>,
    /// The files that belong to nobody.
    pub(super) notices: Vec<Notice>,
    /// Whether all of the input is one learner's own.
    pub is_one_learner: bool,
    /// The folder or zip that it was read from.
    pub(super) input: PathBuf,
}

/// What one learner handed in.
#[derive(Debug, Hash)]
pub struct Submission {
    /// Unique in the class.
    pub name: String,
    /// Canvas's user id or Moodle's participant id.
    pub id: Option<String>,
    /// By exercise, the work that is recognisably for it.
    pub work: BTreeMap<&'static str, Work>,
    /// Set if something here could be a solver, and was not read or understood. An exercise with no
    /// `work` then has no mark, for this reason, and is not missing.
    pub doubt: Option<String>,
    /// The files that were passed over, and why.
    pub notices: Vec<Notice>,
}

/// What was handed in for one exercise.
#[derive(Debug, Hash)]
pub enum Work {
    /// One solver.
    Found {
        /// The path of its root file, as it was handed in.
        file: String,
        /// Its text.
        source: Source,
    },
    /// Something that a person must look at before it can get a mark, and why.
    Held(String),
}

impl Class {
    /// Reads the folder or zip `input`, leaving out the folder `skip`. With a `learner`, all of it
    /// is that one person's work.
    ///
    /// # Errors
    /// If `input` itself cannot be read. Trouble with anything inside it becomes a notice.
    pub fn read(input: &Path, skip: &Path, learner: Option<&str>) -> Result<Self> {
        let unreadable = || format!("give a folder or a zip of submissions: {}", input.display());
        let root = input.canonicalize().with_context(unreadable)?;
        let entries = entry::list(&root, skip.canonicalize().ok().as_deref());
        let entries = entries.with_context(unreadable)?;
        let root_name = root.file_name().unwrap_or_default().to_string_lossy();
        let divided = match learner {
            Some(name) => Divided::whole(entries, name),
            None => owners::divide(entries, names::stem(&root_name)),
        };

        let mut namesakes: BTreeMap<String, usize> = BTreeMap::new();
        for owner in divided.by_owner.keys() {
            *namesakes.entry(owner.name.clone()).or_default() += 1;
        }
        let submissions = divided.by_owner.into_iter().map(|(Owner { name, id }, entries)| {
            let name = match &id {
                Some(id) if namesakes[&name] > 1 => format!("{name} ({id})"),
                _ => name,
            };
            let files = zips::unzip_all(entries);
            let doubt =
                files.iter().find_map(|file| Some(file.notice(file.refusal()?).to_string()));
            let (work, notices) = matching::find_work(&files);
            Submission { name, id, work, doubt, notices: tidy(notices) }
        });
        let mut submissions: Vec<_> = submissions.collect();
        submissions.sort_by(|a, b| a.name.cmp(&b.name));

        let stray =
            divided.stray.iter().filter(|file| !matches!(&*file.extension(), "toml" | "md"));
        let nobody = "is in no learner's folder or zip";
        let notices = stray.map(|file| file.notice(file.refusal().unwrap_or(nobody))).collect();
        Ok(Self {
            submissions,
            notices: tidy(notices),
            is_one_learner: divided.is_whole,
            input: root,
        })
    }

    /// The `chosen` exercises in course order or, with none, those that anybody handed in.
    ///
    /// # Errors
    /// If one is unknown, or there is nothing to grade.
    pub(super) fn exercises(&self, chosen: &[String]) -> Result<Vec<&'static Exercise>> {
        let chosen = chosen.iter().map(|name| exercise::find(name).map(|found| found.name));
        let mut names = chosen.collect::<Result<Vec<_>, _>>()?;
        if names.is_empty() {
            names.extend(self.submissions.iter().flat_map(|learner| learner.work.keys()));
        }
        if names.is_empty() || self.submissions.is_empty() {
            let notices = self.submissions.iter().flat_map(|learner| &learner.notices);
            let lines = self.notices.iter().chain(notices).take(MOST_NOTICES);
            let lines =
                lines.map(|notice| format!("\n  - {}", text::one_line(&notice.to_string())));
            bail!(
                "found nothing to grade. Give each learner a folder or zip that holds files such \
                 as n-queens/src/lib.rs or n_queens.py{}",
                lines.collect::<String>()
            );
        }
        Ok(exercise::all().iter().copied().filter(|one| names.contains(&one.name)).collect())
    }

    /// The version of each compiler or interpreter that these exercises need.
    pub(super) fn toolchains(
        &self,
        exercises: &[&'static Exercise],
    ) -> Result<Vec<String>, crate::Error> {
        let sources = || self.submissions.iter().flat_map(|learner| learner.sources(exercises));
        let is_used =
            |language: &Language| sources().any(|(_, source)| source.language == *language);
        [Language::Rust, Language::Python]
            .into_iter()
            .filter(is_used)
            .map(Language::version)
            .collect()
    }
}

impl Submission {
    /// Whether there is work for `exercise` that is more than an untouched starter.
    pub fn has_started(&self, exercise: &Exercise) -> bool {
        self.work.get(exercise.name).is_some_and(|work| match work {
            Work::Found { source, .. } => !outline::is_blank(source),
            Work::Held(_) => true,
        })
    }

    /// The solver for each of `exercises` that has one.
    pub fn sources(
        &self,
        exercises: &[&'static Exercise],
    ) -> impl Iterator<Item = (&'static Exercise, &Source)> {
        exercises.iter().filter_map(|&exercise| match self.work.get(exercise.name)? {
            Work::Found { source, .. } => Some((exercise, source)),
            Work::Held(_) => None,
        })
    }

    /// This learner's entry in the report, given the results.
    pub fn report(&self, exercises: Vec<ExerciseReport>) -> SubmissionReport {
        let files =
            exercises.iter().filter_map(|exercise| match self.work.get(&*exercise.name)? {
                Work::Found { file, .. } => Some((exercise.name.clone(), file.clone())),
                Work::Held(_) => None,
            });
        let (id, files, notices) = (self.id.clone(), files.collect(), self.notices.clone());
        SubmissionReport {
            id,
            files,
            notices,
            ..SubmissionReport::new(self.name.clone(), exercises)
        }
    }
}

/// Puts notices in order, and keeps a flood of files from flooding the report.
fn tidy(mut notices: Vec<Notice>) -> Vec<Notice> {
    notices.sort();
    if notices.len() > MOST_NOTICES {
        let file = format!("{} more files", notices.len() - MOST_NOTICES);
        notices.truncate(MOST_NOTICES);
        notices.push(Notice { file, problem: "were also passed over".into() });
    }
    notices
}
