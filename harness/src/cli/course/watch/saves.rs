//! Noticing saves, by reading the sources again and again.
//!
//! A few small files cost almost nothing to read. Comparing their text sees every way of saving,
//! renames included, on every file system, however coarse its clock.

use std::thread;
use std::time::Duration;

use backtrack_grader::Source;
use backtrack_model::exercise::Exercise;

use crate::workspace::Workspace;

/// How long an editor may leave a file empty or absent in the middle of a save.
const SAVING: Duration = Duration::from_millis(50);

/// The text of each exercise when it was last looked at.
pub struct Saves<'a> {
    workspace: &'a Workspace,
    seen: Vec<Option<Source>>,
    turn: usize,
}

impl<'a> Saves<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let seen = workspace.catalog.0.iter().map(|exercise| workspace.source(exercise).ok());
        Self { workspace, seen: seen.collect(), turn: 0 }
    }

    /// An exercise that has changed. Each call looks at the `likely` ones, and at one other.
    pub fn poll(&mut self, likely: impl Fn(&Exercise) -> bool) -> Option<&'static Exercise> {
        self.turn = (self.turn + 1) % self.seen.len();
        for (index, (&exercise, seen)) in
            self.workspace.catalog.0.iter().zip(&mut self.seen).enumerate()
        {
            if index != self.turn && !likely(exercise) {
                continue;
            }
            let read = || self.workspace.source(exercise).ok();
            let mut now = read();
            if now != *seen
                && now.as_ref().is_none_or(|now| now.files.values().any(String::is_empty))
            {
                thread::sleep(SAVING);
                now = read();
            }
            if now != *seen {
                *seen = now;
                return Some(exercise);
            }
        }
        None
    }
}
