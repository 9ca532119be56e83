//! All that differs from one language to the next.
//!
//! A language is a folder here that implements four traits: [`Reading`] a source, [`Writing`] code
//! for a learner, a `Runtime`, and `Probing`. Nothing outside this module asks which language it has.

mod last_words;
mod named;
pub mod outline;
pub mod probing;
mod python;
mod reading;
pub(crate) mod rules;
mod running;
mod rust;
mod source;
pub mod tokens;
mod writing;

use std::path::Path;

use self::probing::Probing;
use crate::error::Error;

pub(crate) use last_words::{LastWords, is_from_runtime, lack_of_memory};
pub use reading::{Linkage, Reading};
pub use running::Symptom;
pub(crate) use running::{Build, BuildOptions, Loading, Refusal, Runnable, Runtime, Stop};
pub use source::{MAX_SOURCE_BYTES, Source};
pub use writing::{Assertion, Writing};

/// A language whose functions our runners can call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    /// A `.rs` file, compiled as the root of a crate.
    Rust,
    /// A `.py` file.
    Python,
}

trait Support: Reading + Writing + Runtime + Probing {}

impl<L: Reading + Writing + Runtime + Probing> Support for L {}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::Rust, Self::Python];
    /// That of the model answers, and of a learner's workspace.
    pub const OF_COURSE: Self = Self::Rust;

    /// The language that a file's name implies.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|one| extension.eq_ignore_ascii_case(one.extension()))
    }

    /// The end of its files' names, without the dot.
    pub fn extension(self) -> &'static str {
        let (_, extension) = self.reading().usual_file().rsplit_once('.').unwrap_or_default();
        extension
    }

    /// The version of its compiler or interpreter.
    pub fn version(self) -> Result<String, Error> {
        self.runtime().tools().version()
    }

    /// How its sources are read.
    pub fn reading(self) -> &'static dyn Reading {
        self.support()
    }

    /// How code is written in it.
    pub fn writing(self) -> &'static dyn Writing {
        self.support()
    }

    pub(crate) fn runtime(self) -> &'static dyn Runtime {
        self.support()
    }

    /// How its sources are taken apart and edited.
    pub fn probing(self) -> &'static dyn Probing {
        self.support()
    }

    fn support(self) -> &'static dyn Support {
        match self {
            Self::Rust => &rust::Rust,
            Self::Python => &python::Python,
        }
    }
}
