//! From verdicts to points. An undecided mark is no number at all, and the bonus is kept apart.

use std::fmt;

use super::{ExerciseReport, SubmissionReport, TaskReport, Tier, Verdict};

/// Points earned out of points on offer. It shows as `7/10`, or as `?/10` while undecided.
#[derive(Debug, Clone, Copy)]
pub struct Points {
    /// Those earned, once that is decided.
    pub score: Option<u32>,
    /// Those on offer.
    pub most: u32,
}

impl SubmissionReport {
    /// Scores one learner's results by their verdicts, and adds them up.
    pub fn new(name: String, exercises: Vec<ExerciseReport>) -> Self {
        let (score, max_score, bonus, max_bonus, uncounted) = Default::default();
        let (id, files, seeds, sources, notices) = Default::default();
        #[rustfmt::skip]
        let unscored = Self {
            name, score, max_score, bonus, max_bonus, exercises, uncounted,
            id, files, seeds, sources, notices,
        };
        unscored.scored()
    }

    /// Takes out of the totals each exercise that is one of `names`.
    pub fn without_counting(mut self, names: &[String]) -> Self {
        self.uncounted.extend(self.exercises.extract_if(.., |one| names.contains(&one.name)));
        self.scored()
    }

    /// Works out every score and total afresh.
    pub fn scored(mut self) -> Self {
        self.exercises.iter_mut().chain(&mut self.uncounted).for_each(ExerciseReport::score);
        let total = |tier| Points::of(tier, self.exercises.iter().flat_map(|one| &one.tasks));
        let [required, bonus] = [Tier::Correct, Tier::Scale].map(total);
        let counts = !self.exercises.is_empty();
        (self.score, self.max_score) = (required.score.filter(|_| counts), required.most);
        (self.bonus, self.max_bonus) = (bonus.score.filter(|_| counts), bonus.most);
        self
    }

    /// Every task that counts, with its exercise.
    pub fn tasks(&self) -> impl Iterator<Item = (&ExerciseReport, &TaskReport)> {
        self.exercises.iter().flat_map(ExerciseReport::with_each_task)
    }

    /// Every task, whether or not it counts.
    pub fn every_task(&self) -> impl Iterator<Item = (&ExerciseReport, &TaskReport)> {
        self.tasks().chain(self.uncounted.iter().flat_map(ExerciseReport::with_each_task))
    }

    /// The total of one tier.
    pub fn mark(&self, tier: Tier) -> Points {
        match tier {
            Tier::Correct => Points { score: self.score, most: self.max_score },
            Tier::Scale => Points { score: self.bonus, most: self.max_bonus },
        }
    }
}

impl ExerciseReport {
    /// The total of one tier.
    pub fn mark(&self, tier: Tier) -> Points {
        Points::of(tier, &self.tasks)
    }

    fn with_each_task(&self) -> impl Iterator<Item = (&Self, &TaskReport)> {
        self.tasks.iter().map(move |task| (self, task))
    }

    /// Scores each task. A bonus is undecided for as long as the task that it follows.
    fn score(&mut self) {
        let mut is_decided = true;
        for task in &mut self.tasks {
            let score = task.verdict.score(task.tier, task.max_score);
            if task.tier == Tier::Correct {
                is_decided = score.is_some();
            }
            task.score = score.filter(|_| is_decided);
        }
    }
}

impl TaskReport {
    /// Whether it is required, and lost its points. No bonus is a failure, nor is an undecided mark.
    pub fn is_failure(&self) -> bool {
        self.tier == Tier::Correct && self.score.is_some() && self.verdict != Verdict::Pass
    }

    /// Whether it is a bonus that was tried, and not earned.
    pub fn is_missed_bonus(&self) -> bool {
        let is_miss = !matches!(self.verdict, Verdict::Pass | Verdict::Skipped);
        self.tier == Tier::Scale && self.score.is_some() && is_miss
    }
}

impl Verdict {
    /// What it earns out of `most`. Nothing is decided after our own error, or while files are held.
    pub fn score(self, tier: Tier, most: u32) -> Option<u32> {
        match (self, tier) {
            (Self::GraderError, _) | (Self::Skipped, Tier::Correct) => None,
            (Self::Pass, _) => Some(most),
            _ => Some(0),
        }
    }
}

impl Points {
    fn of<'a>(tier: Tier, tasks: impl IntoIterator<Item = &'a TaskReport>) -> Self {
        let tasks = tasks.into_iter().filter(|task| task.tier == tier);
        tasks.fold(Self { score: Some(0), most: 0 }, |sum, task| Self {
            score: sum.score.zip(task.score).map(|(sum, score)| sum.saturating_add(score)),
            most: sum.most.saturating_add(task.max_score),
        })
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = self.score.map_or("?".into(), |score| score.to_string());
        out.pad(&format!("{score}/{}", self.most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_error_leaves_undecided_only_what_depends_on_it() {
        use Verdict::{GraderError, Pass, Skipped, TimeLimit};
        for (verdicts, totals) in [
            ([Pass, Pass], [Some(3), Some(1)]),
            ([Pass, TimeLimit], [Some(3), Some(0)]),
            ([Pass, GraderError], [Some(3), None]),
            ([TimeLimit, Skipped], [Some(0), Some(0)]),
            ([GraderError, Skipped], [None, None]),
        ] {
            let tiers = [(Tier::Correct, 3), (Tier::Scale, 1)].into_iter().zip(verdicts);
            let tasks = tiers.map(|((tier, max_score), verdict)| {
                let (name, cases, score, failure, notes) = Default::default();
                TaskReport { name, tier, verdict, cases, score, max_score, failure, notes }
            });
            let exercise = ExerciseReport { name: "hanoi".into(), tasks: tasks.collect() };
            let learner = SubmissionReport::new("a".into(), vec![exercise]);
            assert_eq!([learner.score, learner.bonus], totals, "{verdicts:?}");
        }
    }
}
