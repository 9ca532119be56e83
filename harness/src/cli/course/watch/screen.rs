//! What `watch` prints. A terminal is cleared for each verdict; a pipe gets one after another.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;

use crate::cli::course::next_steps::{BOLD, GOOD};
use crate::workspace::{ExerciseStatus, State};

/// Clears the screen, and leaves the scrollback alone.
const CLEAR: &str = "\x1b[H\x1b[2J";
const KEYS: [(char, &str); 6] = [
    ('h', "hint"),
    ('s', "scale tier"),
    ('n', "next"),
    ('l', "list"),
    ('r', "recheck"),
    ('q', "quit"),
];

/// Shows `body` on a fresh screen, above the progress, the file to edit and the keys.
pub fn draw(body: &str, statuses: &[ExerciseStatus], file: &Path) -> Result<()> {
    if io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb") {
        // Not through `anstream`, which drops every escape code when colour is off.
        write!(io::stdout(), "{CLEAR}")?;
    }
    let marks = statuses.iter().map(|status| match status.state {
        State::Passed => format!("{GOOD}#{GOOD:#}"),
        State::InProgress | State::Unchecked => "+".into(),
        State::NotStarted => ".".into(),
    });
    let passed = statuses.iter().filter(|status| status.state == State::Passed).count();
    let keys = KEYS.map(|(key, action)| format!("{BOLD}{key}{BOLD:#}:{action}"));
    add(&format!(
        "{body}\n[{}] {passed} of {} passed. Now on {}\n{}\n",
        marks.collect::<String>(),
        statuses.len(),
        file.display(),
        keys.join("  "),
    ))
}

/// The rows and columns that a terminal has for a body, besides `taken` rows.
#[cfg(unix)]
pub fn room(taken: usize) -> Option<(usize, usize)> {
    /// Two blank lines, the progress, the keys and the cursor.
    const FRAME: usize = 5;
    let size = rustix::termios::tcgetwinsize(io::stdout()).ok().filter(|size| size.ws_col > 0)?;
    Some((usize::from(size.ws_row).checked_sub(FRAME + taken)?, size.ws_col.into()))
}

/// The size is unknown here, so nothing is shortened.
#[cfg(not(unix))]
pub fn room(_taken: usize) -> Option<(usize, usize)> {
    None
}

/// Shows `text` below what is there.
pub fn add(text: &str) -> Result<()> {
    Ok(anstream::stdout().write_all(format!("\n{text}").as_bytes())?)
}
