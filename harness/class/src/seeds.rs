//! The seed on which each piece of work is marked.
//!
//! Feedback shows a seed, and whoever knows it can work out every case. So each run draws a fresh
//! seed for the work that it is the first to see, and all other work keeps the one that it had.
//! That is stored before anything is graded, so a killed run resumes on the same cases.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use backtrack_grader::Grader;
use backtrack_model::exercise::Catalog;
use serde::{Deserialize, Serialize};

use crate::intake::Job;
use crate::store::Store;
use crate::{fingerprint, version_1};

const KEY: &str = "seeds";

/// Every seed that this folder's runs have used, and for what.
pub struct Seeds {
    /// The oldest first. No work is in two of them.
    rounds: Vec<SeedRound>,
    /// That of this run's newest work.
    pub newest: u64,
}

#[derive(Serialize, Deserialize)]
struct SeedRound {
    seed: u64,
    work: BTreeSet<String>,
}

impl Seeds {
    /// Settles and stores a seed for each of `jobs`. One that the instructor has `given` is for all.
    pub fn assign(
        store: &Store,
        out: &Path,
        catalog: Catalog,
        jobs: &[Job],
        given: Option<u64>,
    ) -> Result<Self> {
        let advice = || {
            let path = store.path(KEY);
            format!("cannot read {}. Give --seed, or delete it for a fresh seed", path.display())
        };
        let stored = store.get(KEY).or_else(|error| given.map(|_| None).ok_or(error));
        let mut rounds: Vec<SeedRound> = stored.with_context(advice)?.unwrap_or_else(|| {
            let marked = version_1::already_marked(store, out, catalog, jobs).into_iter();
            marked.map(|(seed, jobs)| SeedRound { seed, work: names(&jobs) }).collect()
        });

        let work = names(jobs);
        if given.is_some() {
            rounds.iter_mut().for_each(|round| round.work = &round.work - &work);
            rounds.retain(|round| !round.work.is_empty());
        }
        let new = rounds.iter().fold(work.clone(), |new, round| &new - &round.work);
        if !new.is_empty() || given.is_some() || rounds.is_empty() {
            rounds.push(SeedRound { seed: given.unwrap_or_else(Grader::fresh_seed), work: new });
        }
        store.put(KEY, &rounds)?;

        let newest = rounds.iter().rfind(|round| work.is_empty() || !round.work.is_disjoint(&work));
        Ok(Self { newest: newest.expect("all work is in a round").seed, rounds })
    }

    /// The seed of one of the jobs that were assigned.
    pub fn of(&self, job: Job) -> u64 {
        let name = name(job);
        self.rounds.iter().find(|round| round.work.contains(&name)).expect("it was assigned").seed
    }
}

fn names(jobs: &[Job]) -> BTreeSet<String> {
    jobs.iter().copied().map(name).collect()
}

fn name((exercise, source): Job) -> String {
    format!("{} {}", exercise.name, fingerprint::of_source(source))
}
