//! An exercise: everything that the harness knows about one problem.

mod catalog;
mod entry;
mod manifest;

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

pub use catalog::Catalog;
pub use entry::TaskEntry;
pub use manifest::{Bonus, Published, TaskSpec};

use crate::oracle::{Case, Oracle};
use crate::text::shorten;
use crate::trace::Trace;
use manifest::Manifest;

/// Gathers the folder that it stands in into `EXERCISE`. Each task is a function of its own name in
/// the module `tasks`. Each bound becomes a constant, which texts quote as `{NAME}`.
#[macro_export]
macro_rules! exercise {
    (
        name: $name:literal,
        tasks: [$($task:ident),+ $(,)?],
        bounds: { $($(#[$doc:meta])* $bound:ident: $kind:ty = $value:expr),* $(,)? } $(,)?
    ) => {
        $($(#[$doc])* const $bound: $kind = $value;)*

        /// All that the harness knows about this problem.
        pub static EXERCISE: $crate::exercise::Exercise = $crate::exercise::Exercise {
            name: $name,
            lesson: include_str!("lesson.md"),
            solution: include_str!("../reference.rs"),
            plain_solution: include_str!("../../solvers/textbook.rs"),
            introduction: include_str!("statement.md"),
            manifest: include_str!("problem.toml"),
            snapshot: include_str!("examples.snap"),
            bounds: &[$((stringify!($bound), $bound as u64)),*],
            oracle_of: &|spec| match &*spec.signature.name {
                $(stringify!($task) => Some(Box::new(tasks::$task())),)+
                _ => None,
            },
            loaded: std::sync::OnceLock::new(),
        };
    };
}

/// One problem's texts and oracles, whether they were compiled in or read as the program runs.
pub struct Exercise {
    /// Its name on the command line, such as `n-queens`.
    pub name: &'static str,
    /// The lesson, in Markdown.
    pub lesson: &'static str,
    /// The source of the model answer.
    pub solution: &'static str,
    /// The source of a right answer with no pruning.
    pub plain_solution: &'static str,
    /// The part of the statement that is not made from the manifest.
    pub introduction: &'static str,
    /// The text of its `problem.toml`.
    pub manifest: &'static str,
    /// What the model answer gave for each worked example.
    pub snapshot: &'static str,
    /// The numbers that its texts quote.
    pub bounds: &'static [(&'static str, u64)],
    /// Makes the oracle of a task in the manifest.
    pub oracle_of: &'static OracleMaker,
    /// Leave it empty. The manifest is read only once it is needed.
    pub loaded: OnceLock<Loaded>,
}

/// See [`Exercise::oracle_of`].
pub type OracleMaker = dyn Fn(&TaskSpec) -> Option<Box<dyn Oracle>> + Sync;

/// A manifest that has been read, and joined to the oracles of its tasks.
pub struct Loaded {
    title: String,
    tasks: Vec<TaskEntry>,
    published: Vec<Published>,
}

/// A name that is no exercise's or task's.
#[derive(Debug, thiserror::Error)]
pub enum UnknownName {
    /// No exercise has this name.
    #[error("there is no exercise `{name}`. {advice}")]
    Exercise {
        /// What was asked for.
        name: String,
        /// The nearest name, or all of them.
        advice: String,
    },
    /// The exercise has no such task.
    #[error("{exercise} has no task `{name}`. Its tasks are: {tasks}")]
    Task {
        /// The exercise.
        exercise: &'static str,
        /// What was asked for.
        name: String,
        /// The tasks that it has.
        tasks: String,
    },
}

impl Exercise {
    /// Reads the manifest now. Every other method panics if that cannot be done.
    pub fn load(self) -> Result<Self, String> {
        Ok(Self { loaded: self.read_manifest()?.into(), ..self })
    }

    /// Whether `name` means this exercise, as `N_Queens` means `n-queens`.
    pub fn is_called(&self, name: &str) -> bool {
        essence(name) == essence(self.name)
    }

    /// Its name in a heading.
    pub fn title(&self) -> &str {
        &self.loaded().title
    }

    /// Its tasks, in the order in which a learner should take them.
    pub fn tasks(&self) -> &[TaskEntry] {
        &self.loaded().tasks
    }

    /// The task with this name. Letter case and separators do not matter.
    pub fn task(&self, name: &str) -> Result<&TaskEntry, UnknownName> {
        let found = self.tasks().iter().find(|task| essence(task.name()) == essence(name));
        found.ok_or_else(|| UnknownName::Task {
            exercise: self.name,
            name: name.into(),
            tasks: self.tasks().iter().map(TaskEntry::name).collect::<Vec<_>>().join(", "),
        })
    }

    /// The counts from the literature that its tasks must reproduce.
    pub fn published(&self) -> &[Published] {
        &self.loaded().published
    }

    /// `text` with each `{BOUND}` replaced by its value.
    pub fn with_bounds(&self, text: &str) -> String {
        self.bounds.iter().fold(text.to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        })
    }

    /// Records at most `limit` nodes of the model's recursion on `case`.
    pub fn trace(&self, task: &TaskEntry, case: &Case, limit: usize) -> Trace {
        let input = case.input();
        let arguments = task.spec.signature.arguments.iter();
        let arguments = arguments
            .map(|(name, _)| format!("{name} = {}", shorten(&input[name].to_string(), 30)));
        let title =
            format!("{}: {}({})", self.name, task.name(), Vec::from_iter(arguments).join(", "));
        Trace::record(&title, limit, |tracer| {
            task.oracle.trace(case, tracer).unwrap_or_else(|| {
                tracer.remark(
                    "This task has no trace of its model answer. `--file` traces any solver.",
                );
                Ok(())
            })
        })
    }

    fn loaded(&self) -> &Loaded {
        self.loaded.get_or_init(|| self.read_manifest().unwrap_or_else(|why| panic!("{why}")))
    }

    fn read_manifest(&self) -> Result<Loaded, String> {
        let Manifest { title, task, published } = toml::from_str(self.manifest)
            .map_err(|error| format!("the problem.toml of {}: {error}", self.name))?;
        let entry = |spec: TaskSpec| match (self.oracle_of)(&spec) {
            Some(oracle) => Ok(TaskEntry { spec, oracle }),
            None => Err(format!("{} has no code for `{}`", self.name, spec.signature.name)),
        };
        Ok(Loaded {
            title,
            tasks: task.into_iter().map(entry).collect::<Result<_, _>>()?,
            published,
        })
    }
}

/// What a mark depends on, apart from the program and its oracles.
impl Hash for Exercise {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.name, self.solution, self.manifest, self.snapshot, self.bounds).hash(hasher);
    }
}

/// A name without its letter case and separators.
fn essence(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
