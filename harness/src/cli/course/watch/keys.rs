//! The keyboard: single keys without Enter, and a terminal that is always left as it was found.
//!
//! Only echo and line editing are switched off, so Ctrl-C and Ctrl-Z stay the terminal's own.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

pub use system::restore;

/// Holds the terminal in single-key mode until it is dropped.
pub struct Keys {
    resumed: Arc<AtomicBool>,
}

impl Keys {
    /// Calls `on_key` with each byte of standard input, from a thread of its own.
    pub fn listen(on_key: impl Fn(u8) + Send + 'static) -> io::Result<Self> {
        let keys = Self { resumed: Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&keys.resumed))?;
        system::single_keys();
        let read = move || io::stdin().lock().bytes().map_while(Result::ok).for_each(on_key);
        thread::Builder::new().spawn(read)?;
        Ok(keys)
    }

    /// Whether the program has just come back from Ctrl-Z. If so, it takes the terminal again.
    pub fn resumed(&self) -> bool {
        self.resumed.swap(false, Relaxed).then(system::single_keys).is_some()
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        restore();
    }
}

/// These calls fail only where there is no terminal, and then there is nothing to set.
#[cfg(unix)]
mod system {
    use std::io::stdin;
    use std::sync::OnceLock;

    use rustix::termios::{
        LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
    };

    static AS_FOUND: OnceLock<Termios> = OnceLock::new();

    pub fn single_keys() {
        let Ok(now) = tcgetattr(stdin()) else { return };
        let mut modes = AS_FOUND.get_or_init(|| now).clone();
        modes.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        let _ = tcsetattr(stdin(), OptionalActions::Now, &modes);
    }

    /// Puts the terminal back, if `watch` has changed it.
    pub fn restore() {
        if let Some(modes) = AS_FOUND.get() {
            let _ = tcsetattr(stdin(), OptionalActions::Now, modes);
        }
    }
}

/// Here the terminal is left alone, so each key needs Enter.
#[cfg(not(unix))]
mod system {
    pub fn single_keys() {}

    /// There is nothing to put back.
    pub fn restore() {}
}
