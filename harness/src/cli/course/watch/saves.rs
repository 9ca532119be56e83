//! Noticing saves. The system says which folder was touched, and the text says whether it changed.
//!
//! Each exercise's folder is watched with all that is in it. The workspace's own is watched alone,
//! which leaves out `target` and still shows a folder that comes back.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use backtrack_grader::Source;
use backtrack_model::exercise::Exercise;
use notify::RecursiveMode::{NonRecursive, Recursive};
use notify::{Config, ErrorKind, Event, EventKindMask, RecommendedWatcher, Watcher};

use crate::cli::program;
use crate::workspace::Workspace;

/// How long an editor may leave a file empty or absent in the middle of a save.
const SAVING: Duration = Duration::from_millis(50);

pub struct Saves<'a> {
    workspace: &'a Workspace,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    folders: Vec<Folder>,
}

struct Folder {
    exercise: &'static Exercise,
    path: PathBuf,
    /// Its source when it was last looked at.
    seen: Option<Source>,
    /// When it was touched, if it has not been looked at since.
    touched: Option<Instant>,
}

impl<'a> Saves<'a> {
    /// `wake` is called whenever there may be a save to [`Self::take`]. It must not block.
    pub fn watch(workspace: &'a Workspace, wake: impl Fn() + Send + 'static) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let on_event = move |event| sender.send(event).map_or((), |()| wake());
        // Without reads, since our own would wake us.
        let changes = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(on_event, changes).or_else(refused)?;
        watcher.watch(workspace.root(), NonRecursive).or_else(refused)?;
        let mut folders = Vec::new();
        for exercise in workspace.catalog.iter() {
            let path = workspace.root().join(exercise.name);
            watch_folder(&mut watcher, &path)?;
            let seen = workspace.source(exercise).ok();
            folders.push(Folder { exercise, path, seen, touched: None });
        }
        Ok(Self { workspace, watcher, events, folders })
    }

    /// How long [`Self::take`] can wait if nothing wakes it.
    pub fn patience(&self) -> Duration {
        let is_saving = self.folders.iter().any(|folder| folder.touched.is_some());
        if is_saving { SAVING } else { Duration::MAX }
    }

    /// An exercise whose source has changed since the last call.
    pub fn take(&mut self) -> Result<Option<&'static Exercise>> {
        for event in self.events.try_iter() {
            let event = match event {
                Ok(event) => event,
                Err(error) if matches!(error.kind, ErrorKind::MaxFilesWatch) => refused(error)?,
                Err(_) => continue,
            };
            for folder in &mut self.folders {
                // A watch ends with its folder, so one that comes back needs another.
                let may_be_new = event.need_rescan() || event.paths.contains(&folder.path);
                if may_be_new {
                    watch_folder(&mut self.watcher, &folder.path)?;
                }
                if may_be_new || event.paths.iter().any(|path| path.starts_with(&folder.path)) {
                    folder.touched = Some(Instant::now());
                }
            }
        }
        let mut saved = None;
        for folder in &mut self.folders {
            let Some(touched) = folder.touched else { continue };
            let now = self.workspace.source(folder.exercise).ok();
            let is_blank = now.as_ref().is_none_or(|now| now.files.values().any(String::is_empty));
            if !is_blank || touched.elapsed() >= SAVING {
                saved = (now != folder.seen).then_some(folder.exercise).or(saved);
                (folder.seen, folder.touched) = (now, None);
            }
        }
        Ok(saved)
    }
}

/// A folder that is not there is no error: the learner may have deleted it.
fn watch_folder(watcher: &mut RecommendedWatcher, folder: &Path) -> Result<()> {
    match watcher.watch(folder, Recursive) {
        Err(error) if !matches!(error.kind, ErrorKind::PathNotFound) => refused(error),
        _ => Ok(()),
    }
}

fn refused<T>(error: notify::Error) -> Result<T> {
    bail!(
        "cannot watch for saves: {error}\n\
         Close other programs that watch files, or run `{} check` after each save",
        program()
    )
}
