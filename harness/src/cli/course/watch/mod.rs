//! `watch`: check on every save, and move on after a pass.
//!
//! Checks run on threads of their own, so this loop is always free to take a key or a newer save.

mod fit;
mod keys;
mod saves;
mod screen;

use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, Scope};

use anyhow::Result;
use backtrack_grader::{Grader, Plan, Scale, feedback};
use backtrack_model::exercise::Exercise;
use backtrack_model::report::{ExerciseReport, Tier, Verdict};
use backtrack_model::text::printable;
use backtrack_sandbox::process::Cancel;

use super::{help, list, next_steps};
use crate::workspace::{CHAPTER, State, Workspace};

pub use keys::restore_terminal;

/// Starts at `exercise` if it was `named`, and else at the first unfinished one from there.
pub fn run(workspace: &Workspace, exercise: &'static Exercise, named: bool) -> Result<()> {
    let (sender, events) = mpsc::sync_channel(16);
    let (key_sender, waker) = (sender.clone(), sender.clone());
    // If the channel is full, the loop is awake anyway.
    let mut saves = saves::Saves::watch(workspace, move || drop(waker.try_send(Event::Touched)))?;
    #[cfg_attr(not(unix), allow(unused_variables))]
    let keys = keys::Keys::listen(move |key| drop(key_sender.send(Event::Key(key))))?;
    // One seed for the session: a failure stays put while it is being fixed.
    let grader = &super::fresh_grader();
    let unfinished = workspace.first_unfinished(exercise)?.filter(|_| !named);

    // `move`: the receiver goes first, so that no check is left waiting to send.
    thread::scope(move |scope| {
        let (exercise, cancel) = (unfinished.unwrap_or(exercise), Cancel::default());
        let mut watch = Watch {
            workspace,
            grader,
            scope,
            sender,
            cancel,
            exercise,
            checked: exercise,
            scale: Scale::Off,
            verdicts: String::new(),
            catching_up: !named,
        };
        watch.check(exercise)?;
        loop {
            match events.recv_timeout(saves.patience()) {
                Ok(Event::Key(b'q' | keys::CTRL_C | keys::CTRL_D)) => return Ok(()),
                #[cfg(unix)]
                Ok(Event::Key(keys::CTRL_Z)) => {
                    keys.suspend()?;
                    watch.check(watch.exercise)?
                }
                Ok(Event::Key(key)) => watch.press(key)?,
                Ok(Event::Checked(cancel, outcome)) if !cancel.is_cancelled() => {
                    watch.conclude(outcome)?
                }
                _ => {}
            }
            if let Some(saved) = saves.take()? {
                watch.catching_up = false;
                watch.check(saved)?;
            }
        }
    })
}

enum Event {
    Key(u8),
    /// A file may have been saved.
    Touched,
    /// A check has ended. If its flag has been set since, a newer one has overtaken it.
    Checked(Cancel, Result<ExerciseReport>),
}

struct Watch<'scope, 'env> {
    workspace: &'env Workspace,
    grader: &'env Grader,
    scope: &'scope Scope<'scope, 'env>,
    sender: SyncSender<Event>,
    /// Stops the latest check.
    cancel: Cancel,
    /// The exercise that the learner is on.
    exercise: &'static Exercise,
    /// The exercise of the latest check. After a pass, that is the one before.
    checked: &'static Exercise,
    /// Whether checks of that exercise include the scale tier.
    scale: Scale,
    /// Its outcome in full, however little of that fits the screen.
    verdicts: String,
    /// Whether we are still looking for the first exercise that needs work.
    catching_up: bool,
}

