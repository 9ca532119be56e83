//! The keyboard: single keys without Enter, and a terminal that is always left as it was found.
//!
//! In raw mode, Ctrl-C and Ctrl-Z arrive as keys. Keys are read as bytes, since crossterm's events
//! never come from a pipe.

use std::io::{self, IsTerminal, Read};
use std::thread;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

pub const CTRL_C: u8 = 3;
pub const CTRL_D: u8 = 4;
#[cfg(unix)]
pub const CTRL_Z: u8 = 26;

/// Holds the terminal in raw mode until it is dropped.
pub struct Keys {
    is_terminal: bool,
}

impl Keys {
    /// Calls `on_key` with each byte of standard input, from a thread of its own.
    pub fn listen(on_key: impl Fn(u8) + Send + 'static) -> io::Result<Self> {
        let keys = Self { is_terminal: io::stdin().is_terminal() };
        keys.take_terminal()?;
        // A raw terminal whose input has ended could not be told to quit. A pipe's end is no key.
        let last = keys.is_terminal.then_some(CTRL_D);
        let read =
            move || io::stdin().lock().bytes().map_while(Result::ok).chain(last).for_each(on_key);
        thread::Builder::new().spawn(read)?;
        Ok(keys)
    }

    /// Stops the whole job, `cargo xtask` included, until `fg`. Only on the main thread does the
    /// signal take effect before the call that sends it returns.
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        if self.is_terminal {
            restore_terminal();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.take_terminal()
    }

    fn take_terminal(&self) -> io::Result<()> {
        if !self.is_terminal {
            return Ok(());
        }
        // This waits for the foreground, so the modes that are saved are not the shell's editor's.
        #[cfg(unix)]
        rustix::termios::tcdrain(io::stdin())?;
        enable_raw_mode()
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// Puts the terminal back, if `watch` has changed it. That fails only if it has gone.
pub fn restore_terminal() {
    let _ = disable_raw_mode();
}
