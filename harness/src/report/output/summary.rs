//! The facts that several outputs state.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use crate::report::{ExerciseReport, Notice, Report, SubmissionReport, TaskReport, Tier, Verdict};

/// One way of failing an exercise, and how common it is.
#[derive(Serialize)]
pub struct Mistake<'a> {
    pub exercise: &'a str,
    /// The diagnosis, or the verdict where there is none.
    pub what: String,
    pub learners: usize,
}

impl Report {
    /// The exercises that were graded, in course order.
    pub(super) fn exercises(&self) -> impl Iterator<Item = &str> {
        let first = self.submissions.iter().take(1);
        first.flat_map(|submission| &submission.exercises).map(|exercise| &*exercise.name)
    }

    /// Every file that was not graded.
    pub(super) fn all_notices(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter().chain(self.submissions.iter().flat_map(|learner| &learner.notices))
    }

    /// The ten mistakes that most learners made. A learner counts once for each.
    pub(super) fn common_mistakes(&self) -> Vec<Mistake<'_>> {
        let mut counts: BTreeMap<(&str, String), usize> = BTreeMap::new();
        for submission in &self.submissions {
            let tried = submission.failures().filter(|(_, task)| {
                task.has_mark()
                    && !matches!(task.verdict, Verdict::Missing | Verdict::NotImplemented)
            });
            let made: BTreeSet<_> =
                tried.map(|(exercise, task)| (&*exercise.name, task.mistake())).collect();
            made.into_iter().for_each(|mistake| *counts.entry(mistake).or_default() += 1);
        }
        let mistakes = counts.into_iter();
        let mut mistakes: Vec<_> = mistakes
            .map(|((exercise, what), learners)| Mistake { exercise, what, learners })
            .collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.learners));
        mistakes.truncate(10);
        mistakes
    }
}

impl SubmissionReport {
    /// Every task, with its exercise.
    pub fn tasks(&self) -> impl Iterator<Item = (&ExerciseReport, &TaskReport)> {
        self.exercises.iter().flat_map(|one| one.tasks.iter().map(move |task| (one, task)))
    }

    /// The tasks that did not pass, except bonus ones that were not tried.
    pub(super) fn failures(&self) -> impl Iterator<Item = (&ExerciseReport, &TaskReport)> {
        self.tasks().filter(|(_, task)| task.is_failure())
    }

    /// The score, unless part of it is undecided.
    pub(super) fn mark(&self) -> Option<u32> {
        self.exercises.iter().map(ExerciseReport::mark).sum()
    }

    /// Such as `7/10`, or `?/10` while undecided.
    pub(super) fn fraction(&self) -> String {
        let mark = self.mark().map_or("?".into(), |mark| mark.to_string());
        format!("{mark}/{}", self.max_score)
    }

    /// The first failure, required tasks before bonus ones, and how many others there are.
    pub(super) fn headline(&self) -> Option<String> {
        let (exercise, task) = self.failures().min_by_key(|(_, task)| {
            (task.has_mark(), task.tier == Tier::Scale, task.verdict == Verdict::Missing)
        })?;
        let is_held = task.verdict == Verdict::Skipped;
        let what = if is_held { "no mark yet".into() } else { task.verdict.to_string() };
        let first = format!("{}: {what}", task.title(exercise));
        Some(match self.failures().count() - 1 {
            0 => first,
            others => format!("{first} (+{others})"),
        })
    }
}

impl ExerciseReport {
    /// The score, unless part of it is undecided.
    pub(super) fn mark(&self) -> Option<u32> {
        self.tasks.iter().map(|task| task.has_mark().then_some(task.score)).sum()
    }
}

impl TaskReport {
    /// Whether its score was decided. It is not after our own error, or while files are held.
    pub(super) fn has_mark(&self) -> bool {
        !matches!(
            (self.verdict, self.tier),
            (Verdict::GraderError, _) | (Verdict::Skipped, Tier::Correct)
        )
    }

    /// Whether it did not pass, unless it is a bonus that was not tried.
    pub(super) fn is_failure(&self) -> bool {
        !matches!(
            (self.verdict, self.tier),
            (Verdict::Pass, _) | (Verdict::Skipped | Verdict::Missing, Tier::Scale)
        )
    }

    /// Such as `n-queens place` or `n-queens place (scale)`.
    pub(super) fn title(&self, exercise: &ExerciseReport) -> String {
        let tier = if self.tier == Tier::Scale { " (scale)" } else { "" };
        format!("{} {}{tier}", exercise.name, self.name)
    }

    fn mistake(&self) -> String {
        let diagnosis = self.failure.as_ref().and_then(|failure| failure.diagnosis.clone());
        diagnosis.unwrap_or_else(|| match self.tier {
            Tier::Correct => self.verdict.to_string(),
            Tier::Scale => format!("{} in the scale tier", self.verdict),
        })
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.file, self.problem)
    }
}
