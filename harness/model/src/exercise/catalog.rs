//! The exercises of one run.

use super::{Exercise, UnknownName, essence};

/// The exercises that a command knows, in course order. They last as long as the program.
#[derive(Clone, Copy, Default)]
pub struct Catalog(pub &'static [&'static Exercise]);

impl Catalog {
    /// Each exercise in turn.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'static Exercise> + Clone {
        self.0.iter().copied()
    }

    /// The exercise with this name. Letter case and separators do not matter.
    pub fn find(self, name: &str) -> Result<&'static Exercise, UnknownName> {
        self.iter().find(|exercise| exercise.is_called(name)).ok_or_else(|| {
            let names = || self.iter().map(|exercise| exercise.name);
            let typed = essence(name);
            let near = |known: &&str| {
                let known = essence(known);
                typed.len() > 2 && known.contains(&typed) || strsim::jaro(&known, &typed) > 0.8
            };
            let advice = match names().find(near) {
                Some(nearest) => format!("Did you mean `{nearest}`?"),
                None => format!("The exercises are: {}", Vec::from_iter(names()).join(", ")),
            };
            UnknownName::Exercise { name: name.into(), advice }
        })
    }
}

impl std::fmt::Debug for Catalog {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_list().entries(self.iter().map(|exercise| exercise.name)).finish()
    }
}
