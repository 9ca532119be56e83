//! The flags with which `grade` and `replay` read a class.

use std::path::Path;

use anyhow::Result;
use backtrack_class::Class;
use backtrack_model::exercise::Catalog;

/// How the input is divided among learners. `replay` must read it as `grade` did.
#[derive(clap::Args)]
pub struct Reading {
    /// Take the whole input as the work of this one learner
    #[arg(long, value_name = "NAME")]
    learner: Option<String>,
    /// Where each learner's name is in a path, as in '{section}/hw3_{learner}'. Repeat it for more
    #[arg(long, value_name = "PATTERN", conflicts_with = "learner")]
    layout: Vec<backtrack_class::Pattern>,
}

impl Reading {
    /// The class in `input`, without the folder `out`.
    pub fn read(&self, catalog: Catalog, input: &Path, out: &Path) -> Result<Class> {
        match &self.layout[..] {
            [] => Class::read(catalog, input, out, self.learner.as_deref()),
            patterns => Class::read_by(catalog, input, out, patterns),
        }
    }

    /// The flags that make `replay` read the same class.
    pub fn replay_flags(&self, input: &Path, out: &Path) -> Vec<String> {
        let Self { learner, layout } = self;
        let flags = [
            ("from", Some(input.display().to_string())),
            ("learner", learner.clone()),
            ("skip", is_inside(out, input).then(|| out.display().to_string())),
        ];
        let given = flags.into_iter().filter_map(|(flag, value)| Some((flag, value?)));
        let given = given.chain(layout.iter().map(|pattern| ("layout", pattern.to_string())));
        let words = given.flat_map(|(flag, value)| match value.starts_with('-') {
            true => vec![format!("--{flag}={value}")],
            false => vec![format!("--{flag}"), value],
        });
        words.collect()
    }
}

/// Whether `folder` is inside `outer`, or will be once it is made.
pub fn is_inside(folder: &Path, outer: &Path) -> bool {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let nearest = folder.ancestors().find_map(|made| made.canonicalize().ok());
    nearest.zip(outer.canonicalize().ok()).is_some_and(|(made, outer)| made.starts_with(outer))
}
