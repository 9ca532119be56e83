//! What we need of the machine, and trying again when it lets us down.

pub mod cache;
pub mod scratch;
pub mod toolchain;

use std::thread;
use std::time::Duration;

use backtrack_sandbox::process::Cancel;

use crate::error::Error;

/// The milliseconds to wait before each new try.
const PAUSES: [u64; 6] = [0, 10, 20, 50, 100, 200];
/// How often a failure that bears no sign of its cause must recur, to be the solver's.
pub const REPEATS: usize = 4;

/// Does `work`, and does it again a few times for as long as we or the machine fail at it.
pub fn retry<T>(cancel: &Cancel, mut work: impl FnMut() -> Result<T, Error>) -> Result<T, Error> {
    for pause in PAUSES {
        match work() {
            Err(_) if cancel.is_cancelled() => return Err(Error::Cancelled),
            Err(_) => thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    work()
}
