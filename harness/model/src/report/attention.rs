//! The marks that a person must look at, and what the totals are made of.

use std::fmt;

use super::{ExerciseReport, Report, SubmissionReport, Verdict};
use crate::text::counted;

/// Those of one learner's marks that are undecided for one reason.
pub struct Undecided<'a> {
    /// Whose they are.
    pub learner: &'a str,
    /// What they are for.
    pub exercises: Vec<&'a str>,
    /// Why they are undecided.
    pub reason: &'a str,
}

impl Report {
    /// How many marks need attention. A learner has a mark for each exercise, and one for the total
    /// if no exercise counts.
    pub fn undecided_marks(&self) -> usize {
        let without_total = self.submissions.iter().filter(|learner| learner.exercises.is_empty());
        self.undecided().map(|one| one.exercises.len()).sum::<usize>() + without_total.count()
    }

    /// Such as `2 marks need attention.`
    pub fn attention_in_words(&self) -> String {
        match self.undecided_marks() {
            0 => "No marks need attention.".into(),
            1 => "1 mark needs attention.".into(),
            many => format!("{many} marks need attention."),
        }
    }

    /// Such as `Seed 42`, with a word on any work that kept an earlier one.
    pub fn seeds_in_words(&self) -> String {
        let seeds = self.submissions.iter().flat_map(|learner| learner.seeds.values());
        match seeds.filter(|&seed| *seed != self.seed).count() {
            0 => format!("Seed {}", self.seed),
            kept => {
                let kept = counted(kept, "unchanged solver");
                format!("Seed {} (an earlier one for {kept})", self.seed)
            }
        }
    }

    /// Every mark that needs attention.
    pub fn undecided(&self) -> impl Iterator<Item = Undecided<'_>> {
        self.submissions.iter().flat_map(SubmissionReport::undecided)
    }

    /// Which exercises count and why, unless the instructor listed them.
    pub fn counting_in_words(&self) -> Option<String> {
        let run = self.run.as_ref().filter(|run| run.inferred)?;
        let (counted, others) = (Vec::from_iter(self.exercises()), run.uncounted.join(", "));
        let which = match (counted.join(", "), others) {
            (counted, others) if others.is_empty() => format!("Counted: {counted}."),
            (counted, others) if counted.is_empty() => format!(
                "There are no totals, because no exercise was started by more than half of the \
                 class. Graded but not counted: {others}."
            ),
            (counted, others) => format!(
                "Counted: {counted}. Graded but not counted, because no more than half of the \
                 class started them: {others}."
            ),
        };
        Some(format!(
            "{which} To choose, give --exercise for each, or list `exercises` in backtrack.toml."
        ))
    }
}

impl SubmissionReport {
    /// Work that is held matters only where it counts. A fault of ours matters everywhere.
    pub fn undecided(&self) -> Vec<Undecided<'_>> {
        let is_our_fault = |exercise: &&ExerciseReport| {
            exercise.tasks.iter().any(|task| task.verdict == Verdict::GraderError)
        };
        let mut all: Vec<Undecided> = Vec::new();
        for exercise in self.exercises.iter().chain(self.uncounted.iter().filter(is_our_fault)) {
            let Some(task) = exercise.tasks.iter().find(|task| task.score.is_none()) else {
                continue;
            };
            let reason = task.failure.as_ref().map_or("", |failure| &failure.reason);
            match all.iter_mut().find(|known| known.reason == reason) {
                Some(known) => known.exercises.push(&exercise.name),
                None => {
                    all.push(Undecided {
                        learner: &self.name,
                        exercises: vec![&exercise.name],
                        reason,
                    });
                }
            }
        }
        all
    }
}

impl fmt::Display for Undecided<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {}: {}", self.learner, self.exercises.join(", "), self.reason)
    }
}
