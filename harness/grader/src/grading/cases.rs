//! The cases that a solver is given, stage by stage. A stage is made only once it is needed, so a
//! solver that fails early does not wait for the later ones.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use backtrack_model::exercise::{Exercise, TaskEntry};
use backtrack_model::oracle::OracleError;
use backtrack_model::report::Tier;

use super::{caught, literals};
use crate::language::Source;
use crate::suite::{self, Rounds};

/// One part of a tier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Worked examples, small inputs and published counts.
    Small,
    /// The cases that the seed chooses.
    Fresh,
    /// Many more, which are the same for every seed and solver.
    Standing,
    /// Those made of the literals in the solver's code, whatever the seed.
    Tailored,
    /// The whole `scale` tier.
    Scale,
}

/// The cases of one seed. Each stage is worked out once, however many solvers and threads ask.
pub(super) struct Cases {
    pub seed: u64,
    seeded: Shelf,
    /// The stages that no seed changes.
    seedless: Arc<Shelf>,
}

type Shelf = Mutex<HashMap<Key, Arc<Slot>>>;
/// An exercise, a task and a stage.
type Key = (&'static str, String, Stage);
/// The cases of a stage, or why we could not make them.
type Slot = OnceLock<Result<Rounds, OracleError>>;

impl Stage {
    /// The stages of a tier, in the order in which they run. Those in one group are made together,
    /// and may share a process.
    pub(super) fn groups(tier: Tier) -> &'static [&'static [Self]] {
        match tier {
            Tier::Correct => &[&[Self::Small, Self::Fresh], &[Self::Standing, Self::Tailored]],
            Tier::Scale => &[&[Self::Scale]],
        }
    }
}

impl Cases {
    pub fn new(seed: u64) -> Self {
        Self { seed, seeded: Shelf::default(), seedless: Arc::default() }
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seedless: Arc::clone(&self.seedless), ..Self::new(seed) }
    }

    /// The cases of several stages, one after another.
    pub fn of_group(
        &self,
        exercise: &Exercise,
        task: &TaskEntry,
        stages: &[Stage],
        source: Option<&Source>,
    ) -> Result<Rounds, OracleError> {
        let add = |rounds: Rounds, &stage| {
            Ok(rounds.followed_by(self.of(exercise, task, stage, source)?))
        };
        stages.iter().try_fold(Rounds::default(), add)
    }

    pub fn of(
        &self,
        exercise: &Exercise,
        task: &TaskEntry,
        stage: Stage,
        source: Option<&Source>,
    ) -> Result<Rounds, OracleError> {
        let make = || {
            caught(|| match stage {
                Stage::Small => suite::small(exercise, task),
                Stage::Fresh => suite::fresh(exercise, task, self.seed),
                Stage::Standing => suite::standing(exercise, task),
                Stage::Tailored => {
                    suite::tailored(exercise, task, &source.map(literals::of).unwrap_or_default())
                }
                Stage::Scale => suite::scale(exercise, task, self.seed),
            })
        };
        let shelf = match stage {
            Stage::Tailored => return make(),
            Stage::Small | Stage::Standing => &self.seedless,
            Stage::Fresh | Stage::Scale => &self.seeded,
        };
        let mut slots = shelf.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(slots.entry((exercise.name, task.name().into(), stage)).or_default());
        drop(slots);
        slot.get_or_init(make).clone()
    }
}
