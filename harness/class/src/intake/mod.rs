//! Reading a class from a folder or an archive, with the mess that real exports hold.
//!
//! `layout` says whose each file is, `content` reads it, `claims` says which exercises it is for,
//! and `choice` picks among rivals. Doubt is never a zero: it holds a mark, or stops the run.

mod archives;
mod choice;
mod claims;
mod content;
mod entry;
mod exports;
mod helpers;
mod layout;
mod matching;
mod names;
mod notebook;
mod numbering;
mod obstacles;
mod read;
mod solvers;
mod twins;

use std::collections::BTreeMap;
use std::path::PathBuf;

use backtrack_grader::{Language, Source};
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::report::{ExerciseReport, Notice, SubmissionReport};

use self::content::Upload;
use self::layout::Owner;
use self::names::Exercises;

pub(crate) use self::exports::own as own_name;
pub use self::layout::Pattern;

/// The most notices that are kept for one learner, or for the files that belong to nobody.
const MOST_NOTICES: usize = 100;

/// One exercise's solver.
pub type Job<'a> = (&'static Exercise, &'a Source);

/// Everything that was handed in.
#[derive(Debug)]
pub struct Class {
    /// One for each learner, in order of name.
    pub(crate) submissions: Vec<Submission>,
    /// The files that belong to nobody.
    pub(crate) notices: Vec<Notice>,
    /// Whether all of the input is one learner's own.
    pub is_one_learner: bool,
    /// The folder or zip that it was read from.
    pub(crate) input: PathBuf,
    /// The exercises that it may be for.
    pub(crate) catalog: Catalog,
    /// What `submissions` were sorted from.
    files: Vec<(Owner, Vec<Upload>)>,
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
    /// The `work` that is still a starter.
    untouched: Exercises,
    /// The `work` that is started, and could be for no other exercise.
    firm: Exercises,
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
    /// What each learner handed in, in order of name.
    pub fn submissions(&self) -> &[Submission] {
        &self.submissions
    }

    /// The version of each compiler or interpreter that these exercises need.
    pub(crate) fn toolchains(
        &self,
        exercises: &[&'static Exercise],
    ) -> Result<Vec<String>, backtrack_grader::Error> {
        let sources = || self.submissions.iter().flat_map(|learner| learner.sources(exercises));
        let is_used =
            |language: &Language| sources().any(|(_, source)| source.language == *language);
        Language::ALL.into_iter().filter(is_used).map(Language::version).collect()
    }
}

impl Submission {
    /// Whether there is work for `exercise` that is more than an untouched starter.
    pub fn has_started(&self, exercise: &Exercise) -> bool {
        self.work.contains_key(exercise.name) && !self.untouched.contains(exercise.name)
    }

    /// The solver for each of `exercises` that has one.
    pub fn sources(&self, exercises: &[&'static Exercise]) -> impl Iterator<Item = Job<'_>> {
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
