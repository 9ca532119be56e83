//! Which exercises count. Only the whole class is looked at, so every shard agrees.
//!
//! With no list from the instructor, an exercise counts when more than half of the class started it.
//! If none does, those who started nothing are left out of the class. If still none does, nothing
//! counts and there are no totals, since any choice would give somebody a zero on a guess.

use anyhow::{Result, bail};
use backtrack_model::exercise::{Catalog, Exercise};
use backtrack_model::text;

use crate::intake::{Class, Submission};

/// The most files that are named when there is nothing to grade.
const MOST_NAMED: usize = 100;

/// The exercises of one run, in course order.
pub struct Assignment {
    /// Those in everybody's total.
    pub counted: Vec<&'static Exercise>,
    /// Those that are graded only for the few who started them, and are in no total.
    pub uncounted: Vec<&'static Exercise>,
}

impl Assignment {
    /// The exercises that are `listed` or, with none, those that `class` started.
    ///
    /// # Errors
    /// If one is unknown, or there is nothing to grade.
    pub fn of(class: &Class, listed: &[String]) -> Result<Self> {
        let listed = class.named(listed)?;
        let assignment = match listed.is_empty() {
            true => Self::inferred(class.catalog, &class.submissions),
            false => Self {
                counted: those(class.catalog, |one| listed.contains(one.name)),
                uncounted: Vec::new(),
            },
        };
        if class.submissions.is_empty() || assignment.all().is_empty() {
            let notices = class.submissions.iter().flat_map(|learner| &learner.notices);
            let lines = class.notices.iter().chain(notices).take(MOST_NAMED);
            let lines = lines.map(|one| format!("\n  - {}", text::one_line(&one.to_string())));
            bail!(
                "found nothing to grade. Give each learner a folder or zip that holds files such \
                 as n-queens/src/lib.rs or n_queens.py{}",
                lines.collect::<String>()
            );
        }
        Ok(assignment)
    }

    /// The exercises on which this learner has a result.
    pub fn of_learner(&self, learner: &Submission) -> Vec<&'static Exercise> {
        let started = self.uncounted.iter().filter(|exercise| learner.has_started(exercise));
        self.counted.iter().chain(started).copied().collect()
    }

    /// Every exercise on which anybody has one.
    pub fn all(&self) -> Vec<&'static Exercise> {
        [&self.counted[..], &self.uncounted].concat()
    }

    fn inferred(catalog: Catalog, learners: &[Submission]) -> Self {
        let tally = |did: fn(&Submission, &Exercise) -> bool| {
            let by_learner = learners.iter().map(|learner| those(catalog, |one| did(learner, one)));
            Vec::from_iter(by_learner.filter(|exercises| !exercises.is_empty()))
        };
        let (mut active, mut is_started) = (tally(Submission::has_started), true);
        // Where nobody has started, the starters that were handed in show what was set.
        if active.is_empty() {
            (active, is_started) =
                (tally(|learner, one| learner.work.contains_key(one.name)), false);
        }
        let takers =
            |one: &Exercise| active.iter().flatten().filter(|other| other.name == one.name).count();
        let mut counted = those(catalog, |one| 2 * takers(one) > learners.len());
        if counted.is_empty() {
            counted = those(catalog, |one| 2 * takers(one) > active.len());
        }
        let is_counted = |one: &Exercise| counted.iter().any(|other| other.name == one.name);
        let uncounted = those(catalog, |one| is_started && takers(one) > 0 && !is_counted(one));
        Self { counted, uncounted }
    }
}

fn those(catalog: Catalog, is_wanted: impl Fn(&Exercise) -> bool) -> Vec<&'static Exercise> {
    catalog.iter().filter(|one| is_wanted(one)).collect()
}
