//! Grading many solvers at once, and storing each result as it comes.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;

use super::intake::{Submission, Work};
use super::store::Store;
use super::{Progress, fingerprint, safety};
use crate::exercise::Exercise;
use crate::report::{ExerciseReport, Verdict};
use crate::{Grader, Plan};
use crate::{Solver, Source};

/// One exercise's solver.
pub type Job<'a> = (&'static Exercise, &'a Source);

/// Results by their key in the store.
pub type Results = BTreeMap<String, ExerciseReport>;

/// What every solver in a class is graded by.
pub struct Marker {
    pub grader: Grader,
    pub plan: Plan,
    pub store: Store,
    /// A fingerprint of all that a result depends on, besides its job.
    pub basis: String,
}

impl Marker {
    /// The result of every job. Those that are not stored are graded on this many `threads`.
    pub fn grade_all(
        &self,
        jobs: Vec<Job>,
        threads: usize,
        show: &(dyn Fn(Progress) + Sync),
    ) -> Result<Results> {
        let (mut results, mut pending, mut seen) = (Results::new(), Vec::new(), HashSet::new());
        for job in jobs {
            let key = self.key(job);
            if seen.insert(key.clone()) {
                match self.store.result(&key) {
                    Some(stored) => drop(results.insert(key, stored)),
                    None => pending.push((key, job)),
                }
            }
        }
        let mut rehearsed = HashSet::new();
        for (_, (exercise, source)) in &pending {
            if rehearsed.insert(source.language) {
                safety::rehearse(&self.grader, exercise, source.language)?;
            }
        }

        let progress = Progress { reused: results.len(), graded: 0, pending: pending.len() };
        show(progress);
        let (queue, results) = (Mutex::new(pending.into_iter()), Mutex::new(results));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some((key, job)) = next() {
                // With nowhere to store results, the other threads stop too.
                let report = self.grade(&key, job).inspect_err(|_| while next().is_some() {})?;
                let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
                results.insert(key, report);
                show(Progress { graded: results.len() - progress.reused, ..progress });
            }
            anyhow::Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads.min(progress.pending)).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("the grader catches panics"))
        })?;
        Ok(results.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// One learner's results on one exercise, whether or not there was anything to grade.
    pub fn report(
        &self,
        learner: &Submission,
        exercise: &'static Exercise,
        results: &Results,
    ) -> ExerciseReport {
        let (verdict, reason) = match learner.work.get(exercise.name) {
            Some(Work::Found { source, .. }) => {
                return results[&self.key((exercise, source))].clone();
            }
            Some(Work::Held(why)) => (Verdict::Skipped, format!("this has no mark yet: {why}")),
            None if let Some(why) = &learner.doubt => {
                (Verdict::Skipped, format!("this has no mark yet: {why}"))
            }
            None => {
                let name = exercise.name;
                (Verdict::Missing, format!("found no {name}/src/lib.rs, {name}.rs or {name}.py"))
            }
        };
        self.plan.report_all(exercise, verdict, &reason)
    }

    /// Grades a job, and stores its result unless we failed on it.
    fn grade(&self, key: &str, (exercise, source): Job) -> Result<ExerciseReport> {
        let report = self.grader.grade(exercise, &Solver::Source(source.clone()), &self.plan);
        let report = report.unwrap_or_else(|error| {
            self.plan.report_all(exercise, Verdict::GraderError, &error.to_string())
        });
        if report.tasks.iter().all(|task| task.verdict != Verdict::GraderError) {
            self.store.put(key, &report)?;
        }
        Ok(report)
    }

    fn key(&self, (exercise, source): Job) -> String {
        fingerprint::of((&self.basis, exercise.name, source))
    }
}
