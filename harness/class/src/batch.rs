//! Grading many solvers at once, and storing each result as it comes.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};
use std::{iter, thread};

use anyhow::Result;
use backtrack_grader::{Grader, Language, Limits, Plan, Solver};
use backtrack_model::exercise::Exercise;
use backtrack_model::report::{Confinement, ExerciseReport, Verdict};
use backtrack_tutor::{Explain, explain};

use crate::intake::{Job, Submission, Work};
use crate::seeds::Seeds;
use crate::store::Store;
use crate::{fingerprint, safety};

/// Results by their key in the store.
pub type Results = BTreeMap<String, ExerciseReport>;

/// What every solver in a class is graded by.
pub struct Batch {
    /// A fingerprint of this program and the toolchains.
    pub tools: String,
    pub confinement: Confinement,
    pub limits: Limits,
    pub plan: Plan,
    pub seeds: Seeds,
    pub store: Store,
}

/// How far a run has come, counted in different solvers.
#[derive(Debug, Clone, Copy)]
pub struct GradingProgress {
    /// Those that an earlier run graded.
    pub reused: usize,
    /// Those that this run has graded.
    pub graded: usize,
    /// Those that this run has to grade.
    pub pending: usize,
}

impl Batch {
    /// The result of every job. Those that are not stored are graded on this many `threads`.
    pub fn grade_all(
        &self,
        jobs: &[Job],
        threads: usize,
        show: &(dyn Fn(GradingProgress) + Sync),
    ) -> Result<Results> {
        let (mut results, mut seen) = (Results::new(), HashSet::new());
        let mut pending: Vec<Job> = Vec::new();
        for &job in jobs {
            let key = self.key(job);
            if seen.insert(key.clone()) {
                // A result that cannot be read is simply graded again.
                match self.store.get(&key) {
                    Ok(Some(stored)) => drop(results.insert(key, stored)),
                    _ => pending.push(job),
                }
            }
        }
        let reused = results.len();
        let progress = GradingProgress { reused, graded: 0, pending: pending.len() };
        let results = Mutex::new(results);

        let new_grader = |seed| Grader::new(seed, self.limits).confined(self.confinement);
        let mut rehearsed = HashSet::new();
        for (exercise, source) in &pending {
            if rehearsed.insert(source.language) {
                safety::rehearse(&new_grader(self.seeds.newest), exercise, source.language)?;
            }
        }

        // A grader holds its cases in memory, so each has one exercise, and ends with its last job.
        let kind = |job: &Job| (job.0.name, self.seeds.of(*job));
        pending.sort_by_cached_key(kind);
        let with_graders = pending.chunk_by(|a, b| kind(a) == kind(b)).flat_map(|alike| {
            iter::repeat_n(Arc::new(new_grader(kind(&alike[0]).1)), alike.len())
                .zip(alike.iter().copied())
        });
        show(progress);
        on_threads(threads, with_graders.collect(), |(grader, job)| {
            let (key, report) = self.grade(&grader, job)?;
            let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
            results.insert(key, report);
            show(GradingProgress { graded: results.len() - reused, ..progress });
            Ok(())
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
        // An untouched starter is no proof that the work is not in a file that we could not read.
        let doubt = learner.doubt.as_ref().filter(|_| !learner.has_started(exercise));
        let (verdict, reason) = match (learner.work.get(exercise.name), doubt) {
            (Some(Work::Held(why)), _) | (_, Some(why)) => {
                (Verdict::Skipped, format!("this has no mark yet: {why}"))
            }
            (Some(Work::Found { source, .. }), None) => {
                return results[&self.key((exercise, source))].clone();
            }
            (None, None) => {
                let name = exercise.name;
                let files =
                    Language::ALL.map(|language| format!("{name}.{}", language.extension()));
                let usual = format!("{name}/src/lib.rs, {}", files.join(" or "));
                (Verdict::Missing, format!("found no solver for {name}, such as {usual}"))
            }
        };
        self.plan.report_all(exercise, verdict, &reason)
    }

    /// Grades a job, and stores its result unless we failed on it. Gives its key too.
    fn grade(&self, grader: &Grader, job: Job) -> Result<(String, ExerciseReport)> {
        let ((exercise, source), key) = (job, self.key(job));
        let report = grader.grade(exercise, &Solver::Source(source.clone()), &self.plan);
        let mut report = report.unwrap_or_else(|error| {
            self.plan.report_all(exercise, Verdict::GraderError, &error.to_string())
        });
        if report.tasks.iter().all(|task| task.verdict != Verdict::GraderError) {
            explain(grader, exercise, source, &mut report, Explain::ForClass, &self.plan.cancel);
            self.store.put(&key, &report)?;
        }
        Ok((key, report))
    }

    /// A fingerprint of all that a job's result depends on.
    fn key(&self, job: Job) -> String {
        let ((exercise, source), seed) = (job, self.seeds.of(job));
        let conditions =
            (&self.tools, self.confinement, self.limits, self.plan.scale, &self.plan.marking);
        fingerprint::of((conditions, seed, exercise, source))
    }
}

/// Does `work` for each job, in order of starting. After an error no thread starts another.
fn on_threads<T: Send>(
    threads: usize,
    jobs: Vec<T>,
    work: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    let (threads, queue) = (threads.min(jobs.len()), Mutex::new(jobs.into_iter()));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker =
        || std::iter::from_fn(next).try_for_each(&work).inspect_err(|_| while next().is_some() {});
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("the grader catches panics"))
    })
}
