//! The part of a Rust solver that speaks the protocol. It holds no answers and judges nothing.
//!
//! This file is not a module of the harness. It is compiled once, with its modules and one adaptor
//! for each task, into a library that every solver links.

pub mod trace;
mod wire;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fmt, io, panic, thread};

pub use wire::Reader;
use wire::{Decode, Encode};

/// Reads a task's arguments, calls the learner's function, and writes its answer.
pub type Adaptor = fn(&mut Reader, &mut String);

/// Answers requests until they end. The only argument of the program is its stack size.
#[inline(never)]
pub fn serve(tasks: &'static [(&'static str, Adaptor)]) {
    let stack = std::env::args().nth(1).and_then(|bytes| bytes.parse().ok());
    let (requests, answers) = take_standard_streams().expect("descriptors can be copied");
    let answers = ANSWERS.get_or_init(|| answers);
    panic::set_hook(Box::new(|info| {
        let place = info.location().map_or(String::new(), |place| format!(" at {place}"));
        let message = info.payload_as_str().unwrap_or("no message");
        *lock(&LAST_PANIC) = (message.to_owned(), place);
        flush_printed();
    }));
    let solver = thread::Builder::new().name("solver".into()).stack_size(stack.expect("a stack size"));
    let answering = solver.spawn(move || answer_all(tasks, requests, answers));
    let _ = answering.expect("a thread can be started").join();
}

fn answer_all(tasks: &[(&str, Adaptor)], requests: File, mut answers: &File) -> io::Result<()> {
    for request in BufReader::new(requests).lines() {
        let request = request?;
        let mut reader = Reader::new(&request);
        let (id, _exercise, task): (u64, String, String) = (reader.field(), reader.field(), reader.field());
        reader.enter_field();
        let (_, adaptor) = tasks.iter().find(|(name, _)| *name == task).expect("a known task");

        let mut line = format!("{{\"id\":{id},\"answer\":");
        if panic::catch_unwind(panic::AssertUnwindSafe(|| adaptor(&mut reader, &mut line))).is_err() {
            let (message, place) = lock(&LAST_PANIC).clone();
            let unwritten = message.starts_with("not yet implemented") || message.starts_with("not implemented");
            let (stop, reason) = match unwritten {
                true => ("not-implemented", format!("it reached the `todo!`{place}")),
                false => ("crash", format!("it panicked{place}: {message}")),
            };
            line = format!("{{\"id\":{id},\"stop\":\"{stop}\",\"reason\":");
            reason.encode(&mut line);
        }
        line += "}\n";
        flush_printed();
        answers.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// Keeps standard input and output for the protocol. From here on the learner's code finds its
/// input empty, and what it prints goes to standard error.
#[cfg(unix)]
fn take_standard_streams() -> io::Result<(File, File)> {
    use std::os::fd::{AsFd, AsRawFd};
    unsafe extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let answers = io::stdout().as_fd().try_clone_to_owned()?;
    let (empty, _) = io::pipe()?;
    // SAFETY: all four descriptors are open, and nothing owns 0 or 1, which stay open.
    if unsafe { dup2(empty.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), answers.into()))
}

#[cfg(windows)]
fn take_standard_streams() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
    unsafe extern "system" {
        fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
    }
    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let answers = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: -10 and -11 name standard input and output. The standard library takes a null
    // handle for an empty stream, and standard error stays open.
    if unsafe { SetStdHandle(-10, std::ptr::null_mut()) == 0 || SetStdHandle(-11, io::stderr().as_raw_handle()) == 0 } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), answers.into()))
}

/// Where answers go, and the reports of `trace!`.
static ANSWERS: OnceLock<File> = OnceLock::new();
/// The message and place of the latest panic.
static LAST_PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));
/// What has been printed and not yet written, and the number of prints so far.
static PRINTED: Mutex<(String, u64)> = Mutex::new((String::new(), 0));

/// Prints without a system call for every line. The first prints go out at once, so that they
/// are seen even if the solver then overflows its stack or hangs.
#[inline(never)]
pub fn print(text: fmt::Arguments, end: &str) {
    // Formatting runs the learner's code, which may print too, so the lock is not held meanwhile.
    let mut buffer = std::mem::take(&mut lock(&PRINTED).0);
    let _ = fmt::Write::write_fmt(&mut buffer, text);
    buffer += end;
    let mut printed = lock(&PRINTED);
    buffer += &printed.0;
    *printed = (buffer, printed.1 + 1);
    if printed.1 <= 200 || printed.0.len() >= 32 << 10 {
        drop(printed);
        flush_printed();
    }
}

fn flush_printed() {
    let mut printed = lock(&PRINTED);
    let _ = io::stderr().write_all(printed.0.as_bytes());
    printed.0.clear();
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Defines printing macros that shadow those of the standard library. `$d` is a dollar sign.
macro_rules! buffered {
    ($d:tt $($name:ident $end:literal)*) => {$(
        #[macro_export]
        macro_rules! $name {
            () => { ::backtrack_runner::print(::core::format_args!(""), $end) };
            ($d($d text:tt)*) => {{ ::backtrack_runner::print(::core::format_args!($d($d text)*), $end); }};
        }
    )*};
}
buffered!($ print "" println "\n" eprint "" eprintln "\n");

#[macro_export]
macro_rules! dbg {
    () => { $crate::print(::core::format_args!("[{}:{}]", file!(), line!()), "\n") };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::print(
                    ::core::format_args!("[{}:{}] {} = {:?}", file!(), line!(), stringify!($value), &value),
                    "\n",
                );
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
