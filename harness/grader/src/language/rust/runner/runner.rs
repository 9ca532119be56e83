//! The part of a Rust solver that speaks the protocol. It holds no answers and judges nothing.
//!
//! This file is not a module of the harness. It is compiled once, with its modules and one adaptor
//! for each of an exercise's tasks, into a library that its solvers link.

pub mod probe;
mod wire;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fmt, io, panic, thread};

pub use wire::Reader;
use wire::{Decode, Encode};

/// Reads a task's arguments, calls the learner's function, and writes its answer.
pub type Adaptor = fn(&mut Reader, &mut String);

/// A verdict, any more fields of its reply, and a reason.
type Stop = (&'static str, String, String);

/// What the harness puts before the first line of a solver.
const PREFACE: &str = "#![no_main]";
/// How a panic shows that a thread was refused its stack, or a reservation its memory.
const NO_THREAD: [&str; 3] = ["kind: WouldBlock", "Resource temporarily unavailable", "alternative stack"];
const NO_MEMORY: [&str; 3] = ["kind: OutOfMemory", "AllocError", "memory allocation failed"];

/// Answers requests until they end. `root` is the solver's file. The only argument of the program
/// is its stack size.
#[inline(never)]
pub fn serve(root: &'static str, tasks: &'static [(&'static str, Adaptor)]) {
    let stack = std::env::args().nth(1).and_then(|bytes| bytes.parse().ok());
    let (requests, answers) = take_standard_streams().expect("descriptors can be copied");
    let answers = ANSWERS.get_or_init(|| answers);
    panic::set_hook(Box::new(move |info| {
        let place = info.location().map_or(String::new(), |place| {
            let (file, line) = (place.file(), place.line());
            let preface = if (file, line) == (root, 1) { PREFACE.len() as u32 } else { 0 };
            format!(" at {file}:{line}:{}", place.column().saturating_sub(preface))
        });
        let line = info.location().filter(|place| place.file() == root).map(|place| place.line());
        let mut stop = lock(&LAST_PANIC);
        // The panic of a thread that was joined says more than that of the `unwrap` after it.
        let message = info.payload_as_str().unwrap_or("no message");
        if stop.is_none() || !message.ends_with("Any { .. }") && message != "a scoped thread panicked" {
            *stop = Some(explain(message, &place, line));
        }
        flush_printed();
    }));
    let solver = thread::Builder::new().name("solver".into()).stack_size(stack.expect("a stack size"));
    match solver.spawn(move || answer_all(tasks, requests, answers)) {
        Ok(answering) => drop(answering.join()),
        Err(error) => print(format_args!("no memory for the solver's thread: {error}"), "\n"),
    }
}

fn answer_all(tasks: &[(&str, Adaptor)], requests: File, mut answers: &File) -> io::Result<()> {
    answers.write_all(b"the runner is ready\n")?;
    for request in BufReader::new(requests).lines() {
        let request = request?;
        let mut reader = Reader::new(&request);
        let (id, _exercise, task): (u64, String, String) = (reader.field(), reader.field(), reader.field());
        reader.enter_field();
        probe::begin(id as usize);

        let mut line = format!("{{\"id\":{id},\"answer\":");
        let stop = match tasks.iter().find(|(name, _)| *name == task) {
            Some((_, adaptor)) => {
                let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| adaptor(&mut reader, &mut line)));
                let panic = lock(&LAST_PANIC).take();
                ended.err().map(|_| panic.unwrap_or(("crash", String::new(), "it panicked".into())))
            }
            None => Some(("missing", String::new(), format!("there is no function `{task}`"))),
        };
        if let Some((verdict, fields, reason)) = stop {
            line = format!("{{\"id\":{id},\"stop\":\"{verdict}\",{fields}\"reason\":");
            reason.encode(&mut line);
        }
        line += "}\n";
        flush_printed();
        answers.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// The verdict on a panic, and its reason. The grader adds the limit on memory.
fn explain(message: &str, place: &str, line: Option<u32>) -> Stop {
    let says = |any: &[&str]| any.iter().any(|words| message.contains(words));
    if message.starts_with("not yet implemented") || message.starts_with("not implemented") {
        ("not-implemented", String::new(), format!("it reached the `todo!`{place}"))
    } else if says(&NO_THREAD) {
        ("memory-limit", String::new(), ", counting the stack of each thread that it starts".into())
    } else if says(&NO_MEMORY) {
        ("memory-limit", String::new(), place.into())
    } else {
        let symptom = match message {
            "attempt to subtract with overflow" => r#""underflow""#,
            // An index this large was a negative number before it was cast.
            _ if says(&["the index is 184467440737"]) => r#""underflow""#,
            _ if says(&["index out of bounds"]) => r#""bad-index""#,
            _ => "null",
        };
        let line = line.map_or("null".into(), |line| line.to_string());
        ("crash", format!("\"symptom\":{symptom},\"line\":{line},"), format!("it panicked{place}: {message}"))
    }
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

/// Where answers go, and the reports of probes.
static ANSWERS: OnceLock<File> = OnceLock::new();
/// The latest panic of this case.
static LAST_PANIC: Mutex<Option<Stop>> = Mutex::new(None);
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
