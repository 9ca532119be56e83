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
use backtrack_tutor::{Explain, explain};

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
            report: None,
            is_report_shown: false,
            hint: String::new(),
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
                Ok(Event::Explained(cancel, report)) if !cancel.is_cancelled() => {
                    watch.explain(report)?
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
    /// The same check's report again, now with its cause or notes.
    Explained(Cancel, ExerciseReport),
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
    /// Its outcome.
    report: Option<ExerciseReport>,
    /// Whether that is the last thing that was shown.
    is_report_shown: bool,
    /// The hint that is shown below a failure.
    hint: String,
    /// Whether we are still looking for the first exercise that needs work.
    catching_up: bool,
}

impl Watch<'_, '_> {
    fn press(&mut self, key: u8) -> Result<()> {
        self.is_report_shown &= !b"hlm".contains(&key);
        match key {
            b'h' => {
                let status = self.workspace.status(self.exercise)?;
                let hint = help::next_hint(self.workspace, &status, "Press h again")?;
                if screen::room().is_none() || self.report.as_ref().is_none_or(has_passed) {
                    return screen::add(&hint);
                }
                self.hint = format!("\n{hint}");
                self.show_report()
            }
            b'l' => self.draw(&list::table(&self.workspace.statuses()?)),
            b'm' => self.report.as_ref().map_or(Ok(()), |report| {
                self.draw(&(feedback::exercise(report, super::replay(self.grader)) + &self.hint))
            }),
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
        (self.report, self.hint) = (None, String::new());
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
            let check = || {
                let (source, marking) = (workspace.source(exercise)?, workspace.marking()?);
                let plan = Plan { scale, marking, cancel: cancel.clone(), ..Plan::default() };
                let verdicts = workspace.check(grader, exercise, &source, plan)?;
                drop(sender.send(Event::Checked(cancel.clone(), Ok(verdicts.clone()))));
                let mut report = verdicts.clone();
                explain(grader, exercise, &source, &mut report, Explain::ForLearner, &cancel);
                Ok((report != verdicts).then_some(report))
            };
            let event = match check() {
                Ok(None) => return,
                Ok(Some(report)) => Event::Explained(cancel, report),
                Err(error) => Event::Checked(cancel, Err(error)),
            };
            drop(sender.send(event));
        })?;
        screen::add(&format!("Checking {}...\n", exercise.name))
    }

    /// Shows a check's outcome, and after a pass moves on.
    fn conclude(&mut self, outcome: Result<ExerciseReport>) -> Result<()> {
        let report = match outcome {
            Ok(report) => self.report.insert(report),
            Err(error) => {
                return self.draw(&format!("error: {}\n", printable(&format!("{error:#}"))));
            }
        };
        if !has_passed(report) {
            return self.show_report();
        }
        let next = self.workspace.first_unfinished(self.checked)?;
        self.exercise = next.unwrap_or(self.checked);
        self.show_report()?;
        match next {
            Some(next)
                if self.catching_up && self.workspace.status(next)?.state == State::Unchecked =>
            {
                self.check(next)
            }
            _ => Ok(()),
        }
    }

    /// Takes the explained `report`, and shows it unless the learner has turned to something else.
    fn explain(&mut self, report: ExerciseReport) -> Result<()> {
        self.report = Some(report);
        if self.is_report_shown { self.show_report() } else { Ok(()) }
    }

    /// A failure is cut to fit the screen, with any hint. A pass comes with what to do next.
    fn show_report(&mut self) -> Result<()> {
        let Some(report) = &self.report else { return Ok(()) };
        let replay = super::replay(self.grader);
        let body = if has_passed(report) {
            let passed = next_steps::passed(&self.workspace.status(self.checked)?, "press s");
            let next = self.workspace.first_unfinished(self.checked)?;
            let onwards = next_steps::onwards(self.workspace, next);
            format!("{}\n{passed}\n{onwards}", feedback::exercise(report, replay))
        } else {
            let way_on = "The scale tier is a bonus. Press n to move on.\n";
            let below =
                format!("{}{}", if report.passed(Tier::Correct) { way_on } else { "" }, self.hint);
            match screen::room() {
                Some(room) => fit::fit(report, replay, &below, room),
                None => feedback::exercise(report, replay) + &below,
            }
        };
        self.draw(&body)?;
        self.is_report_shown = true;
        Ok(())
    }

    fn draw(&self, body: &str) -> Result<()> {
        screen::draw(body, &self.workspace.statuses()?, &self.workspace.file(self.exercise))
    }
}

fn has_passed(report: &ExerciseReport) -> bool {
    report.tasks.iter().all(|task| task.verdict == Verdict::Pass)
}

/// However the loop ends, the scope need not wait for a solver that never does.
impl Drop for Watch<'_, '_> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
