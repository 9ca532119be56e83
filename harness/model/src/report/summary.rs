//! The facts that several outputs state.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use super::{
    CauseKind, ExerciseReport, Notice, Report, SubmissionReport, TaskReport, Tier, Verdict,
};

/// One way of failing an exercise, and how common it is.
#[derive(Serialize)]
pub struct Mistake<'a> {
    /// The exercise.
    pub exercise: &'a str,
    /// The kind of its cause, or else the diagnosis, or else the verdict.
    pub what: String,
    /// How many made it.
    pub learners: usize,
}

impl Report {
    /// The exercises that count, in course order.
    pub fn exercises(&self) -> impl Iterator<Item = &str> {
        let listed = self.run.iter().filter_map(|run| run.settings["exercises"].as_array());
        listed.flatten().filter_map(|name| name.as_str())
    }

    /// The exercises that were graded but do not count, in course order.
    pub fn uncounted(&self) -> &[String] {
        self.run.as_ref().map_or(&[], |run| &run.uncounted)
    }

    /// A line for each result that does not count, such as `ada, hanoi: 3/3`.
    pub fn uncounted_marks(&self) -> impl Iterator<Item = String> {
        self.submissions.iter().flat_map(|learner| {
            let uncounted = learner.uncounted.iter();
            uncounted
                .map(|one| format!("{}, {}: {}", learner.name, one.name, one.mark(Tier::Correct)))
        })
    }

    /// Whether any bonus is on offer.
    pub fn has_bonus(&self) -> bool {
        self.submissions.iter().any(|learner| learner.max_bonus > 0)
    }

    /// Every file that was not graded.
    pub fn all_notices(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter().chain(self.submissions.iter().flat_map(|learner| &learner.notices))
    }

    /// The ten mistakes that cost most learners their points. A learner counts once for each.
    pub fn common_mistakes(&self) -> Vec<Mistake<'_>> {
        let mut counts: BTreeMap<(&str, String), usize> = BTreeMap::new();
        for submission in &self.submissions {
            let tried = submission.failures().filter(|(_, task)| {
                !matches!(task.verdict, Verdict::Missing | Verdict::NotImplemented)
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
    /// The tasks that cost points.
    pub fn failures(&self) -> impl Iterator<Item = (&ExerciseReport, &TaskReport)> {
        self.tasks().filter(|(_, task)| task.is_failure())
    }

    /// What is undecided, or else the first failure and how many others there are.
    pub fn headline(&self) -> Option<String> {
        if self.exercises.is_empty() {
            return Some("no total yet".into());
        }
        let open = self.tasks().filter(|(_, task)| match task.tier {
            Tier::Correct => task.verdict != Verdict::Pass,
            Tier::Scale => task.verdict == Verdict::GraderError,
        });
        let open = Vec::from_iter(open);
        let (exercise, task) = open
            .iter()
            .min_by_key(|(_, task)| (task.score.is_some(), task.verdict == Verdict::Missing))?;
        let is_held = task.verdict == Verdict::Skipped;
        let what = if is_held { "no mark yet".into() } else { task.verdict.to_string() };
        let first = format!("{}: {what}", task.title(exercise));
        Some(match open.len() - 1 {
            0 => first,
            others => format!("{first} (+{others})"),
        })
    }
}

impl TaskReport {
    /// Such as `n-queens place` or `n-queens place (scale)`.
    pub fn title(&self, exercise: &ExerciseReport) -> String {
        let tier = if self.tier == Tier::Scale { " (scale)" } else { "" };
        format!("{} {}{tier}", exercise.name, self.name)
    }

    fn mistake(&self) -> String {
        let named = self.failure.as_ref().and_then(|failure| {
            let kind = failure.cause.as_ref().map(|cause| cause.kind);
            let kind = kind.filter(|&kind| kind != CauseKind::Other).map(|kind| kind.name().into());
            kind.or_else(|| failure.diagnosis.clone())
        });
        named.unwrap_or_else(|| self.verdict.to_string())
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.file, self.problem)
    }
}
