//! What `watch` prints. A terminal is cleared for each verdict; a pipe gets one after another.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{self, Clear, ClearType};

use crate::cli::course::next_steps::{BOLD, GOOD};
use crate::workspace::{ExerciseStatus, State};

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
        crossterm::queue!(io::stdout(), MoveTo(0, 0), Clear(ClearType::All))?;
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

/// The rows and columns that a terminal has for a body.
pub fn room() -> Option<(usize, usize)> {
    /// Two blank lines, the progress, the keys and the cursor.
    const FRAME: usize = 5;
    let size = io::stdout().is_terminal().then(terminal::size)?;
    let (columns, rows) = size.ok().filter(|&(columns, _)| columns > 0)?;
    Some((usize::from(rows).checked_sub(FRAME)?, columns.into()))
}

/// Shows `text` below what is there.
pub fn add(text: &str) -> Result<()> {
    // A raw terminal does not go back to the margin by itself, even at the end of a pipe.
    let line_end = if terminal::is_raw_mode_enabled().unwrap_or(false) { "\r\n" } else { "\n" };
    Ok(anstream::stdout().write_all(format!("\n{text}").replace('\n', line_end).as_bytes())?)
}