impl Watch<'_, '_> {
    fn press(&mut self, key: u8) -> Result<()> {
        match key {
            b'h' => {
                let status = self.workspace.status(self.exercise)?;
                screen::add(&help::next_hint(self.workspace, &status, "Press h again")?)
            }
            b'l' => self.draw(&list::table(&self.workspace.statuses()?)),
            b'm' if !self.verdicts.is_empty() => self.draw(&self.verdicts),
            b'n' => {
                let catalog = self.workspace.catalog;
                let mut from_here = catalog.iter().skip_while(|one| one.name != self.exercise.name);
                let following = from_here.nth(1).unwrap_or(catalog.0[0]);
                self.check(self.workspace.first_unfinished(following)?.unwrap_or(following))
            }
            b'r' => self.check(self.exercise),
            b's' if self.workspace.status(self.checked)?.scale().1 == 0 => {
                screen::add(&format!("{} has no scale tier.\n", self.checked.name))
            }
            b's' => {
                self.scale = Scale::Always;
                self.check(self.checked)
            }
            _ => Ok(()),
        }
    }

    /// Turns to `exercise` and starts to check it, in place of any check that is running.
    fn check(&mut self, exercise: &'static Exercise) -> Result<()> {
        std::mem::take(&mut self.cancel).cancel();
        if exercise.name != self.checked.name {
            self.scale = Scale::Off;
        }
        (self.exercise, self.checked) = (exercise, exercise);
        self.verdicts.clear();
        if self.workspace.status(exercise)?.state == State::NotStarted {
            let introduction = next_steps::introduction(self.workspace, exercise);
            let chapter = match exercise.name == self.workspace.catalog.0[0].name {
                true => format!(
                    "New to recursion? Read {} first.\n",
                    self.workspace.shown(CHAPTER).display()
                ),
                false => String::new(),
            };
            let begin = "Replace a `todo!` in your code and save. The verdict appears here.";
            return self.draw(&format!("{introduction}\n{chapter}{begin}\n"));
        }

        let (workspace, grader, sender) = (self.workspace, self.grader, self.sender.clone());
        let (scale, cancel) = (self.scale, self.cancel.clone());
        thread::Builder::new().spawn_scoped(self.scope, move || {
            let plan = Plan { scale, cancel: cancel.clone(), ..Plan::default() };
            let outcome = workspace
                .source(exercise)
                .and_then(|source| workspace.check(grader, exercise, &source, plan));
            drop(sender.send(Event::Checked(cancel, outcome)));
        })?;
        screen::add(&format!("Checking {}...\n", exercise.name))
    }

    /// Shows a check's outcome, and after a pass moves on.
    fn conclude(&mut self, outcome: Result<ExerciseReport>) -> Result<()> {
        let report = match outcome {
            Ok(report) => report,
            Err(error) => {
                return self.draw(&format!("error: {}\n", printable(&format!("{error:#}"))));
            }
        };
        let replay = super::replay(self.grader);
        self.verdicts = feedback::exercise(&report, replay);
        if report.tasks.iter().any(|task| task.verdict != Verdict::Pass) {
            let way_on = if report.passed(Tier::Correct) {
                "The scale tier is a bonus. Press n to move on.\n"
            } else {
                ""
            };
            let fitted =
                screen::room(way_on.lines().count()).map(|room| fit::fit(&report, replay, room));
            return self.draw(&format!("{}{way_on}", fitted.as_ref().unwrap_or(&self.verdicts)));
        }
        let passed = next_steps::passed(&self.workspace.status(self.checked)?, "press s");
        let next = self.workspace.first_unfinished(self.checked)?;
        self.exercise = next.unwrap_or(self.checked);
        self.draw(&format!(
            "{}\n{passed}\n{}",
            self.verdicts,
            next_steps::onwards(self.workspace, next)
        ))?;
        match next {
            Some(next)
                if self.catching_up && self.workspace.status(next)?.state == State::Unchecked =>
            {
                self.check(next)
            }
            _ => Ok(()),
        }
    }

    fn draw(&self, body: &str) -> Result<()> {
        screen::draw(body, &self.workspace.statuses()?, &self.workspace.file(self.exercise))
    }
}

/// However the loop ends, the scope need not wait for a solver that never does.
impl Drop for Watch<'_, '_> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
