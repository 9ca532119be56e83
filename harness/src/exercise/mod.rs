//! An exercise: everything that the harness knows about one problem.

mod manifest;
mod signature;
mod statement;

use std::sync::OnceLock;

pub use manifest::TaskSpec;
pub use signature::{Signature, Type};

use crate::Error;
use crate::task::{AnyTask, Bound, Case, Sampler};
use manifest::Manifest;
pub(crate) use manifest::Published;

/// Every exercise, in course order.
pub fn all() -> &'static [&'static Exercise] {
    crate::problems::ALL
}

/// The exercise with this name. Letter case and separators do not matter.
pub fn find(name: &str) -> Result<&'static Exercise, Error> {
    let found = all().iter().find(|exercise| exercise.is_called(name));
    found.copied().ok_or_else(|| {
        let names = || all().iter().map(|exercise| exercise.name);
        let typed = essence(name);
        let near = |known: &&str| {
            let known = essence(known);
            typed.len() > 2 && known.contains(&typed) || strsim::jaro(&known, &typed) > 0.8
        };
        let advice = match names().find(near) {
            Some(nearest) => format!("Did you mean `{nearest}`?"),
            None => format!("The exercises are: {}", names().collect::<Vec<_>>().join(", ")),
        };
        Error::UnknownExercise { name: name.into(), advice }
    })
}

/// One problem's folder, as gathered by the `exercise!` macro.
pub struct Exercise {
    /// Its name on the command line, such as `n-queens`.
    pub name: &'static str,
    /// The lesson, in Markdown.
    pub lesson: &'static str,
    /// The source of the model answer.
    pub solution: &'static str,
    pub(crate) statement: &'static str,
    pub(crate) manifest: &'static str,
    pub(crate) snapshot: &'static str,
    pub(crate) bounds: &'static [(&'static str, u64)],
    pub(crate) graders: &'static [&'static dyn AnyTask],
    pub(crate) solve: crate::solve::Entry,
    pub(crate) loaded: OnceLock<Loaded>,
}

/// The parsed manifest, joined to the code of its tasks.
pub(crate) struct Loaded {
    title: String,
    tasks: Vec<TaskEntry>,
    published: Vec<Published>,
}

/// One graded function of an exercise.
pub struct TaskEntry {
    /// What `problem.toml` says about it.
    pub spec: TaskSpec,
    pub(crate) code: &'static dyn AnyTask,
}

impl Exercise {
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
    pub fn task(&self, name: &str) -> Result<&TaskEntry, Error> {
        let found = self.tasks().iter().find(|task| essence(task.name()) == essence(name));
        found.ok_or_else(|| Error::UnknownTask {
            exercise: self.name,
            name: name.into(),
            tasks: self.tasks().iter().map(TaskEntry::name).collect::<Vec<_>>().join(", "),
        })
    }

    pub(crate) fn published(&self) -> &[Published] {
        &self.loaded().published
    }

    fn loaded(&self) -> &Loaded {
        self.loaded.get_or_init(|| {
            let Manifest { title, task, published } = toml::from_str(self.manifest)
                .unwrap_or_else(|error| panic!("the problem.toml of {}: {error}", self.name));
            let named = task.iter().map(|spec| spec.signature.name.as_str());
            let coded = self.graders.iter().map(|code| code.name());
            assert!(named.eq(coded), "{}: problem.toml and mod.rs list other tasks", self.name);
            let entry = |(spec, &code)| TaskEntry { spec, code };
            Loaded {
                title,
                tasks: task.into_iter().zip(self.graders).map(entry).collect(),
                published,
            }
        })
    }
}

impl TaskEntry {
    /// The name of the function.
    pub fn name(&self) -> &'static str {
        self.code.name()
    }

    /// The case with these arguments, given as a JSON object, if they make a puzzle of any size.
    pub fn case(&self, input: &str) -> Result<Case, String> {
        self.code.parse(input)
    }

    /// The same, if the `correct` tier allows it too. Otherwise, the rule that it breaks.
    pub fn required_case(&self, input: &str) -> Result<Case, String> {
        let case = self.case(input)?;
        case.broken_limit()
            .map_or(Ok(case), |limit| Err(format!("the statement says that {limit}")))
    }

    /// The limits of its `correct` tier.
    pub fn limits(&self) -> Vec<Bound> {
        self.code.bounds()
    }

    /// Its sources of fresh inputs.
    pub fn samplers(&self) -> Vec<Sampler> {
        self.code.samplers()
    }
}

/// A name without its letter case and separators.
fn essence(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
